package dev.carom.internal.archive;

import dev.carom.internal.util.FieldVisitor.NumberType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One column of a table, as a function of the row. That lets a world's own columns be written with no copy. */
public sealed interface ColumnValues {
    /** The letter that stands for its type in a file. */
    byte letter();

    /** The same values, which no longer follow what they were read from. */
    ColumnValues copy(int rows);

    static Numbers doubles(IntToDoubleFunction at) {
        return new Numbers(NumberType.DOUBLE, row -> Double.doubleToRawLongBits(at.applyAsDouble(row)));
    }

    static Numbers ints(IntToLongFunction at) {
        return new Numbers(NumberType.INT, at);
    }

    /** A double is given as its bits. */
    record Numbers(NumberType type, IntToLongFunction bits) implements ColumnValues {
        static byte letterOf(NumberType type) {
            return switch (type) {
                case DOUBLE -> 'd';
                case INT -> 'i';
                case LONG -> 'q';
            };
        }

        static int bytesOf(NumberType type) {
            return type == NumberType.INT ? Integer.BYTES : Long.BYTES;
        }

        public double at(int row) {
            long value = bits.applyAsLong(row);
            return type == NumberType.DOUBLE ? Double.longBitsToDouble(value) : (double) value;
        }

        @Override
        public byte letter() {
            return letterOf(type);
        }

        @Override
        public Numbers copy(int rows) {
            LongStream all = IntStream.range(0, rows).mapToLong(bits);
            if (type == NumberType.INT)
                return ints(IntArrayList.wrap(all.mapToInt(Math::toIntExact).toArray())::getInt);
            return new Numbers(type, LongArrayList.wrap(all.toArray())::getLong);
        }
    }

    /** In a file, each row is a place in a list of the distinct texts, or {@link #NONE}. */
    record Texts(IntFunction<@Nullable String> at) implements ColumnValues {
        static final int NONE = -1;
        static final byte LETTER = 's';

        @Override
        public byte letter() {
            return LETTER;
        }

        @Override
        public Texts copy(int rows) {
            return new Texts(IntStream.range(0, rows).mapToObj(at).toList()::get);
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
