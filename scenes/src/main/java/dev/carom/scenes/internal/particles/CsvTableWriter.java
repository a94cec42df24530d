package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.World;
import dev.carom.scenes.internal.io.WholeFile;
import dev.carom.scenes.internal.text.ExactDecimal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** Writes CSV. A trajectory has one header, so its file is written again if a later frame needs another column. */
public final class CsvTableWriter extends FrameWriter {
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

    /** The names in the file's header, which is written with the first frame. */
    private final List<String> header = new ArrayList<>();

    private boolean hasFrame;

    CsvTableWriter(Path file, boolean trajectory) {
        super(file, trajectory);
    }

    @Override
    List<OutputColumn> writeHeader(World world, Writer out) throws IOException {
        List<OutputColumn> columns = OutputColumn.named(world.columns(), COLUMNS);
        if (trajectory) {
            columns.add(0, OutputColumn.constant("step", Long.toString(world.steps())));
            columns.add(1, OutputColumn.constant("time", ExactDecimal.of(world.time())));
            int[] ids = world.ids();
            if (ids.length > 0) columns.replaceAll(column -> marked(column, world, ids));
        }
        columns.addAll(OutputColumn.optional(world.columns(), /* forTable= */ true, spritePath));
        if (!hasFrame) {
            // A pipe cannot be written again, so it has every column from the start.
            boolean isPipe = trajectory && !Files.isRegularFile(file);
            header.clear();
            for (OutputColumn column : columns) if (isPipe || column.isNeeded()) header.add(column.name());
            out.write(line(header.toArray(String[]::new)));
        }
        columns.removeIf(column -> !header.contains(column.name()));
        columns.sort(Comparator.comparingInt(column -> header.indexOf(column.name())));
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
        hasFrame = true;
    }

    /** Whether a ball needs a column that the file's header lacks. */
    public boolean lacksColumns(World world) {
        return hasFrame && !lateColumns(world).isEmpty();
    }

    private List<OutputColumn> lateColumns(World world) {
        return OutputColumn.optional(world.columns(), /* forTable= */ true, spritePath).stream()
                .filter(column -> column.isNeeded() && !header.contains(column.name()))
                .toList();
    }

    /** Replaces the closed file by one that has those columns too, with their defaults in the rows so far. */
    public void addColumns(World world) throws IOException {
        List<OutputColumn> late = lateColumns(world);
        WholeFile.write(file, stream -> {
            try (CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(file)) {
                CsvWriter out =
                        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(stream);
                for (CsvRecord row : rows) {
                    List<String> cells = new ArrayList<>(row.getFields());
                    late.forEach(it -> cells.add(row.getStartingLineNumber() == 1 ? it.name() : it.defaultCell()));
                    out.writeRecord(cells);
                }
                out.flush();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
        late.forEach(column -> header.add(column.name()));
    }
}
