package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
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
 * <p><b>Blind spot.</b> Crowds that are wide both ways. In a square of n discs each overlaps some √n others on either
 * axis, and two lines that cross, one along each axis, take quadratic time.
 */
public final class SweepIndex implements Broadphase.Index {
    private final SweepAxis axis = new SweepAxis();
    private final SortedIntervals intervals = new SortedIntervals();
    private final SortedDiscs discs = new SortedDiscs();
    private final PairSieve pairSieve = new PairSieve(discs);
    private final BoxSieve boxSieve = new BoxSieve(discs);
    private int count;
    private boolean alongX;
    private float minAcross;
    private float maxAcross;

    // The swept interval on the other axis, for each place.
    private float[] middleAcross = {};
    private float[] reachAcross = {};

    @Override
    public void build(Paths paths) {
        count = paths.count();
        alongX = axis.prefersX(paths);
        discs.copy(paths, intervals.sort(paths, alongX));
        boxSieve.reserve(count);
        minAcross = (alongX ? paths.minY() : paths.minX()) - Swept.widest(paths);
        maxAcross = (alongX ? paths.maxY() : paths.maxX()) + Swept.widest(paths);
        measureAcross();
    }

    @Override
    public void pairs(PairBuffer out) {
        pairSieve.begin(out);
        for (int place = 0; place < count; place++) {
            if (intervals.overlapsMany(place)) {
                offerThoseAbreast(place, intervals.endOfOverlap(place));
            } else {
                pairSieve.offer(place, place + 1, place + 1 + intervals.shortOverlap(place));
            }
        }
        pairSieve.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxSieve.begin(minX, minY, maxX, maxY);
        intervals.search(alongX ? minX : minY, alongX ? maxX : maxY, boxSieve);
        boxSieve.finish(out);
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
        middleAcross = Headroom.fit(middleAcross, count, 1);
        reachAcross = Headroom.fit(reachAcross, count, 1);
        for (int place = 0; place < count; place++) {
            float halfTravel = 0.5f * (alongX ? discs.dy(place) : discs.dx(place));
            middleAcross[place] = (alongX ? discs.y(place) : discs.x(place)) + halfTravel;
            reachAcross[place] = discs.radius(place) + Math.abs(halfTravel);
        }
    }

    /** Most of a long run lies far off on the other axis, which two numbers are enough to tell. */
    private void offerThoseAbreast(int place, int end) {
        float middle = middleAcross[place];
        float reach = reachAcross[place];
        int rejected = end - place - 1;
        for (int other = place + 1; other < end; other++) {
            if (Math.abs(middleAcross[other] - middle) <= reachAcross[other] + reach) {
                pairSieve.offer(place, other);
                rejected--;
            }
        }
        pairSieve.countRejected(rejected);
    }
}
