package dev.carom.internal.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Reads what {@link ArchiveWriter} wrote. No count is trusted for allocation: an array grows only as its bytes come, so
 * a wrong count costs a few times the size of the file at most.
 */
public final class ArchiveReader {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Large enough that the copies of a growing array add up to little. */
    private static final int GROWTH = 4;

    /** The tables and then a world are made of the bytes, and the world takes more than twice as many again. */
    private static final int HEAP_BYTES_PER_FILE_BYTE = 2;

    /** Far more than a world has; each costs more memory than it has bytes. */
    private static final int MOST_NAMES = 1 << 16;

    private final InputStream in;
    private final long length;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32 checksum = new CRC32();
    private long position = ArchiveHeader.BYTES;
    private int names;

    /** Arrays of one type. */
    private interface Resizer<A> {
        A copyOf(A array, int length);
    }

    /** Copies the buffer into some of an array. */
    private interface Slice<A> {
        void get(A array, int from, int count);
    }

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
        return switch (take(1).get()) {
            case ColumnValues.Doubles.TYPE -> new ColumnValues.Doubles(doubles(rows));
            case ColumnValues.Ints.TYPE -> new ColumnValues.Ints(ints(rows));
            case ColumnValues.Longs.TYPE -> new ColumnValues.Longs(longs(rows));
            case ColumnValues.Texts.TYPE -> texts(rows);
            default -> throw ArchiveException.damaged("a column has no known type, at byte " + position);
        };
    }

    private double[] doubles(int rows) throws IOException {
        Slice<double[]> slice = (array, from, count) -> buffer.asDoubleBuffer().get(array, from, count);
        return array(new double[0], rows, Double.BYTES, Arrays::copyOf, slice);
    }

    private long[] longs(int rows) throws IOException {
        Slice<long[]> slice = (array, from, count) -> buffer.asLongBuffer().get(array, from, count);
        return array(new long[0], rows, Long.BYTES, Arrays::copyOf, slice);
    }

    private int[] ints(int rows) throws IOException {
        Slice<int[]> slice = (array, from, count) -> buffer.asIntBuffer().get(array, from, count);
        return array(new int[0], rows, Integer.BYTES, Arrays::copyOf, slice);
    }

    private ColumnValues texts(int rows) throws IOException {
        int count = count();
        if (count > rows) throw ArchiveException.damaged("a column has more texts than rows, at byte " + position);
        List<String> distinct = new ArrayList<>();
        while (distinct.size() < count) distinct.add(text());
        int[] places = ints(rows);
        for (int place : places) {
            if (place < ColumnValues.Texts.NONE || place >= count)
                throw ArchiveException.damaged("a row names no text");
        }
        return new ColumnValues.Texts(row -> places[row] == ColumnValues.Texts.NONE ? null : distinct.get(places[row]));
    }

    private String name() throws IOException {
        if (++names > MOST_NAMES) throw ArchiveException.damaged("it has over " + MOST_NAMES + " sections and columns");
        return text();
    }

    private String text() throws IOException {
        return new String(array(new byte[0], count(), 1, Arrays::copyOf, buffer::get), StandardCharsets.UTF_8);
    }

    private int count() throws IOException {
        int count = take(Integer.BYTES).getInt();
        if (count < 0) throw ArchiveException.damaged("a count is below zero, at byte " + position);
        return count;
    }

    private <A> A array(A empty, int size, int width, Resizer<A> resizer, Slice<A> slice) throws IOException {
        checkRoom((long) size * width);
        A array = empty;
        int capacity = 0;
        int done = 0;
        while (done < size) {
            int count = Math.min(size - done, BUFFER_BYTES / width);
            take(count * width);
            if (done + count > capacity) {
                capacity = (int) Math.min(size, GROWTH * position / width + count);
                array = resizer.copyOf(array, capacity);
            }
            slice.get(array, done, count);
            done += count;
        }
        return array;
    }

    private void checkRoom(long bytes) {
        if (position + bytes > length) throw ArchiveException.damaged("it runs past its end, from byte " + position);
    }

    /** Fills the buffer with just so many bytes. */
    private ByteBuffer take(int bytes) throws IOException {
        checkRoom(bytes);
        int got = in.readNBytes(buffer.array(), 0, bytes);
        position += got;
        if (got < bytes) {
            throw new ArchiveException(String.format(
                    Locale.ROOT,
                    "this checkpoint is cut short, after %,d of its %,d bytes; %s",
                    position,
                    length,
                    ArchiveException.REMEDY));
        }
        checksum.update(buffer.array(), 0, bytes);
        return buffer.clear().limit(bytes);
    }
}
