package dev.carom.internal.util;

/** Scratch arrays that grow with room to spare, so that a varying count allocates nothing. Growing loses contents. */
public final class Scratch {
    /** Small counts vary by more than any fraction of themselves. */
    private static final int LEAST_SPARE = 64;

    private Scratch() {}

    /** The capacity to allocate for this need. */
    public static int above(int needed) {
        return Math.addExact(needed, needed / 4 + LEAST_SPARE);
    }

    public static byte[] fit(byte[] array, int needed) {
        return array.length >= needed ? array : new byte[above(needed)];
    }

    public static int[] fit(int[] array, int needed) {
        return array.length >= needed ? array : new int[above(needed)];
    }

    public static boolean[] fit(boolean[] array, int needed) {
        return array.length >= needed ? array : new boolean[above(needed)];
    }

    public static double[] fit(double[] array, int needed) {
        return array.length >= needed ? array : new double[above(needed)];
    }

    public static long[] fit(long[] array, int needed) {
        return array.length >= needed ? array : new long[above(needed)];
    }

    /** Room for so many records of {@code stride} floats each. */
    public static float[] fit(float[] array, int records, int stride) {
        return array.length / stride >= records ? array : new float[Math.multiplyExact(above(records), stride)];
    }

    /** So many arrays for a few numbers, each long enough to keep the next out of its cache line. */
    public static double[][] forThreads(int count) {
        return new double[count][16];
    }
}
