package dev.carom.scenes;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.Columns;
import dev.carom.World;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Writes a world's balls as a table. */
public final class StateCsv {
    /** A column of the table, with the text for the ball in a slot. */
    private record Field(String name, IntFunction<String> text) {}

    private StateCsv() {}

    /**
     * Writes a header, then a row a ball in id order: {@code id,x,y,vx,vy,radius,mass,angle,spin}, and {@code color}
     * if any ball has one. Numbers read back to the same bits, and are the same text on every JDK.
     *
     * <p>An existing file is replaced only once the new one is whole. A link is followed and kept; a pipe
     * or a device is written to directly.
     *
     * @throws IOException whose message names the file and the reason
     */
    public static void write(World world, Path file) throws IOException {
        WholeFile.write(file, out -> write(world, out));
    }

    private static void write(World world, OutputStream out) throws IOException {
        Columns balls = world.columns();
        List<Field> fields = fields(balls);
        try {
            // Flushed and not closed: the stream is the caller's.
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
            csv.writeRecord(fields.stream().map(Field::name).toList());
            String[] row = new String[fields.size()];
            for (int id : world.ids()) {
                int slot = balls.slotOf(id);
                for (int i = 0; i < row.length; i++)
                    row[i] = fields.get(i).text().apply(slot);
                csv.writeRecord(row);
            }
            csv.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static List<Field> fields(Columns balls) {
        List<Field> fields = new ArrayList<>(List.of(
                new Field("id", slot -> Integer.toString(balls.id(slot))),
                number("x", balls::x),
                number("y", balls::y),
                number("vx", balls::vx),
                number("vy", balls::vy),
                number("radius", balls::radius),
                number("mass", balls::mass),
                // Smooth balls never turn.
                number("angle", slot -> 0),
                number("spin", slot -> 0)));
        if (IntStream.range(0, balls.count()).anyMatch(slot -> balls.color(slot) != Columns.NO_COLOR)) {
            fields.add(new Field(
                    "color", slot -> balls.color(slot) == Columns.NO_COLOR ? "" : Colors.text(balls.color(slot))));
        }
        return fields;
    }

    private static Field number(String name, IntToDoubleFunction column) {
        return new Field(name, slot -> NumberOutput.toString(column.applyAsDouble(slot), /* useFastWriter= */ true));
    }
}
