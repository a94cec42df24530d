package dev.carom.scenes;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Turns a file's bytes into text, however an editor saved them. */
final class TextDecoder {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** A byte order mark at the start, and the Ctrl-Z that some Windows tools end a file with. */
    private static final Pattern WRAPPING = Pattern.compile("\\A\\uFEFF+|\\x1A\\z");

    private TextDecoder() {}

    /** The text, with no byte order mark and with every line ending in a line feed alone. */
    static String decode(byte[] bytes) {
        String text = WRAPPING.matcher(characters(bytes)).replaceAll("");
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** With no byte order mark, zero bytes in the first character, nearly always ASCII, show a wide encoding. */
    private static String characters(byte[] bytes) {
        int first = byteAt(bytes, 0);
        int second = byteAt(bytes, 1);
        if (first == 0 && second == 0) return new String(bytes, Charset.forName("UTF-32BE"));
        if (first == 0 || (first == 0xFE && second == 0xFF)) return new String(bytes, StandardCharsets.UTF_16BE);
        if (second == 0 || (first == 0xFF && second == 0xFE)) {
            boolean fourBytes = byteAt(bytes, 2) == 0 && byteAt(bytes, 3) == 0;
            return new String(bytes, fourBytes ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_16LE);
        }
        return utf8OrWindows(bytes);
    }

    private static int byteAt(byte[] bytes, int index) {
        return index < bytes.length ? Byte.toUnsignedInt(bytes[index]) : -1;
    }

    /** Byte by byte, since a file that passed through two editors can hold both. */
    private static String utf8OrWindows(byte[] bytes) {
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (utf8.decode(in, out, true).isError()) out.put(new String(new byte[] {in.get()}, WINDOWS));
        return out.flip().toString();
    }
}
