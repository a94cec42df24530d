package dev.carom.internal.archive;

import dev.carom.internal.archive.ColumnValues.Numbers;
import dev.carom.internal.archive.ColumnValues.Texts;
import dev.carom.internal.util.FieldVisitor.NumberType;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes tables as bytes: the header, the tables, and their checksum. Numbers are little-endian. */
public final class ArchiveWriter {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Null while the bytes are only counted, for the header. */
    private final @Nullable OutputStream out;

    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32 checksum = new CRC32();
    private long length = ArchiveHeader.BYTES;

    private ArchiveWriter(@Nullable OutputStream out) {
        this.out = out;
    }

    public static void write(Collection<Table> tables, OutputStream out) throws IOException {
        ArchiveHeader.write(out, new ArchiveWriter(null).tables(tables));
        new ArchiveWriter(out).tables(tables);
        out.flush();
    }

    /** Returns the length of the whole archive. */
    private long tables(Collection<Table> tables) throws IOException {
        room(Integer.BYTES).putInt(tables.size());
        for (Table table : tables) table(table);
        drain();
        buffer.putInt((int) checksum.getValue());
        drain();
        return length;
    }

    private void table(Table table) throws IOException {
        text(table.name());
        room(2 * Integer.BYTES).putInt(table.rows()).putInt(table.columns().size());
        for (Map.Entry<String, ColumnValues> column : table.columns().entrySet()) {
            text(column.getKey());
            room(1).put(column.getValue().letter());
            if (column.getValue() instanceof Texts texts) texts(texts, table.rows());
            else numbers((Numbers) column.getValue(), table.rows());
        }
    }

    private void numbers(Numbers values, int rows) throws IOException {
        if (out == null) {
            length += (long) rows * Numbers.bytesOf(values.type());
            return;
        }
        for (int row = 0; row < rows; row++) {
            long bits = values.bits().applyAsLong(row);
            if (values.type() == NumberType.INT) room(Integer.BYTES).putInt((int) bits);
            else room(Long.BYTES).putLong(bits);
        }
    }

    private void texts(Texts texts, int rows) throws IOException {
        Object2IntLinkedOpenHashMap<String> places = texts.distinct(rows);
        room(Integer.BYTES).putInt(places.size());
        for (String text : places.keySet()) text(text);
        numbers(ColumnValues.ints(row -> places.getInt(texts.at().apply(row))), rows);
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
        if (out != null) out.write(buffer.array(), 0, buffer.position());
        length += buffer.position();
        buffer.clear();
    }
}
