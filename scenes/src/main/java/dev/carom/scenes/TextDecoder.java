package dev.carom.scenes;

import dev.carom.scenes.internal.text.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Turns a scene file's bytes into text, however an editor saved them. */
final class TextDecoder {
    /** A byte order mark at the start, and the Ctrl-Z that some Windows tools end a file with. */
    private static final Pattern WRAPPING = Pattern.compile("\\A\\uFEFF+|\\x1A\\z");

    private TextDecoder() {}

    /** The text, with no byte order mark and with every line ending in a line feed alone. */
    static String decode(byte[] bytes) {
        StringWriter characters = new StringWriter(bytes.length);
        try {
            Encodings.reader(new ByteArrayInputStream(bytes)).transferTo(characters);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String text = WRAPPING.matcher(characters.getBuffer()).replaceAll("");
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }
}
