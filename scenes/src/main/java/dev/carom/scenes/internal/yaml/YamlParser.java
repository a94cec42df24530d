package dev.carom.scenes.internal.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Parses YAML or JSON text into nodes, and rewords the parser's complaints. */
public final class YamlParser {
    /** The parser copies a token once for each buffer that it spans, so a very long one needs a large buffer. */
    private static final int BUFFER_CHARACTERS = 1 << 16;

    /** JSON, and YAML in braces, where indentation means nothing. */
    private static final Pattern BRACED = Pattern.compile("\\s*+[{\\[]");

    private static final Pattern TAB_AFTER_TEXT = Pattern.compile("(?<=\\S)( *+\\t[ \\t]*+)|(?m:^[ \\t]++(?=#|$))");

    /** A comment of another language, or the fence round a block of Markdown. */
    private static final Pattern FOREIGN_LINE = Pattern.compile("(?m)^[ \\t]*+(//|/\\*|```)");

    private YamlParser() {}

    public static Node parse(String text, SourceLocation start) {
        requirePrintable(text, start);
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(BUFFER_CHARACTERS)
                .build();
        try {
            return new LimitedComposer(new ParserImpl(settings, new StreamReader(settings, plainSpaces(text))), start)
                    .document();
        } catch (MarkedYamlEngineException e) {
            refuseForeignLine(text, start);
            throw place(start, e.getProblemMark()).error("not valid YAML: " + complaint(e, start));
        } catch (YamlEngineException | NumberFormatException e) {
            throw start.error("not valid YAML: " + Messages.brief(String.valueOf(e.getMessage())));
        }
    }

    static SourceLocation place(SourceLocation start, Optional<Mark> mark) {
        return mark.map(at -> start.at(at.getLine() + 1, at.getColumn() + 1)).orElse(start);
    }

    /**
     * Puts a space for each no-break space, as pasted from a web page, and for each tab that does not indent. Lines
     * and columns stay as they were. A tab that does indent has no certain width, and is left for the parser to refuse.
     */
    private static String plainSpaces(String text) {
        String spaced = text.replace('\u00A0', ' ');
        if (spaced.indexOf('\t') < 0) return spaced;
        if (BRACED.matcher(spaced).lookingAt()) return spaced.replace('\t', ' ');
        return TAB_AFTER_TEXT.matcher(spaced).replaceAll(gap -> gap.group().replace('\t', ' '));
    }

    private static void requirePrintable(String text, SourceLocation start) {
        int line = 1;
        int column = 1;
        int index = 0;
        while (index < text.length()) {
            int character = text.codePointAt(index);
            if (!StreamReader.isPrintable(character)) {
                throw start.at(line, column)
                        .error(String.format(
                                Locale.ROOT,
                                "this is not text (it holds the character U+%04X); a scene is written in YAML or JSON",
                                character));
            }
            line += character == '\n' ? 1 : 0;
            column = character == '\n' ? 1 : column + 1;
            index += Character.charCount(character);
        }
    }

    /** The parser takes such a line for text, and stumbles only further on. */
    private static void refuseForeignLine(String text, SourceLocation start) {
        Matcher foreign = FOREIGN_LINE.matcher(text);
        if (!foreign.find()) return;
        int line = (int) text.substring(0, foreign.end()).lines().count();
        throw start.at(line, foreign.start(1) - foreign.start() + 1)
                .error("not valid YAML: " + foreign.group(1) + " does not start a comment; use #, or drop the line");
    }

    private static String complaint(MarkedYamlEngineException failure, SourceLocation start) {
        String problem = Messages.brief(Objects.requireNonNullElse(failure.getProblem(), "unexpected text"));
        if (problem.contains("(TAB)")) return "this line is indented with a tab; use spaces";
        if (problem.contains("<block end>") || problem.contains("mapping values are not allowed")) {
            return "this does not fit here; check the indentation and the colons on this line and the one above,"
                    + " and put quotes round text that holds a colon";
        }
        String complaint = problem.replace("<stream end>", "the end");
        String context = failure.getContext();
        if (context == null || failure.getContextMark().isEmpty() || start.isOverride()) return complaint;
        return complaint + " (" + context + " that starts on line "
                + place(start, failure.getContextMark()).line() + ")";
    }
}
