package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.internal.text.Quotes;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The wording that error messages share. */
public final class Messages {
    private Messages() {}

    /** The text on one line, cut short if it is long. */
    public static String brief(String text) {
        return Quotes.brief(text);
    }

    /** The text with its lines joined, and no space at either end. */
    public static String oneLine(String text) {
        return Quotes.printable(text.replaceAll("\\s*\\R\\s*", " ")).strip();
    }

    public static String quote(String text) {
        return Quotes.quote(text);
    }

    /** As in: unknown key "gravty"; did you mean "gravity"? With nothing near, it lists the choices. */
    public static String unknown(String kind, String word, List<String> choices) {
        return "unknown " + kind + " " + quote(word) + "; "
                + suggestion(word, choices).orElse("use " + joinWithOr(choices));
    }

    /** Asks whether the nearest choice was meant, if any is near. */
    public static Optional<String> suggestion(String word, Collection<String> choices) {
        return choices.stream()
                .filter(choice -> distance(word, choice) < Integer.MAX_VALUE)
                .min(Comparator.comparingInt(choice -> distance(word, choice)))
                .map(choice -> "did you mean " + quote(choice) + "?");
    }

    /** The end of a message about a scene that was changed by those options, if by any. */
    public static String optionsSuffix(Collection<String> options) {
        return options.isEmpty() ? "" : " (with " + String.join(" ", options) + ")";
    }

    /** As in: a, b or c. */
    public static String joinWithOr(List<String> choices) {
        return joined(choices, " or ");
    }

    /** As in: a, b and c. */
    public static String joinWithAnd(List<String> parts) {
        return joined(parts, " and ");
    }

    private static String joined(List<String> parts, String beforeLast) {
        int last = parts.size() - 1;
        if (last == 0) return parts.get(0);
        return String.join(", ", parts.subList(0, last)) + beforeLast + parts.get(last);
    }

    /** Slips of the finger between the two, or {@link Integer#MAX_VALUE} if they are simply different words. */
    private static int distance(String word, String choice) {
        String typed = word.toLowerCase(Locale.ROOT);
        String known = choice.toLowerCase(Locale.ROOT);
        int allowed = Math.max(typed.length(), known.length()) / 3;
        int slips = new DamerauLevenshteinDistance(allowed).apply(typed, known);
        if (slips >= 0) return slips;
        boolean cutShort = typed.length() >= 3 && known.startsWith(typed);
        return cutShort ? known.length() - typed.length() : Integer.MAX_VALUE;
    }
}
