package dev.carom.cli.io;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes control characters as Unicode escapes, so that no title, name or path can command the terminal. Within a JSON
 * string such an escape means the character itself.
 */
public final class TerminalWriter extends Writer {
    /** All but tabs and ends of lines; and the marks that reorder text. */
    private static final Pattern CONTROL =
            Pattern.compile("(?![\\t\\n]|\\r\\n)[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private final Writer out;

    public TerminalWriter(Writer out) {
        this.out = out;
    }

    public static String escape(String text) {
        return CONTROL.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        "\\u%04x".formatted((int) match.group().charAt(0))));
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        out.write(escape(new String(text, offset, length)));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
