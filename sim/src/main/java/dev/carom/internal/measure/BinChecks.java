package dev.carom.internal.measure;

/** Checks what a histogram is asked for. */
public final class BinChecks {
    private static final int MAX_BINS = 10_000;

    private BinChecks() {}

    public static int checkCount(int bins) {
        if (bins >= 1 && bins <= MAX_BINS) return bins;
        throw new IllegalArgumentException("there must be from 1 to " + MAX_BINS + " bins, but there are " + bins);
    }

    public static double checkRange(String what, double range) {
        if (range > 0 && Double.isFinite(range)) return range;
        throw new IllegalArgumentException(what + " must be finite and above 0, but is " + range);
    }
}
