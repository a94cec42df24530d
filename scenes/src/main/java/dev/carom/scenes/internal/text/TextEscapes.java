package dev.carom.scenes.internal.text;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Puts a user's text into a file so that it stays text, and takes it out again. Empty text stands for none. */
public final class TextEscapes {
    /** What a spreadsheet would run as a formula; and an apostrophe, so that taking one off always gives the text. */
    private static final Pattern NEEDS_APOSTROPHE = Pattern.compile("\\s*+[-=+@]|['\\s]");

    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final String NO_WORD = "-";

    private TextEscapes() {}

    public static String forCsv(String text) {
        return NEEDS_APOSTROPHE.matcher(text).lookingAt() ? "'" + text : text;
    }

    public static String fromCsv(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell.strip();
    }

    /** One word of ASCII, for the formats that split a line at spaces. */
    public static String asWord(String text) {
        if (text.isEmpty()) return NO_WORD;
        if (text.equals(NO_WORD)) return "%2D";
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public static String fromWord(String word) {
        if (word.equals(NO_WORD)) return "";
        if (word.indexOf('%') < 0 || STRAY_PERCENT.matcher(word).find()) return word;
        return URLDecoder.decode(word.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
