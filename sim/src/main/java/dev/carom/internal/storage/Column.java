package dev.carom.internal.storage;

import java.util.Arrays;

/**
 * One number for each ball, in slot order. The array is replaced when storage grows or is sorted.
 *
 * <p>A column sleeps until some ball needs a number other than the initial one. Asleep, it has no array and costs
 * nothing.
 */
public abstract sealed class Column {
    /** Whether it is part of the state's hash. */
    final boolean physical;

    private final Balls balls;
    private boolean allocated;

    private Column(Balls balls, boolean physical) {
        this.balls = balls;
        this.physical = physical;
    }

    public final boolean isAllocated() {
        return allocated;
    }

    /** Gives it an array, if it has none. */
    public final void allocate() {
        if (allocated) return;
        resize(balls.capacity());
        for (int slot = 0; slot < balls.count(); slot++) reset(slot);
        balls.allocated.add(this);
        allocated = true;
    }

    /** Gives every ball the initial number, and lets the array go. */
    public final void release() {
        if (!allocated) return;
        resize(0);
        balls.allocated.remove(this);
        allocated = false;
    }

    abstract int bytesPerBall();

    abstract void resize(int capacity);

    abstract void reset(int slot);

    abstract void copy(int from, int to);

    /** Zero if the ball has the initial number. */
    abstract long bits(int slot);

    /** The array itself, for copying in bulk. */
    abstract Object array();

    /** Writes these slots of the new order into the spare array of this column's type. */
    abstract void gather(int[] order, int from, int to, Spares spares);

    /** Swaps arrays with the spare that {@link #gather} filled. */
    abstract void adopt(Spares spares);

    /** An unused array of each type, as long as the columns. */
    static final class Spares {
        double[] doubles = {};
        int[] ints = {};
    }

    /** A column of doubles. */
    public static final class Doubles extends Column {
        /** Empty while it sleeps. */
        public double[] values = {};

        private final double initial;

        Doubles(Balls balls, boolean physical, double initial) {
            super(balls, physical);
            this.initial = initial;
        }

        /** Reads it, asleep or awake. */
        public double get(int slot) {
            return isAllocated() ? values[slot] : initial;
        }

        /** Writes it, and wakes it if that is needed. */
        public void set(int slot, double value) {
            if (value != initial) allocate();
            if (isAllocated()) values[slot] = value;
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
            values[slot] = initial;
        }

        @Override
        void copy(int from, int to) {
            values[to] = values[from];
        }

        @Override
        long bits(int slot) {
            // Adding zero turns -0 into 0.
            return Double.doubleToLongBits(values[slot] + 0.0) ^ Double.doubleToLongBits(initial);
        }

        @Override
        Object array() {
            return values;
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
        /** Empty while it sleeps. */
        public int[] values = {};

        private final int initial;

        Ints(Balls balls, boolean physical, int initial) {
            super(balls, physical);
            this.initial = initial;
        }

        /** Reads it, asleep or awake. */
        public int get(int slot) {
            return isAllocated() ? values[slot] : initial;
        }

        /** Writes it, and wakes it if that is needed. */
        public void set(int slot, int value) {
            if (value != initial) allocate();
            if (isAllocated()) values[slot] = value;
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
            return values[slot] ^ initial;
        }

        @Override
        Object array() {
            return values;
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
