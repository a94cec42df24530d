package dev.carom.internal.broadphase;

import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;

/**
 * Turns the bits of the grid's sweeps into pairs, and proposes those whose paths can touch.
 *
 * <p>Few discs have a hit, and half of the hits pass, so no loop here branches on either. One loop tests and the next
 * keeps, since a store whose place waits for a long sum holds up the loads after it.
 */
final class GridPairs {
    /** Enough that the loops' ends cost little, and few enough to stay in the first-level cache. */
    private static final int BATCH = 512;

    private int[] listed = {};
    private int[] firsts = {};
    private int[] seconds = {};
    private int[] passes = {};
    private int count;

    /** For strips of at most this many places. */
    void begin(int places) {
        listed = Scratch.fit(listed, places + BATCH);
        firsts = Scratch.fit(firsts, places + BATCH);
        seconds = Scratch.fit(seconds, places + BATCH);
        passes = Scratch.fit(passes, places + BATCH);
        count = 0;
    }

    /** Takes the hits of a sweep of one strip: the first of each disc, then the second of each, and so on. */
    void add(GridKernel kernel, int from, int to, int firstOffset, Paths paths, PairBuffer out) {
        int[] hits = kernel.hits;
        int left = kernel.list(hits, -1, to - from, listed);
        while (left > 0) {
            int end = count;
            int more = 0;
            for (int i = 0; i < left; i++) {
                int a = from + listed[i];
                int bits = hits[a - from];
                int b = a + firstOffset + Integer.numberOfTrailingZeros(bits);
                if (b >= to) continue;
                firsts[end] = kernel.disc(a);
                seconds[end] = kernel.disc(b);
                end += 1 - kernel.areRepeated(a, b);
                bits &= bits - 1;
                hits[a - from] = bits;
                listed[more] = a - from;
                more += (bits | -bits) >>> 31;
            }
            left = more;
            count = end;
            if (count >= BATCH) flush(paths, out);
        }
    }

    void flush(Paths paths, PairBuffer out) {
        if (paths.maxTravel() > 0 && !(out instanceof BulkPairBuffer own && own.testsPaths())) keepTouching(paths);
        if (out instanceof BulkPairBuffer bulk) bulk.addAll(firsts, seconds, count);
        else for (int i = 0; i < count; i++) out.add(firsts[i], seconds[i]);
        count = 0;
    }

    private void keepTouching(Paths paths) {
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        float[] radius = paths.radius();
        float diameter = paths.haveOneRadius() ? 2 * paths.maxRadius() : 0;
        for (int i = 0; i < count; i++) {
            int a = firsts[i];
            int b = seconds[i];
            float apartX = x[b] - x[a];
            float apartY = y[b] - y[a];
            float reach = diameter > 0 ? diameter : radius[a] + radius[b];
            float slope = apartX * (dx[b] - dx[a]) + apartY * (dy[b] - dy[a]);
            // The test of Paths.canTouch, as a sign.
            float gap = apartX * apartX + apartY * apartY + (slope - Math.abs(slope)) - reach * reach;
            passes[i] = Float.floatToRawIntBits(gap) >>> 31;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int pass = passes[i];
            firsts[kept] = firsts[i];
            seconds[kept] = seconds[i];
            kept += pass;
        }
        count = kept;
    }
}
