package dev.carom.viewer;

import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * A faster way to add a crowd to a {@link Field}. It counts in whole numbers, two channels to a long, which halves the
 * sums that each ball changes.
 */
final class Tally {
    /** The count for the heaviest weight. A ball a thousandth as heavy still has some for each of its cells. */
    private static final int HEAVIEST = 1 << 16;

    /** Under this count of weight, one more ball cannot make a colour overflow its 32 bits. */
    private static final long FULL = 1 << 23;

    private static final int FRACTION_BITS = 8;
    private static final int FRACTION = (1 << FRACTION_BITS) - 1;
    private static final long LOW = 0xffffffffL;

    private final Field field;

    /** For each cell, red over weight and then blue over green. All zero between frames. */
    private long[] counts = {};

    private double countsAWeight;

    /** These take a place in the world straight to fractions of a cell. */
    private double centerX;

    private double centerY;
    private double middleAcross;
    private double middleDown;
    private double scale;

    Tally(Field field) {
        this.field = field;
    }

    /** Call it after the field's own {@code begin}. No weight will be above this one. */
    void begin(Camera camera, double heaviest) {
        counts = LongArrays.ensureCapacity(counts, 2 * field.columns * field.rows, 0);
        countsAWeight = HEAVIEST / heaviest;
        centerX = camera.centerX();
        centerY = camera.centerY();
        middleAcross = field.toCells(0.5 * camera.width()) * (FRACTION + 1);
        middleDown = field.toCells(0.5 * camera.height()) * (FRACTION + 1);
        scale = camera.scale() * (field.toCells(1) - field.toCells(0)) * (FRACTION + 1);
    }

    /** The place is the world's. Returns the nearest cell's {@link Field#index}, or {@link Field#OUTSIDE}. */
    int add(double x, double y, double weight, int color) {
        // A place far outside stays outside, since a cast stops at the ends of an int.
        int across = (int) ((x - centerX) * scale + middleAcross);
        int down = (int) ((centerY - y) * scale + middleDown);
        if (!field.touch(across >> FRACTION_BITS, down >> FRACTION_BITS)) return Field.OUTSIDE;
        long whole = (int) (weight * countsAWeight) + 1L;
        long lower = (whole * (down & FRACTION)) >> FRACTION_BITS;
        long first = (long) (color >> 16 & 0xff) << Integer.SIZE | 1;
        long second = (long) (color & 0xff) << Integer.SIZE | (color >> 8 & 0xff);
        int cell = (down >> FRACTION_BITS) * field.columns + (across >> FRACTION_BITS);
        share(cell, whole - lower, across & FRACTION, first, second);
        share(cell + field.columns, lower, across & FRACTION, first, second);
        return field.index((across + FRACTION / 2) >> FRACTION_BITS, (down + FRACTION / 2) >> FRACTION_BITS);
    }

    /** Between a cell and the next. */
    private void share(int cell, long count, int fraction, long first, long second) {
        long right = (count * fraction) >> FRACTION_BITS;
        long here = counts[2 * cell] + (count - right) * first;
        long next = counts[2 * cell + 2] + right * first;
        counts[2 * cell + 3] += right * second;
        counts[2 * cell + 2] = next;
        counts[2 * cell + 1] += (count - right) * second;
        counts[2 * cell] = here;
        if (((here | next) & FULL) != 0) handOver(cell, cell + 2);
    }

    /** Moves what was counted to the field. */
    void finish() {
        for (int row = field.firstRow; row <= field.lastRow; row++) {
            handOver(row * field.columns + field.firstColumn, row * field.columns + field.lastColumn + 1);
        }
    }

    private void handOver(int fromCell, int toCell) {
        float[] sums = field.sums;
        float unit = (float) (1 / countsAWeight);
        for (int cell = fromCell; cell < toCell; cell++) {
            long first = counts[2 * cell];
            long second = counts[2 * cell + 1];
            sums[Field.CHANNELS * cell] += unit * (float) (first & LOW);
            sums[Field.CHANNELS * cell + 1] += unit * (float) (first >>> Integer.SIZE);
            sums[Field.CHANNELS * cell + 2] += unit * (float) (second & LOW);
            sums[Field.CHANNELS * cell + 3] += unit * (float) (second >>> Integer.SIZE);
            counts[2 * cell] = 0;
            counts[2 * cell + 1] = 0;
        }
    }
}
