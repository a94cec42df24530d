package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.text.Quotes;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Parses YAML or JSON text into nodes, and rewords the library's errors. */
public final class YamlParser {
    /** Far more than any scene needs, and far less than the stack holds. */
    public static final int MAX_DEPTH = 40;

    /** This schema has merge keys. The types that it gives to scalars are not used. */
    private static final CoreSchema SCHEMA = new CoreSchema();

    /** JSON, and YAML in braces, where indentation means nothing. */
    private static final Pattern BRACED = Pattern.compile("\\s*+[{\\[]");

    private static final Pattern TAB_AFTER_TEXT = Pattern.compile("(?<=\\S)( *+\\t[ \\t]*+)|(?m:^[ \\t]++(?=#|$))");

    /** A comment of another language, or the fence round a block of Markdown. */
    private static final Pattern FOREIGN_LINE = Pattern.compile("(?m)^[ \\t]*+(//|/\\*|```)");

    private YamlParser() {}

    /** The one document that is not empty; a stray "---" before or after it does no harm. */
    public static Node parse(String text, SourceLocation start) {
        LoadSettings settings = LoadSettings.builder()
                .setLabel(start.source())
                .setSchema(SCHEMA)
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                // The scanner copies a token once for each buffer that it spans.
                .setBufferSize(text.length() + 1)
                .build();
        Node root = YamlNodes.scalar(start, "");
        try {
            LimitedComposer documents = new LimitedComposer(settings, plainSpaces(text), start);
            while (documents.hasNext()) {
                Node document = documents.next();
                if (YamlNodes.isEmpty(document)) continue;
                if (!YamlNodes.isEmpty(root)) {
                    throw YamlNodes.location(document)
                            .error("a second document starts here; a file holds one scene, so drop the ---");
                }
                root = document;
            }
            return root;
        } catch (ReaderException e) {
            throw locate(text, text.offsetByCodePoints(0, e.getPosition()), start)
                    .error(String.format(
                            "this is not text (it holds the character U+%04X); a scene is written in YAML or JSON",
                            e.getCodePoint()));
        } catch (MarkedYamlEngineException e) {
            throw syntaxError(e, text, start);
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw start.error("not valid YAML: " + Quotes.brief(String.valueOf(e.getMessage())));
        }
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

    private static SourceLocation locate(String text, int index, SourceLocation start) {
        int line = (int) text.substring(0, index + 1).lines().count();
        return start.at(line, index - text.lastIndexOf('\n', index));
    }

    private static SceneException syntaxError(MarkedYamlEngineException failure, String text, SourceLocation start) {
        // The parser takes such a line for text, and fails only further on.
        Matcher foreign = FOREIGN_LINE.matcher(text);
        if (foreign.find()) {
            return locate(text, foreign.start(1), start)
                    .error("not valid YAML: " + foreign.group(1)
                            + " does not start a comment; use #, or drop the line");
        }
        return start.at(failure.getProblemMark()).error("not valid YAML: " + reword(failure, start));
    }

    private static String reword(MarkedYamlEngineException failure, SourceLocation start) {
        String problem = Quotes.brief(Objects.requireNonNullElse(failure.getProblem(), "unexpected text"))
                .replace("<stream end>", "the end");
        if (problem.contains("(TAB)")) return "this line is indented with a tab; use spaces";
        if (problem.contains("<block end>") || problem.contains("mapping values are not allowed")) {
            return "this does not fit here; check the indentation and the colons on this line and the one above,"
                    + " and put quotes round text that holds a colon";
        }
        String context = failure.getContext();
        if (context == null || failure.getContextMark().isEmpty() || start.isOverride()) return problem;
        return problem + " (" + context + " that starts on line "
                + start.at(failure.getContextMark()).line() + ")";
    }
}
