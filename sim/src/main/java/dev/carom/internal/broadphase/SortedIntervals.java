package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * The intervals that discs sweep on one axis, in the order of their starts. Both ends are rounded down to whole
 * <em>ticks</em>, which keeps every overlap and lets a radix sort do the ordering.
 *
 * <p>Two small tables serve searches. A directory leads from a tick to the intervals that start about there. And each
 * block of intervals links to the last earlier block that ends later, so that a search for long intervals that started
 * much earlier skips the short ones.
 */
final class SortedIntervals {
    /** Such rounding adds about a sixteenth to the candidates. Finer ticks take longer to sort. */
    private static final int TICKS_PER_DIAMETER = 8;

    /** A block is 16 intervals: testing fewer costs less than skipping them. */
    private static final int BLOCK_SHIFT = 4;

    /** A search may begin or end this many intervals beyond the exact bound, which is cheaper than finding it. */
    private static final int SEARCH_SLACK = 4;

    private final RadixSort sort = new RadixSort();
    private int count;
    private double origin;
    private double ticksPerUnit;
    private int lastTick;
    private int longest;
    private int[] starts = {};
    private int[] ends = {};
    private int[] endOfDisc = {};
    private int[] directory = {};
    private int directoryShift;
    private int[] blockEnd = {};
    private int[] skipLinks = {};

    /** Sorts the paths along one axis, and returns the disc at each place. */
    int[] sort(Paths paths, boolean alongX) {
        count = paths.count();
        double widest = SweptInterval.maxWidth(paths);
        origin = (alongX ? paths.minX() : paths.minY()) - 2 * widest;
        ticksPerUnit = TICKS_PER_DIAMETER / (double) SweptInterval.minDiameter(paths);
        lastTick = tick((alongX ? paths.maxX() : paths.maxY()) + 2 * widest);
        longest = (int) (widest * ticksPerUnit) + 1;
        measure(alongX ? paths.x() : paths.y(), alongX ? paths.dx() : paths.dy(), paths.radius());
        sort.sort(count, lastTick);
        arrange();
        fillDirectory();
        linkBlocks();
        return sort.order();
    }

    /** How many of the next {@link PairFilter#SHORT_RUN} intervals start within this one. */
    int shortOverlap(int place) {
        int beyond = ends[place] + 1;
        int overlap = 0;
        for (int i = 1; i <= PairFilter.SHORT_RUN; i++) overlap += (starts[place + i] - beyond) >>> 31;
        return overlap;
    }

    /** Whether more intervals start within this one than {@link #shortOverlap} can count. */
    boolean overlapsMany(int place) {
        return starts[place + PairFilter.SHORT_RUN + 1] <= ends[place];
    }

    /** A place from which on no interval starts within this one. */
    int endOfOverlap(int place) {
        return placeAbove(ends[place]);
    }

    /** Reports, once each, at least the intervals that overlap this one. */
    void search(float low, float high, RangeConsumer out) {
        int lowTick = Math.max(0, tick(low));
        int highTick = Math.min(lastTick, tick(high));
        if (lowTick > highTick) return;
        int from = placeBelow(Math.max(0, lowTick - longest));
        int to = placeAbove(highTick);
        if (to - from > 1 << BLOCK_SHIFT) {
            searchBlocks(lowTick, from, to, out);
        } else {
            out.accept(from, to);
        }
    }

    private void searchBlocks(int lowTick, int from, int to, RangeConsumer out) {
        int block = (to - 1) >> BLOCK_SHIFT;
        while (block >= from >> BLOCK_SHIFT) {
            if (blockEnd[block] < lowTick) {
                block = skipLinks[block];
            } else {
                out.accept(Math.max(from, block << BLOCK_SHIFT), Math.min(to, (block + 1) << BLOCK_SHIFT));
                block--;
            }
        }
    }

    int blocks() {
        return ((count - 1) >> BLOCK_SHIFT) + 1;
    }

    double blockLow(int block) {
        return origin + starts[block << BLOCK_SHIFT] / ticksPerUnit;
    }

    double blockHigh(int block) {
        return origin + (blockEnd[block] + 1) / ticksPerUnit;
    }

    private void measure(float[] start, float[] travel, float[] radius) {
        long[] keys = sort.keysFor(count);
        endOfDisc = Scratch.fit(endOfDisc, count);
        for (int disc = 0; disc < count; disc++) {
            keys[disc] = tick(SweptInterval.low(start[disc], travel[disc], radius[disc]));
            endOfDisc[disc] = tick(SweptInterval.high(start[disc], travel[disc], radius[disc]));
        }
    }

    private void arrange() {
        int padded = count + PairFilter.SHORT_RUN + 1;
        starts = Scratch.fit(starts, padded);
        ends = Scratch.fit(ends, count);
        long[] keys = sort.keys();
        int[] order = sort.order();
        for (int place = 0; place < count; place++) {
            starts[place] = (int) keys[place];
            ends[place] = endOfDisc[order[place]];
        }
        // These start beyond every end, so looking ahead needs no check.
        Arrays.fill(starts, count, padded, Integer.MAX_VALUE);
    }

    private void fillDirectory() {
        directoryShift = RadixSort.bitLength(lastTick / count);
        int entries = (lastTick >> directoryShift) + 2;
        directory = Scratch.fit(directory, count + 2);
        Arrays.fill(directory, 0, entries, 0);
        for (int place = 0; place < count; place++) directory[(starts[place] >> directoryShift) + 1] = place + 1;
        int furthest = 0;
        for (int entry = 0; entry < entries; entry++) {
            furthest = Math.max(furthest, directory[entry]);
            directory[entry] = furthest;
        }
    }

    private void linkBlocks() {
        blockEnd = Scratch.fit(blockEnd, blocks());
        skipLinks = Scratch.fit(skipLinks, blocks());
        for (int block = 0; block < blocks(); block++) {
            int end = 0;
            int to = Math.min(count, (block + 1) << BLOCK_SHIFT);
            for (int place = block << BLOCK_SHIFT; place < to; place++) end = Math.max(end, ends[place]);
            int further = block - 1;
            while (further >= 0 && blockEnd[further] <= end) further = skipLinks[further];
            blockEnd[block] = end;
            skipLinks[block] = further;
        }
    }

    /** A place before which every interval starts below this tick. */
    private int placeBelow(int tick) {
        int from = directory[tick >> directoryShift];
        int to = directory[(tick >> directoryShift) + 1];
        while (to - from > SEARCH_SLACK) {
            int middle = (from + to) >>> 1;
            if (starts[middle] < tick) from = middle;
            else to = middle;
        }
        return from;
    }

    /** A place from which on every interval starts above this tick. */
    private int placeAbove(int tick) {
        int from = directory[tick >> directoryShift];
        int to = directory[(tick >> directoryShift) + 1];
        while (to - from > SEARCH_SLACK) {
            int middle = (from + to) >>> 1;
            if (starts[middle] <= tick) from = middle;
            else to = middle;
        }
        return to;
    }

    private int tick(double position) {
        return (int) ((position - origin) * ticksPerUnit);
    }
}
