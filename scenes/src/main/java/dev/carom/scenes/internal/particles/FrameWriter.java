package dev.carom.scenes.internal.particles;

import dev.carom.World;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes the states of a world one after another, a ball a row in id order. It keeps nothing of those it wrote. */
public abstract class FrameWriter {
    public static final List<String> EXTENSIONS = List.of(".csv", ".xyz", ".dump");

    private static final int BUFFER_CHARACTERS = 1 << 16;

    final Writer out;

    FrameWriter(OutputStream stream) {
        out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), BUFFER_CHARACTERS);
    }

    /** The one of {@link #EXTENSIONS} that the file's name ends in. */
    public static String extension(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return EXTENSIONS.stream()
                .filter(name::endsWith)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException(file + ": unknown format; end the name in .csv, .xyz or .dump"));
    }

    /** The stream stays the caller's to close. With many frames, a table's rows say which they belong to. */
    public static FrameWriter of(String extension, OutputStream stream, boolean manyFrames) {
        return switch (extension) {
            case ".xyz" -> new XyzWriter(stream);
            case ".dump" -> new LammpsDumpWriter(stream);
            default -> new CsvTableWriter(stream, manyFrames);
        };
    }

    /** Writes a whole frame through to the stream. */
    public abstract void write(World world) throws IOException;

    /** Ends a frame with rows of words. */
    final void writeRows(World world, List<OutputColumn> columns) throws IOException {
        StringBuilder row = new StringBuilder();
        for (int id : world.ids()) {
            int slot = world.columns().slotOf(id);
            row.setLength(0);
            for (OutputColumn column : columns)
                row.append(column.text().apply(slot)).append(' ');
            row.setCharAt(row.length() - 1, '\n');
            out.append(row);
        }
        out.flush();
    }
}
