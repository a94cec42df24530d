package dev.carom.scenes.internal.particles;

import dev.carom.scenes.internal.text.ExactDecimal;
import java.util.Locale;

/**
 * Something that the user should hear about a file.
 *
 * @param key the scene's key that makes the note untrue if it is set; empty if none does
 */
public record FileNote(String key, boolean warns, String text) {
    static FileNote assumed(String key, String text) {
        return new FileNote(key, false, text);
    }

    public static FileNote of(String text) {
        return new FileNote("", false, text);
    }

    public static FileNote warning(String text) {
        return new FileNote("", true, text);
    }

    /** As in: 1 ball, or 2,000 balls. */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** A number as a person would write it: 2, not 2.0. */
    public static String number(double value) {
        return ExactDecimal.of(value).replaceFirst("\\.0(?=E|$)", "").replace('E', 'e');
    }

    public String about(String file) {
        return (warns ? "warning: " : "") + file + ": " + text;
    }
}
