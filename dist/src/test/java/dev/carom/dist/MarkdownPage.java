package dev.carom.dist;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The code blocks, links and anchors of one page. */
final class MarkdownPage extends AbstractVisitor {
    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    /** Gives each heading the anchor that GitHub gives it. */
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(List.of(HeadingAnchorExtension.create()))
            .build();

    private final Path path;
    private final Node document;
    private final List<CodeBlock> blocks = new ArrayList<>();
    private final List<String> links = new ArrayList<>();

    MarkdownPage(Path path) throws IOException {
        this.path = path;
        document = PARSER.parse(Files.readString(path));
        document.accept(this);
    }

    @Override
    public void visit(FencedCodeBlock block) {
        int line = block.getSourceSpans().get(0).getLineIndex() + 1;
        blocks.add(new CodeBlock(line, block.getInfo(), block.getLiteral()));
    }

    @Override
    public void visit(Link link) {
        links.add(link.getDestination());
        visitChildren(link);
    }

    @Override
    public void visit(Image image) {
        links.add(image.getDestination());
    }

    List<CodeBlock> blocks() {
        return blocks;
    }

    /** Those whose file or anchor is missing. Links to the web are not followed. */
    List<String> brokenLinks() throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : links) {
            URI target = URI.create(link);
            if (!target.isAbsolute() && !exists(target)) broken.add(link);
        }
        return broken;
    }

    private boolean exists(URI target) throws IOException {
        Path file = target.getPath().isEmpty() ? path : path.resolveSibling(target.getPath());
        if (target.getFragment() == null) return Files.exists(file);
        return Files.isRegularFile(file)
                && RENDERER.render(new MarkdownPage(file).document).contains(" id=\"" + target.getFragment() + '"');
    }
}
