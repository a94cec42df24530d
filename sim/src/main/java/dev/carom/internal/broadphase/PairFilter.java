package dev.carom.internal.broadphase;

import dev.carom.broadphase.PairBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tests candidate pairs of places, and proposes those that can touch.
 *
 * <p>A disc has only a few candidates, and a short loop of varying length costs more in its mispredicted exit than
 * in its tests. So short runs are queued without a branch, and tested later in one long loop.
 */
final class PairFilter implements RangeConsumer {
    /** The longest run that is queued. Three cells of a crowded grid seldom hold more. */
    static final int SHORT_RUN = 6;

    /** Enough pairs to amortise the exit of their loop, and few enough that their discs stay in the L1 cache. */
    private static final int BATCH = 512;

    private final SortedDiscs discs;
    private final long[] queue = new long[BATCH + SHORT_RUN];
    private int queued;
    private long tested;
    private int queryPlace;
    private @Nullable PairBuffer out;

    PairFilter(SortedDiscs discs) {
        this.discs = discs;
    }

    void begin(PairBuffer buffer) {
        out = buffer;
        queued = 0;
        tested = 0;
    }

    void add(int a, int b) {
        queue[queued++] = (long) a << 32 | b;
        if (queued >= BATCH) flush();
    }

    /** Adds the pairs of one place with each place of a run. */
    void add(int place, int from, int to) {
        if (to - from > SHORT_RUN) {
            testRun(place, from, to);
            return;
        }
        long first = (long) place << 32 | from;
        int at = queued;
        // Always the same number of writes: the next call overwrites the spare ones.
        for (int i = 0; i < SHORT_RUN; i++) queue[at + i] = first + i;
        queued = at + to - from;
        if (queued >= BATCH) flush();
    }

    /** Sets the place that {@link #accept} pairs its runs with. */
    void setQueryPlace(int place) {
        queryPlace = place;
    }

    @Override
    public void accept(int from, int to) {
        add(queryPlace, from, to);
    }

    /** Counts pairs that the index tested and rejected by itself. */
    void countRejected(int pairs) {
        tested += pairs;
    }

    void finish() {
        flush();
        Objects.requireNonNull(out).tested(tested);
    }

    private void testRun(int place, int from, int to) {
        for (int other = discs.firstTouching(place, from, to); other < to; ) {
            propose(place, other);
            other = discs.firstTouching(place, other + 1, to);
        }
        tested += to - from;
    }

    private void flush() {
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
