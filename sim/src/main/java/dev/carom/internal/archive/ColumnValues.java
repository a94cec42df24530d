package dev.carom.internal.archive;

import java.util.List;

/** One column of a table. Nobody changes its array once the table has it. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and a copy would double a large world's cost.
public sealed interface ColumnValues {
    /** The letter that stands for its type in a file. */
    byte type();

    record Doubles(double[] array) implements ColumnValues {
        static final byte TYPE = 'd';

        @Override
        public byte type() {
            return TYPE;
        }
    }

    record Ints(int[] array) implements ColumnValues {
        static final byte TYPE = 'i';

        @Override
        public byte type() {
            return TYPE;
        }
    }

    record Longs(long[] array) implements ColumnValues {
        static final byte TYPE = 'q';

        @Override
        public byte type() {
            return TYPE;
        }
    }

    /** Each row is a place in a list of distinct texts, or {@link #NONE}, so a name that many share is kept once. */
    record Texts(List<String> distinct, int[] array) implements ColumnValues {
        public static final int NONE = -1;
        static final byte TYPE = 's';

        @Override
        public byte type() {
            return TYPE;
        }
    }
}
