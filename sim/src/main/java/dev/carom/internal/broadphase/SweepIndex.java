package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Sort and sweep, for long and thin worlds.
 *
 * <p>Each build picks the axis on which fewer discs overlap, and sorts the discs by where their swept intervals start
 * on it. A disc is then tested against those that start within its interval, which follow it directly.
 *
 * <p><b>Cost.</b> A radix sort, linear in the discs, and then a test for each pair that overlaps on the axis. Memory is
 * linear. Neither mixed sizes nor empty space matter.
 *
 * <p><b>Worst case.</b> Discs spread along both axes. In a square of n discs each overlaps some √n others on either
 * axis, and two lines that cross, one along each axis, take quadratic time.
 */
public final class SweepIndex implements Broadphase.Index {
    private final SweepAxis axis = new SweepAxis();
    private final SortedIntervals intervals = new SortedIntervals();
    private final SortedDiscs discs = new SortedDiscs();
    private final PairFilter pairFilter = new PairFilter(discs);
    private final BoxFilter boxFilter = new BoxFilter(discs);
    private final RangeConsumer crossAxisFilter = this::acceptOverlappingAcross;
    private int count;
    private boolean alongX;
    private float minAcross;
    private float maxAcross;

    // The swept interval on the other axis, for each place.
    private float[] lowAcross = {};
    private float[] highAcross = {};

    // The box of the present query, on the other axis.
    private float queryLow;
    private float queryHigh;

    @Override
    public void build(Paths paths) {
        count = paths.count();
        alongX = axis.prefersX(paths);
        discs.copy(paths, intervals.sort(paths, alongX));
        boxFilter.reserve(count);
        minAcross = (alongX ? paths.minY() : paths.minX()) - SweptInterval.maxWidth(paths);
        maxAcross = (alongX ? paths.maxY() : paths.maxX()) + SweptInterval.maxWidth(paths);
        measureAcross();
    }

    @Override
    public void pairs(PairBuffer out) {
        pairFilter.begin(out);
        for (int place = 0; place < count; place++) {
            if (intervals.overlapsMany(place)) {
                addPairsOverlappingAcross(place, intervals.endOfOverlap(place));
            } else {
                pairFilter.add(place, place + 1, place + 1 + intervals.shortOverlap(place));
            }
        }
        pairFilter.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxFilter.begin(minX, minY, maxX, maxY);
        queryLow = alongX ? minY : minX;
        queryHigh = alongX ? maxY : maxX;
        intervals.search(alongX ? minX : minY, alongX ? maxX : maxY, crossAxisFilter);
        boxFilter.finish(out);
    }

    /** Draws a slab across the axis for each block of consecutive discs. */
    @Override
    public void outline(Broadphase.Outline out) {
        for (int block = 0; block < intervals.blocks(); block++) {
            if (alongX) {
                out.box(intervals.blockLow(block), minAcross, intervals.blockHigh(block), maxAcross);
            } else {
                out.box(minAcross, intervals.blockLow(block), maxAcross, intervals.blockHigh(block));
            }
        }
    }

    private void measureAcross() {
        lowAcross = Scratch.fit(lowAcross, count, 1);
        highAcross = Scratch.fit(highAcross, count, 1);
        for (int place = 0; place < count; place++) {
            float start = alongX ? discs.y(place) : discs.x(place);
            float travel = alongX ? discs.dy(place) : discs.dx(place);
            lowAcross[place] = SweptInterval.low(start, travel, discs.radius(place));
            highAcross[place] = SweptInterval.high(start, travel, discs.radius(place));
        }
    }

    private void addPairsOverlappingAcross(int place, int end) {
        float low = lowAcross[place];
        float high = highAcross[place];
        int rejected = end - place - 1;
        for (int other = nextOverlappingAcross(place + 1, end, low, high);
                other < end;
                other = nextOverlappingAcross(other + 1, end, low, high)) {
            pairFilter.add(place, other);
            rejected--;
        }
        pairFilter.countRejected(rejected);
    }

    private void acceptOverlappingAcross(int from, int to) {
        if (to - from <= BoxFilter.SHORT_RUN) {
            boxFilter.accept(from, to);
            return;
        }
        for (int place = nextOverlappingAcross(from, to, queryLow, queryHigh);
                place < to;
                place = nextOverlappingAcross(place + 1, to, queryLow, queryHigh)) {
            boxFilter.take(place);
        }
    }

    /** Skips the places that are clear of an interval on the other axis, as most of a long run are. */
    private int nextOverlappingAcross(int from, int to, float low, float high) {
        int place = from;
        // Above or below is unpredictable, so one branch on the product is far cheaper than one on each factor.
        while (place < to && (highAcross[place] - low) * (high - lowAcross[place]) < 0) place++;
        return place;
    }
}
