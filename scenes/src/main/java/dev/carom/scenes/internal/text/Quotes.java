package dev.carom.scenes.internal.text;

/** Puts a piece of a file into a message. */
public final class Quotes {
    /** A message stays a line or two, however much of a wrong file it is about. */
    private static final int LONGEST = 80;

    private Quotes() {}

    /** The text on one line, cut short if it is long, with nothing that a terminal would obey. */
    public static String brief(String text) {
        String cut = text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
        return printable(cut);
    }

    /** The text with a space for each run of line ends, control characters and bidirectional overrides. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\v\\u202A-\\u202E\\u2066-\\u2069]+", " ");
    }

    public static String quote(String text) {
        return '"' + brief(text) + '"';
    }
}
