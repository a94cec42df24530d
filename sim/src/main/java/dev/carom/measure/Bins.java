package dev.carom.measure;

/** Checks what a histogram is asked for. */
final class Bins {
    private static final int MOST = 10_000;

    private Bins() {}

    static int checkCount(int bins) {
        if (bins >= 1 && bins <= MOST) return bins;
        throw new IllegalArgumentException("there must be from 1 to " + MOST + " bins, but there are " + bins);
    }

    static double checkRange(String what, double range) {
        if (range > 0 && Double.isFinite(range)) return range;
        throw new IllegalArgumentException(what + " must be finite and above 0, but is " + range);
    }
}
