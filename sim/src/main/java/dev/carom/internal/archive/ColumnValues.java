package dev.carom.internal.archive;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One column of a table, as a function of the row. That lets a world's own columns be written with no copy. */
public sealed interface ColumnValues {
    /** The letter that stands for its type in a file. */
    byte type();

    /** The same values, which no longer follow what they were read from. */
    ColumnValues copy(int rows);

    record Doubles(IntToDoubleFunction at) implements ColumnValues {
        static final byte TYPE = 'd';

        public Doubles(double[] array) {
            this(row -> array[row]);
        }

        @Override
        public byte type() {
            return TYPE;
        }

        @Override
        public Doubles copy(int rows) {
            return new Doubles(IntStream.range(0, rows).mapToDouble(at).toArray());
        }
    }

    record Ints(IntUnaryOperator at) implements ColumnValues {
        static final byte TYPE = 'i';

        public Ints(int[] array) {
            this(row -> array[row]);
        }

        @Override
        public byte type() {
            return TYPE;
        }

        @Override
        public Ints copy(int rows) {
            return new Ints(IntStream.range(0, rows).map(at).toArray());
        }
    }

    record Longs(IntToLongFunction at) implements ColumnValues {
        static final byte TYPE = 'q';

        public Longs(long[] array) {
            this(row -> array[row]);
        }

        @Override
        public byte type() {
            return TYPE;
        }

        @Override
        public Longs copy(int rows) {
            return new Longs(IntStream.range(0, rows).mapToLong(at).toArray());
        }
    }

    /** In a file, each row is a place in a list of the distinct texts, or {@link #NONE}. */
    record Texts(IntFunction<@Nullable String> at) implements ColumnValues {
        static final int NONE = -1;
        static final byte TYPE = 's';

        @Override
        public byte type() {
            return TYPE;
        }

        @Override
        public Texts copy(int rows) {
            @Nullable String[] texts = new String[rows];
            for (int row = 0; row < rows; row++) texts[row] = at.apply(row);
            return new Texts(row -> texts[row]);
        }

        /** The distinct texts with their places, in the order of first use. */
        public Object2IntLinkedOpenHashMap<String> distinct(int rows) {
            Object2IntLinkedOpenHashMap<String> places = new Object2IntLinkedOpenHashMap<>();
            places.defaultReturnValue(NONE);
            for (int row = 0; row < rows; row++) {
                String text = at.apply(row);
                if (text != null) places.putIfAbsent(text, places.size());
            }
            return places;
        }
    }
}
