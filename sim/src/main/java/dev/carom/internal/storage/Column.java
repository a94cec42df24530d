package dev.carom.internal.storage;

import java.util.Arrays;

/** One number for each ball, in slot order. The array is replaced when storage grows or is sorted. */
public abstract sealed class Column {
    /** Whether it is part of the state's hash. */
    final boolean physical;

    private Column(boolean physical) {
        this.physical = physical;
    }

    abstract int bytesPerBall();

    abstract void resize(int capacity);

    abstract void reset(int slot);

    abstract void copy(int from, int to);

    abstract long bits(int slot);

    /** Writes these slots of the new order into the spare array of this column's type. */
    abstract void gather(int[] order, int from, int to, Spares spares);

    /** Swaps arrays with the spare that {@link #gather} filled. */
    abstract void adopt(Spares spares);

    /** An unused array of each type, as long as the columns. */
    static final class Spares {
        double[] doubles = {};
        int[] ints = {};
    }

    /** A column of doubles, which start at zero. */
    public static final class Doubles extends Column {
        public double[] values = {};

        public Doubles(boolean physical) {
            super(physical);
        }

        @Override
        int bytesPerBall() {
            return Double.BYTES;
        }

        @Override
        void resize(int capacity) {
            values = Arrays.copyOf(values, capacity);
        }

        @Override
        void reset(int slot) {
            values[slot] = 0;
        }

        @Override
        void copy(int from, int to) {
            values[to] = values[from];
        }

        @Override
        long bits(int slot) {
            // Adding zero turns -0 into 0.
            return Double.doubleToLongBits(values[slot] + 0.0);
        }

        @Override
        void gather(int[] order, int from, int to, Spares spares) {
            double[] sorted = spares.doubles;
            for (int slot = from; slot < to; slot++) sorted[slot] = values[order[slot]];
        }

        @Override
        void adopt(Spares spares) {
            double[] old = values;
            values = spares.doubles;
            spares.doubles = old;
        }
    }

    /** A column of ints. */
    public static final class Ints extends Column {
        public int[] values = {};

        private final int initial;

        public Ints(boolean physical, int initial) {
            super(physical);
            this.initial = initial;
        }

        @Override
        int bytesPerBall() {
            return Integer.BYTES;
        }

        @Override
        void resize(int capacity) {
            values = Arrays.copyOf(values, capacity);
        }

        @Override
        void reset(int slot) {
            values[slot] = initial;
        }

        @Override
        void copy(int from, int to) {
            values[to] = values[from];
        }

        @Override
        long bits(int slot) {
            return values[slot];
        }

        @Override
        void gather(int[] order, int from, int to, Spares spares) {
            int[] sorted = spares.ints;
            for (int slot = from; slot < to; slot++) sorted[slot] = values[order[slot]];
        }

        @Override
        void adopt(Spares spares) {
            int[] old = values;
            values = spares.ints;
            spares.ints = old;
        }
    }
}
