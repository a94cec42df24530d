package dev.carom.internal.archive;

import dev.carom.internal.archive.ColumnValues.Numbers;
import dev.carom.internal.archive.ColumnValues.Texts;
import dev.carom.internal.util.FieldVisitor.NumberType;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * Reads what {@link ArchiveWriter} wrote. No count is trusted for allocation: memory is taken only as the
 * bytes come.
 */
public final class ArchiveReader {
    /** A column is kept as its bytes, in pieces of so many rows. */
    private static final int PIECE_ROWS = 1 << 10;

    /** The tables and then a world are made of the bytes, and the world takes more than twice as many again. */
    private static final int HEAP_BYTES_PER_FILE_BYTE = 2;

    /** Far more than a world has; each costs more memory than it has bytes. */
    private static final int MOST_NAMES = 1 << 16;

    private final InputStream in;
    private final long length;
    private final CRC32 checksum = new CRC32();
    private long position = ArchiveHeader.BYTES;
    private int names;

    private ArchiveReader(InputStream in, long length) {
        this.in = in;
        this.length = length;
    }

    /** Reads to the end of the stream, which should be buffered. */
    public static Map<String, Table> read(InputStream in) throws IOException {
        ArchiveReader reader = new ArchiveReader(in, ArchiveHeader.read(in));
        reader.checkMemory();
        Map<String, Table> tables = new LinkedHashMap<>();
        for (int left = reader.count(); left > 0; left--) {
            Table table = reader.table();
            if (tables.put(table.name(), table) != null) throw ArchiveException.damaged(table.name() + " comes twice");
        }
        int expected = (int) reader.checksum.getValue();
        if (reader.take(Integer.BYTES).getInt() != expected) throw ArchiveException.damaged("it fails its checksum");
        if (reader.position < reader.length || in.read() >= 0)
            throw ArchiveException.damaged("it goes on after its end");
        return tables;
    }

    private void checkMemory() {
        long heap = Runtime.getRuntime().maxMemory();
        if (length <= heap / HEAP_BYTES_PER_FILE_BYTE) return;
        throw new ArchiveException(String.format(
                Locale.ROOT,
                "this checkpoint of %,d MB is too large for the %,d MB that Java may use;"
                        + " raise the limit with -Xmx (for the carom command, in JAVA_OPTS)",
                length >> 20,
                heap >> 20));
    }

    private Table table() throws IOException {
        String name = name();
        int rows = count();
        Map<String, ColumnValues> columns = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            String column = name();
            if (columns.put(column, values(rows)) != null)
                throw ArchiveException.damaged(name + "." + column + " comes twice");
        }
        if (columns.isEmpty()) throw ArchiveException.damaged("the section " + name + " has no columns");
        return new Table(name, rows, columns);
    }

    private ColumnValues values(int rows) throws IOException {
        byte letter = take(1).get();
        if (letter == Texts.LETTER) return texts(rows);
        for (NumberType type : NumberType.values()) {
            if (letter == Numbers.letterOf(type)) return new Numbers(type, numbers(type, rows));
        }
        throw ArchiveException.damaged("a column has no known type, at byte " + position);
    }

    private IntToLongFunction numbers(NumberType type, int rows) throws IOException {
        List<ByteBuffer> pieces = new ArrayList<>();
        for (int left = rows; left > 0; left -= PIECE_ROWS) {
            pieces.add(take(Math.min(left, PIECE_ROWS) * Numbers.bytesOf(type)));
        }
        if (type == NumberType.INT) return row -> pieces.get(row / PIECE_ROWS).getInt(row % PIECE_ROWS * Integer.BYTES);
        return row -> pieces.get(row / PIECE_ROWS).getLong(row % PIECE_ROWS * Long.BYTES);
    }

    private ColumnValues texts(int rows) throws IOException {
        int count = count();
        if (count > rows) throw ArchiveException.damaged("a column has more texts than rows, at byte " + position);
        List<String> distinct = new ArrayList<>();
        while (distinct.size() < count) distinct.add(text());
        IntToLongFunction places = numbers(NumberType.INT, rows);
        if (IntStream.range(0, rows).mapToLong(places).anyMatch(place -> place < Texts.NONE || place >= count)) {
            throw ArchiveException.damaged("a row names no text");
        }
        return new Texts(row -> places.applyAsLong(row) < 0 ? null : distinct.get((int) places.applyAsLong(row)));
    }

    private String name() throws IOException {
        if (++names > MOST_NAMES) throw ArchiveException.damaged("it has over " + MOST_NAMES + " sections and columns");
        return text();
    }

    private String text() throws IOException {
        return new String(take(count()).array(), StandardCharsets.UTF_8);
    }

    private int count() throws IOException {
        int count = take(Integer.BYTES).getInt();
        if (count < 0) throw ArchiveException.damaged("a count is below zero, at byte " + position);
        return count;
    }

    private ByteBuffer take(int bytes) throws IOException {
        if (position + bytes > length) throw ArchiveException.damaged("it runs past its end, from byte " + position);
        byte[] got = in.readNBytes(bytes);
        position += got.length;
        if (got.length < bytes) {
            throw ArchiveException.cutShort(NumberText.count(position) + " of its " + NumberText.count(length));
        }
        checksum.update(got);
        return ByteBuffer.wrap(got).order(ByteOrder.LITTLE_ENDIAN);
    }
}
