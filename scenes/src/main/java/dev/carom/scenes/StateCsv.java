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
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a world's balls as a table. */
public final class StateCsv {
    /** A column of the table, with the text for the ball in a slot. */
    private record Field(String name, IntFunction<String> text) {}

    /** A column that is written only if the ball in some slot has a use for it. */
    private record Extra(Field field, IntPredicate isUsedBy) {}

    /** What a spreadsheet would run as a formula; and an apostrophe, so that taking one off always gives the text. */
    private static final Pattern NEEDS_APOSTROPHE = Pattern.compile("\\s*[-=+@]|['\\t\\r]");

    private StateCsv() {}

    /**
     * Writes a header, then a row a ball in id order: {@code id,x,y,vx,vy,radius,mass,angle,spin}, and those of {@code
     * restitution,friction,rolling_resistance,layer,fixed,force_x,force_y,color,name,sprite} in which any ball differs
     * from the default. Numbers read back to the same bits, and are the same text on every JDK. Text that a spreadsheet
     * would take for a formula, or that starts with an apostrophe, gets an apostrophe in front.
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
                number("angle", balls::angle),
                number("spin", balls::spin)));
        for (Extra extra : extras(balls)) {
            if (IntStream.range(0, balls.count()).anyMatch(extra.isUsedBy())) fields.add(extra.field());
        }
        return fields;
    }

    private static List<Extra> extras(Columns balls) {
        IntPredicate colored = slot -> balls.color(slot) != Columns.NO_COLOR;
        IntPredicate pushed = slot -> balls.forceX(slot) != 0 || balls.forceY(slot) != 0;
        return List.of(
                numberUnless(1, "restitution", balls::restitution),
                numberUnless(0, "friction", balls::friction),
                numberUnless(0, "rolling_resistance", balls::rollingResistance),
                new Extra(new Field("layer", slot -> Integer.toString(balls.layer(slot))), slot -> balls.layer(slot) != 0),
                new Extra(new Field("fixed", slot -> Boolean.toString(balls.isFixed(slot))), balls::isFixed),
                new Extra(number("force_x", balls::forceX), pushed),
                new Extra(number("force_y", balls::forceY), pushed),
                new Extra(new Field("color", slot -> colored.test(slot) ? Colors.text(balls.color(slot)) : ""), colored),
                words("name", balls::name),
                words("sprite", balls::sprite));
    }

    private static Extra numberUnless(double usual, String name, IntToDoubleFunction column) {
        return new Extra(number(name, column), slot -> column.applyAsDouble(slot) != usual);
    }

    private static Extra words(String name, IntFunction<@Nullable String> column) {
        return new Extra(new Field(name, slot -> inert(column.apply(slot))), slot -> column.apply(slot) != null);
    }

    private static String inert(@Nullable String text) {
        if (text == null) return "";
        return NEEDS_APOSTROPHE.matcher(text).lookingAt() ? "'" + text : text;
    }

    private static Field number(String name, IntToDoubleFunction column) {
        return new Field(name, slot -> NumberOutput.toString(column.applyAsDouble(slot), /* useFastWriter= */ true));
    }
}
