package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.Columns;
import dev.carom.World;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Writes CSV. There is one header, so the first frame settles the columns, which are live views of its world. */
final class CsvTableWriter extends FrameWriter {
    private final CsvWriter csv;
    private final boolean manyFrames;
    private List<OutputColumn> columns = List.of();

    CsvTableWriter(OutputStream stream, boolean manyFrames) {
        super(stream);
        this.manyFrames = manyFrames;
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    @Override
    public void write(World world) throws IOException {
        try {
            if (columns.isEmpty()) {
                columns = columns(world);
                csv.writeRecord(columns.stream().map(OutputColumn::name).toList());
            }
            String[] row = new String[columns.size()];
            for (int id : world.ids()) {
                int slot = world.columns().slotOf(id);
                for (int i = 0; i < row.length; i++)
                    row[i] = columns.get(i).text().apply(slot);
                csv.writeRecord(row);
            }
            csv.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private List<OutputColumn> columns(World world) {
        Columns balls = world.columns();
        List<OutputColumn> all = new ArrayList<>();
        if (manyFrames) {
            all.add(new OutputColumn("step", 'I', slot -> Long.toString(world.steps())));
            all.add(OutputColumn.real("time", slot -> world.time()));
        }
        all.addAll(List.of(
                OutputColumn.whole("id", balls::id),
                OutputColumn.real("x", balls::x),
                OutputColumn.real("y", balls::y),
                OutputColumn.real("vx", balls::vx),
                OutputColumn.real("vy", balls::vy),
                OutputColumn.real("radius", balls::radius),
                OutputColumn.real("mass", balls::mass),
                OutputColumn.real("angle", balls::angle),
                OutputColumn.real("spin", balls::spin)));
        all.addAll(OutputColumn.extrasForTable(balls));
        return all;
    }
}
