package dev.carom.scenes.internal.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import org.mozilla.universalchardet.ReaderFactory;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/** Turns bytes into text. The library takes a file or an array, so a stream is given to it a block at a time. */
public final class TextInput {
    public static final int BLOCK_BYTES = 1 << 20;

    private final UnicodeBOMInputStream in;

    public TextInput(InputStream in) throws IOException {
        this.in = new UnicodeBOMInputStream(in);
    }

    /** The whole text, with line feeds for line ends, and with no byte order mark or final Ctrl-Z. */
    public static String decode(byte[] bytes) throws IOException {
        return text(bytes).replaceAll("\\A\\uFEFF+|\\x1A\\z", "").replaceAll("\r\n?", "\n");
    }

    /** The next block's text, as it is; empty at the end. */
    public String nextBlock() throws IOException {
        byte[] start = in.readNBytes(BLOCK_BYTES);
        if (start.length == 0) return "";
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        block.write(in.getBOM().getBytes());
        block.write(start);
        // Four aligned bytes below 0x80 end a character in every encoding.
        while (block.size() < 2 * BLOCK_BYTES) {
            byte[] four = in.readNBytes(4);
            block.write(four);
            if (four.length < 4 || (ByteBuffer.wrap(four).getInt() & 0x80808080) == 0) break;
        }
        return text(block.toByteArray());
    }

    private static String text(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter(bytes.length);
        try {
            ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252"))
                    .transferTo(text);
        } catch (UnsupportedCharsetException e) {
            throw new IOException("it seems to be " + e.getCharsetName() + "; save it as UTF-8 with a BOM", e);
        }
        return text.toString();
    }
}
