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
final class TableWriter extends FrameWriter {
    private final CsvWriter csv;
    private final boolean manyFrames;
    private List<Written> columns = List.of();

    TableWriter(OutputStream stream, boolean manyFrames) {
        super(stream);
        this.manyFrames = manyFrames;
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    @Override
    public void write(World world) throws IOException {
        try {
            if (columns.isEmpty()) {
                columns = columns(world);
                csv.writeRecord(columns.stream().map(Written::name).toList());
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

    private List<Written> columns(World world) {
        Columns balls = world.columns();
        List<Written> all = new ArrayList<>();
        if (manyFrames) {
            all.add(new Written("step", 'I', slot -> Long.toString(world.steps())));
            all.add(Written.real("time", slot -> world.time()));
        }
        all.addAll(List.of(
                Written.whole("id", balls::id),
                Written.real("x", balls::x),
                Written.real("y", balls::y),
                Written.real("vx", balls::vx),
                Written.real("vy", balls::vy),
                Written.real("radius", balls::radius),
                Written.real("mass", balls::mass),
                Written.real("angle", balls::angle),
                Written.real("spin", balls::spin)));
        all.addAll(Written.extrasForTable(balls));
        return all;
    }
}
