package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's lines, one at a time. Unlike {@code BufferedReader}, it limits their length and keeps their ends. */
final class LineReader {
    /** What a spreadsheet leaves in a cell whose formula has failed, such as #DIV/0! or #N/A. */
    static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|NV|\\p{Lu}[\\p{Lu}/0_]*+[!?])");

    /** Words that start with # and are no comment: colours, and a spreadsheet's errors. */
    private static final Pattern NOT_A_COMMENT =
            Pattern.compile("(?:#(?:\\p{XDigit}{3}){1,2}|" + SPREADSHEET_ERROR + ")(?!\\S)");

    private static final int HEAD_CHARACTERS = 1 << 16;
    private static final int HEAD_LINES = 200;
    private static final char CTRL_Z = 0x1A;

    /** One for the whole file, since all its numbers have one decimal mark. */
    final DecimalParser decimals = new DecimalParser();

    private final InputStream bytes;
    private final TextInput input;
    private String buffer = "";
    private int position;
    private long characters;

    /** The line that was read last, with its line end; empty at the end of the file. */
    private String line = "";

    private int number;
    private boolean peeked;
    private boolean lineEndsRequired;

    LineReader(InputStream bytes) throws IOException {
        this.bytes = bytes;
        input = new TextInput(bytes);
    }

    /** The first lines, which tell the format and hold a table's header. Call it before any line is read. */
    List<String> head() throws IOException {
        fill();
        String start = buffer.substring(0, Math.min(buffer.length(), HEAD_CHARACTERS));
        return withPlainSpaces(start).lines().limit(HEAD_LINES).toList();
    }

    /** Of the line that was read last, from 1. */
    int number() {
        return number;
    }

    /** The line that was read last, as the file has it. */
    String current() {
        return line;
    }

    BadFileException error(String message) {
        return new BadFileException(number, message);
    }

    /** The argument completes "the file ends ...". */
    BadFileException truncated(String where) {
        return new BadFileException.Truncated(number, "the file ends " + where + "; it may have been cut short");
    }

    /** Takes a last line with no line end, this one included, for one that was cut short. */
    void requireLineEnds() {
        lineEndsRequired = true;
        if (!line.isBlank() && !hasLineEnd()) throw truncated("with no line end (add one if this line is whole)");
    }

    boolean hasLineEnd() {
        return line.endsWith("\n") || line.endsWith("\r");
    }

    private boolean advance() throws IOException {
        if (!peeked) readLine();
        peeked = false;
        return !line.isEmpty();
    }

    /** The next line, with no space at its ends; null at the end. */
    @Nullable
    String next() throws IOException {
        return advance() ? withPlainSpaces(line).strip() : null;
    }

    /** The same, passing over blank lines and comments. */
    @Nullable
    String nextData() throws IOException {
        String text = next();
        while (text != null && !isData(text)) text = next();
        return text;
    }

    /** The same, where the file must go on. The argument completes "the file ends before ...". */
    String require(String what) throws IOException {
        String text = nextData();
        if (text == null) throw truncated("before " + what);
        return text;
    }

    /** The words of the line that {@link #nextData} will give; none at the end. */
    List<String> peek() throws IOException {
        String text = nextData();
        peeked = true;
        return text == null ? List.of() : words(text);
    }

    /** A number of balls in the current line. It is checked against the limits, and never used to allocate. */
    int count(String word) {
        if (!word.matches("\\+?\\d{1,18}")) {
            throw error("the number of balls must be a whole number, 0 or more, but is " + Quotes.quote(word));
        }
        FileLimits.checkBalls(Long.parseLong(word), number);
        return Integer.parseInt(word);
    }

    /** The first so many words of some text in the current line. The name is for the message if any is no number. */
    double[] numbers(String text, int count, String name) {
        double[] numbers = words(text).stream()
                .limit(count)
                .mapToDouble(word -> decimals.parse(word, number))
                .filter(Double::isFinite)
                .toArray();
        if (numbers.length == count) return numbers;
        throw error(name + " must be " + NumberText.count(count, "number") + ", but is " + Quotes.quote(text));
    }

    /** The remaining text. A read gives no more than a line, so {@link #current} keeps pace with the caller. */
    Reader rest() {
        return new Reader() {
            private int given = line.length();

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                if (given == line.length()) {
                    given = 0;
                    if (!advance()) return -1;
                }
                int count = Math.min(length, line.length() - given);
                line.getChars(given, given + count, into, offset);
                given += count;
                return count;
            }

            @Override
            public void close() {}
        };
    }

    static boolean isData(String text) {
        return !text.isBlank() && !text.stripLeading().startsWith("#");
    }

    /** What stands between the spaces of a line, up to a comment. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int end = 0; end < text.length(); end++) {
            int start = end;
            if (text.charAt(start) == '#'
                    && !NOT_A_COMMENT.matcher(text).region(start, text.length()).lookingAt()) break;
            while (end < text.length() && text.charAt(end) > ' ') end++;
            if (end > start) words.add(text.substring(start, end));
        }
        return words;
    }

    /** Joined files have a byte order mark on a later line, and pasted ones have no-break spaces. */
    static String withPlainSpaces(String text) {
        return text.replace('\uFEFF', ' ').replace('\u00A0', ' ');
    }

    private void readLine() throws IOException {
        if (number == Integer.MAX_VALUE) throw error("the file has too many lines; cut out the frame that you need");
        int length;
        do {
            int end = position;
            while (end < buffer.length() && buffer.charAt(end) != '\n' && buffer.charAt(end) != '\r') end++;
            FileLimits.checkLine(end - position, number + 1);
            // A carriage return's line feed may be in the next block.
            length = end - position + (buffer.startsWith("\r", end) ? 1 : 0);
        } while (position + length == buffer.length() && fill());
        if (buffer.startsWith("\n", position + length)) length++;
        line = buffer.substring(position, position + length);
        position += length;
        if (length > 0) number++;
        if (lineEndsRequired) requireLineEnds();
    }

    private boolean fill() throws IOException {
        String block = input.nextBlock();
        if (block.isEmpty() && bytes instanceof GzipInput gzip && gzip.isTruncated()) {
            throw truncated("within its compressed data");
        }
        characters += block.length();
        FileLimits.checkSize(characters);
        buffer = buffer.substring(position) + block.replace(CTRL_Z, ' ');
        position = 0;
        return !block.isEmpty();
    }
}
