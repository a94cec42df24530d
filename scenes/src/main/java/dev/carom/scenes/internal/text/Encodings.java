package dev.carom.scenes.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns a file's bytes into characters, however an editor saved them. */
public final class Encodings {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int TELLING_BYTES = 4;

    private Encodings() {}

    /** A byte order mark is passed on, as U+FEFF. */
    public static Reader reader(InputStream bytes) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, TELLING_BYTES);
        byte[] start = in.readNBytes(TELLING_BYTES);
        in.unread(start);
        return new InputStreamReader(in, decoder(start));
    }

    /** With no byte order mark, zero bytes in the first character, nearly always ASCII, show a wide encoding. */
    private static CharsetDecoder decoder(byte[] start) {
        int first = byteAt(start, 0);
        int second = byteAt(start, 1);
        if (first == 0 && second == 0) return lenient("UTF-32BE");
        if (first == 0 || (first == 0xFE && second == 0xFF)) return lenient("UTF-16BE");
        if (second == 0 || (first == 0xFF && second == 0xFE)) {
            return lenient(byteAt(start, 2) == 0 && byteAt(start, 3) == 0 ? "UTF-32LE" : "UTF-16LE");
        }
        return new Utf8OrWindows().onMalformedInput(CodingErrorAction.REPLACE);
    }

    private static CharsetDecoder lenient(String charset) {
        return Charset.forName(charset).newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    }

    private static int byteAt(byte[] bytes, int index) {
        return index < bytes.length ? Byte.toUnsignedInt(bytes[index]) : -1;
    }

    /** Decides byte by byte, since a file that passed through two editors can hold both. */
    private static final class Utf8OrWindows extends CharsetDecoder {
        private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();

        Utf8OrWindows() {
            super(StandardCharsets.UTF_8, 1, 1);
        }

        @Override
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
            CoderResult result = utf8.decode(in, out, false);
            while (result.isError()) {
                if (!out.hasRemaining()) return CoderResult.OVERFLOW;
                out.put(new String(new byte[] {in.get()}, WINDOWS));
                result = utf8.decode(in, out, false);
            }
            // A last byte that could start a longer character waits for more, and at the very end is replaced.
            return result;
        }
    }
}
