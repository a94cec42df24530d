package dev.carom.scenes.internal.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Decodes UTF-8, UTF-16, UTF-32 and Windows-1252. A statistical detector is not used: these files are nearly all
 * digits, and it would take a word or two of German in Windows-1252 for Greek.
 */
public final class TextInput {
    private TextInput() {}

    /** The whole text, with line feeds for line ends, and with no byte order mark or final Ctrl-Z. */
    public static String decode(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter(bytes.length);
        reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString().replaceAll("\\A\\uFEFF+|\\x1A\\z", "").replaceAll("\r\n?", "\n");
    }

    /** The stream must support marks. A byte order mark is passed on, as U+FEFF. */
    public static Reader reader(InputStream in) throws IOException {
        in.mark(4);
        String start = HexFormat.of().formatHex(in.readNBytes(4));
        in.reset();
        // A byte order mark, or the zero bytes of a first character that is ASCII, show the width and the order.
        if (start.matches("0000....")) return new InputStreamReader(in, "UTF-32BE");
        if (start.matches("(..00|fffe)0000")) return new InputStreamReader(in, "UTF-32LE");
        if (start.matches("(00..|feff).*")) return new InputStreamReader(in, StandardCharsets.UTF_16BE);
        if (start.matches("(..00|fffe).*")) return new InputStreamReader(in, StandardCharsets.UTF_16LE);
        return new InputStreamReader(in, new Utf8OrWindows().onMalformedInput(CodingErrorAction.REPLACE));
    }

    /** Takes each byte that is not part of valid UTF-8 for Windows-1252. */
    private static final class Utf8OrWindows extends CharsetDecoder {
        private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();

        Utf8OrWindows() {
            super(StandardCharsets.UTF_8, 1, 1);
        }

        @Override
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
            while (true) {
                CoderResult result = utf8.decode(in, out, false);
                if (!result.isError()) return result;
                if (!out.hasRemaining()) return CoderResult.OVERFLOW;
                out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
            }
        }
    }
}
