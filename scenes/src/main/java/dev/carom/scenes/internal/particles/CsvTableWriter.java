package dev.carom.scenes.internal.particles;

import static dev.carom.scenes.internal.particles.OutputColumn.constant;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.internal.text.ExactDecimal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** Writes CSV. A trajectory has one header, so it names every column that a later frame may need. */
final class CsvTableWriter extends FrameWriter {
    private static final String COLUMNS = "id x y vx vy radius mass angle spin";
    static final String TRAJECTORY_COLUMNS = "step time " + COLUMNS;

    /**
     * Stands before the radius in a frame's first row and the mass in its last, so that half a frame shows. Unlike a
     * count, it takes no column or line that other programs would have to pass over.
     */
    static final String MARK = "+";

    private final StringWriter record = new StringWriter();
    private final CsvWriter csv =
            CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(record);
    private boolean hasHeader;

    CsvTableWriter(Path file, boolean trajectory) {
        super(file, trajectory);
    }

    @Override
    List<OutputColumn> writeHeader(World world, Writer out) throws IOException {
        Columns balls = world.columns();
        List<OutputColumn> columns = OutputColumn.named(balls, COLUMNS);
        if (trajectory) {
            columns.add(0, constant("step", Long.toString(world.steps())));
            columns.add(1, constant("time", ExactDecimal.of(world.time())));
            int[] ids = world.ids();
            if (ids.length > 0) columns.replaceAll(column -> marked(column, world, ids));
        }
        for (OutputColumn column : OutputColumn.optional(balls, /* forTable= */ true, spritePath)) {
            if (column.isNeeded()) columns.add(column);
            else if (trajectory) columns.add(constant(column.name(), ""));
        }
        if (!hasHeader) out.write(line(columns.stream().map(OutputColumn::name).toArray(String[]::new)));
        return columns;
    }

    private static OutputColumn marked(OutputColumn column, World world, int[] ids) {
        if (!column.name().matches("radius|mass")) return column;
        int marked = world.columns().slotOf(ids[column.name().equals("radius") ? 0 : ids.length - 1]);
        IntFunction<String> text = column.text();
        return OutputColumn.string(column.name(), slot -> (slot == marked ? MARK : "") + text.apply(slot));
    }

    @Override
    String line(String[] cells) {
        record.getBuffer().setLength(0);
        csv.writeRecord(cells);
        return record.toString();
    }

    @Override
    public void write(World world, OutputStream stream) throws IOException {
        super.write(world, stream);
        // A first frame that fails is cut off, and its header with it.
        hasHeader = true;
    }
}
