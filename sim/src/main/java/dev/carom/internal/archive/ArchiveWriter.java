package dev.carom.internal.archive;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.zip.CRC32;

/** Writes tables as bytes: the header, the tables, and their checksum. Numbers are little-endian. */
public final class ArchiveWriter {
    private static final int BUFFER_BYTES = 1 << 16;

    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32 checksum = new CRC32();

    private ArchiveWriter(OutputStream out) {
        this.out = out;
    }

    public static void write(Collection<Table> tables, OutputStream out) throws IOException {
        ArchiveHeader.write(out, length(tables));
        ArchiveWriter writer = new ArchiveWriter(out);
        writer.room(Integer.BYTES).putInt(tables.size());
        for (Table table : tables) writer.table(table);
        writer.drain();
        writer.buffer.putInt((int) writer.checksum.getValue());
        writer.drain();
        out.flush();
    }

    private static long length(Collection<Table> tables) {
        long length = ArchiveHeader.BYTES + 2 * Integer.BYTES;
        for (Table table : tables) {
            length += length(table.name()) + 2 * Integer.BYTES;
            for (Map.Entry<String, ColumnValues> column : table.columns().entrySet()) {
                length += length(column.getKey()) + 1 + length(column.getValue(), table.rows());
            }
        }
        return length;
    }

    private static long length(ColumnValues values, long rows) {
        if (!(values instanceof ColumnValues.Texts texts)) {
            return rows * (values instanceof ColumnValues.Ints ? Integer.BYTES : Long.BYTES);
        }
        return (rows + 1) * Integer.BYTES
                + texts.distinct((int) rows).keySet().stream()
                        .mapToLong(ArchiveWriter::length)
                        .sum();
    }

    private static long length(String text) {
        return (long) Integer.BYTES + text.getBytes(StandardCharsets.UTF_8).length;
    }

    private void table(Table table) throws IOException {
        text(table.name());
        room(2 * Integer.BYTES).putInt(table.rows()).putInt(table.columns().size());
        for (Map.Entry<String, ColumnValues> column : table.columns().entrySet()) {
            text(column.getKey());
            room(1).put(column.getValue().type());
            values(column.getValue(), table.rows());
        }
    }

    private void values(ColumnValues values, int rows) throws IOException {
        if (values instanceof ColumnValues.Doubles doubles) {
            for (int row = 0; row < rows; row++)
                room(Double.BYTES).putDouble(doubles.at().applyAsDouble(row));
        } else if (values instanceof ColumnValues.Longs longs) {
            for (int row = 0; row < rows; row++)
                room(Long.BYTES).putLong(longs.at().applyAsLong(row));
        } else if (values instanceof ColumnValues.Ints ints) {
            for (int row = 0; row < rows; row++)
                room(Integer.BYTES).putInt(ints.at().applyAsInt(row));
        } else if (values instanceof ColumnValues.Texts texts) {
            Object2IntLinkedOpenHashMap<String> places = texts.distinct(rows);
            room(Integer.BYTES).putInt(places.size());
            for (String text : places.keySet()) text(text);
            for (int row = 0; row < rows; row++)
                room(Integer.BYTES).putInt(places.getInt(texts.at().apply(row)));
        }
    }

    private void text(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        room(Integer.BYTES).putInt(bytes.length);
        for (byte value : bytes) room(1).put(value);
    }

    private ByteBuffer room(int bytes) throws IOException {
        if (buffer.remaining() < bytes) drain();
        return buffer;
    }

    private void drain() throws IOException {
        checksum.update(buffer.array(), 0, buffer.position());
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }
}
