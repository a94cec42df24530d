package dev.carom.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A fenced block of a Markdown page. Its info is what follows the opening fence: {@code yaml title="rain.yaml"}. */
record CodeBlock(int line, String info, String text) {
    private static final Pattern TITLE = Pattern.compile("title=\"([^\"]+)\"");

    static List<CodeBlock> allOf(Path page) throws IOException {
        List<CodeBlock> blocks = new ArrayList<>();
        Parser parser =
                Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
        parser.parse(Files.readString(page)).accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock fenced) {
                int line = fenced.getSourceSpans().get(0).getLineIndex() + 1;
                blocks.add(new CodeBlock(line, fenced.getInfo(), fenced.getLiteral()));
            }
        });
        return blocks;
    }

    String language() {
        return info.split(" ", -1)[0];
    }

    /** The name under which the reader is meant to save it. */
    Optional<String> file() {
        Matcher title = TITLE.matcher(info);
        return title.find() ? Optional.of(title.group(1)) : Optional.empty();
    }
}
