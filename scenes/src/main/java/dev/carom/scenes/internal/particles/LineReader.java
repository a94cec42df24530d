package dev.carom.scenes.internal.particles;

import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's lines, one at a time, in any encoding and with any line ends. */
final class LineReader {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char CTRL_Z = 0x1A;

    /** What a spreadsheet leaves in a cell whose formula has failed, such as #DIV/0! or #N/A. */
    static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|NV|\\p{Lu}[\\p{Lu}/0_]*+[!?])");

    /** Nor is a colour a comment. */
    private static final Pattern NO_COMMENT =
            Pattern.compile("(?:#(?:\\p{XDigit}{3}){1,2}|" + SPREADSHEET_ERROR + ")(?!\\S)");

    private final Reader in;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private long characters;
    private boolean afterReturn;
    private int number;
    private @Nullable String last;
    private boolean again;
    private boolean ended;

    LineReader(InputStream bytes) throws IOException {
        in = TextInput.reader(bytes);
    }

    /** Of the line that was read last, from 1. */
    int number() {
        return number;
    }

    BadFileException error(String cause) {
        return new BadFileException(number, cause);
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        if (ended) return null;
        if (!again) last = read();
        again = false;
        return last;
    }

    /** Has {@link #next} give the last line once more. */
    void putBack() {
        again = true;
    }

    /** Takes the file to end here. */
    void end() {
        ended = true;
    }

    /** The next line that is neither blank nor a comment, with no space at its ends; null at the end. */
    @Nullable
    String nextFilled() throws IOException {
        for (String text = next(); text != null; text = next()) {
            if (isFilled(text)) return text.strip();
        }
        return null;
    }

    static boolean isFilled(String text) {
        return !text.isBlank() && !text.stripLeading().startsWith("#");
    }

    /** The same, where the file must go on. The argument completes "the file ends before ...". */
    String require(String what) throws IOException {
        String text = nextFilled();
        if (text == null) throw error("the file ends before " + what + "; it may have been cut short");
        return text;
    }

    /** Whether a line that is neither blank nor a comment is to come. */
    boolean hasMore() throws IOException {
        boolean more = nextFilled() != null;
        putBack();
        return more;
    }

    /** A number of balls in the last line. It is checked against the limits, and never used to allocate. */
    int count(String word) {
        if (!word.matches("\\+?\\d{1,18}")) {
            throw error("the number of balls must be a whole number, 0 or more, but is " + Quotes.quote(word));
        }
        long count = Long.parseLong(word);
        FileLimits.checkBalls(count, number);
        return (int) count;
    }

    /** What stands between the spaces of a line, up to a comment. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = -1;
        for (int i = 0; i <= text.length(); i++) {
            boolean space = i == text.length() || text.charAt(i) <= ' ';
            if (space && start >= 0) words.add(text.substring(start, i));
            if (space) start = -1;
            else if (start < 0) start = i;
            if (start == i && startsComment(text, i)) break;
        }
        return words;
    }

    private static boolean startsComment(String text, int at) {
        return text.charAt(at) == '#'
                && !NO_COMMENT.matcher(text).region(at, text.length()).lookingAt();
    }

    private @Nullable String read() throws IOException {
        line.setLength(0);
        while (position < limit || fill()) {
            if (afterReturn && buffer[position] == '\n') position++;
            afterReturn = false;
            int start = position;
            while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') position++;
            line.append(buffer, start, position - start);
            checkLength(line.length());
            if (position < limit) {
                afterReturn = buffer[position++] == '\r';
                return finished();
            }
        }
        return line.isEmpty() ? null : finished();
    }

    private void checkLength(int length) {
        if (length <= FileLimits.LONGEST_LINE) return;
        throw new BadFileException(
                number + 1,
                "a line may be " + FileNote.count(FileLimits.LONGEST_LINE, "character")
                        + " long; give each ball its own");
    }

    private void countLine() {
        if (number == Integer.MAX_VALUE) throw error("the file has too many lines; cut out the frame that you need");
        number++;
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        characters += limit;
        FileLimits.checkSize(characters);
        return limit > 0;
    }

    /** Files that were joined have a byte order mark on a later line, and pasted ones have no-break spaces. */
    private String finished() {
        countLine();
        int start = 0;
        while (start < line.length() && line.charAt(start) == BYTE_ORDER_MARK) start++;
        return line.substring(start).replace('\u00A0', ' ').replace(CTRL_Z, ' ');
    }

    /** The text that is left, as it is: within quotes, a line end or a no-break space is part of a name. */
    Reader rest() {
        return new Reader() {
            /** The line before may have ended in a return, whose line feed is still to come. */
            private boolean first = true;

            private int length;

            @Override
            public int read(char[] into, int offset, int most) throws IOException {
                int count = 0;
                while (count < most && (position < limit || fill())) {
                    char character = buffer[position++];
                    boolean secondHalf = afterReturn && character == '\n';
                    afterReturn = character == '\r';
                    if (!(first && secondHalf)) into[offset + count++] = character == CTRL_Z ? ' ' : character;
                    first = false;
                    length = afterReturn || character == '\n' ? 0 : length + 1;
                    if (length == 0 && !secondHalf) countLine();
                    checkLength(length);
                }
                return count == 0 && most > 0 ? -1 : count;
            }

            @Override
            public void close() {}
        };
    }
}
