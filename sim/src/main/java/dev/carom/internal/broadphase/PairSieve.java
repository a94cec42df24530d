package dev.carom.internal.broadphase;

import dev.carom.broadphase.PairBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tests candidate pairs of places, and proposes those that can touch.
 *
 * <p>A disc has only a few candidates, and a loop over an unforeseeable few costs more in its mispredicted end than in
 * its tests. So short runs are queued without a branch, and tested later in one long loop.
 */
final class PairSieve implements Runs {
    /** The longest run that is queued. Three cells of a crowded grid seldom hold more. */
    static final int SHORT_RUN = 6;

    /** Enough pairs to hide the end of their loop, and few enough that their discs are still in the nearest cache. */
    private static final int BATCH = 512;

    private final SortedDiscs discs;
    private final long[] queue = new long[BATCH + SHORT_RUN];
    private int queued;
    private long tested;
    private int subject;
    private @Nullable PairBuffer out;

    PairSieve(SortedDiscs discs) {
        this.discs = discs;
    }

    void begin(PairBuffer buffer) {
        out = buffer;
        queued = 0;
        tested = 0;
    }

    void offer(int a, int b) {
        queue[queued++] = (long) a << 32 | b;
        if (queued >= BATCH) drain();
    }

    /** Offers one place with each of a run. */
    void offer(int place, int from, int to) {
        if (to - from > SHORT_RUN) {
            testRun(place, from, to);
            return;
        }
        long first = (long) place << 32 | from;
        int at = queued;
        // Always the same number of writes: the next offer overwrites the spare ones.
        for (int i = 0; i < SHORT_RUN; i++) queue[at + i] = first + i;
        queued = at + to - from;
        if (queued >= BATCH) drain();
    }

    /** Sets the place that {@link #take} pairs its runs with. */
    void pairWith(int place) {
        subject = place;
    }

    @Override
    public void take(int from, int to) {
        offer(subject, from, to);
    }

    /** Counts pairs that the index looked at and turned down by itself. */
    void countRejected(int pairs) {
        tested += pairs;
    }

    void finish() {
        drain();
        Objects.requireNonNull(out).tested(tested);
    }

    private void testRun(int place, int from, int to) {
        for (int other = from; other < to; other++) {
            if (discs.canTouch(place, other)) propose(place, other);
        }
        tested += to - from;
    }

    private void drain() {
        int count = queued;
        for (int i = 0; i < count; i++) {
            int a = (int) (queue[i] >>> 32);
            int b = (int) queue[i];
            if (discs.canTouch(a, b)) propose(a, b);
        }
        tested += count;
        queued = 0;
    }

    private void propose(int a, int b) {
        Objects.requireNonNull(out).add(discs.disc(a), discs.disc(b));
    }
}
