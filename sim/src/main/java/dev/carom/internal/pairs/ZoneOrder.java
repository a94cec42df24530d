package dev.carom.internal.pairs;

import static dev.carom.internal.pairs.FoundPairs.FIELDS;
import static dev.carom.internal.pairs.FoundPairs.FIRST;
import static dev.carom.internal.pairs.FoundPairs.RANK;
import static dev.carom.internal.pairs.FoundPairs.SECOND;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * Orders the pairs of one zone of a {@link PairSchedule}. A pair that reaches out of the zone is deferred to the next
 * phase, and so is each pair that must wait for a deferred one. No other zone need be asked.
 */
final class ZoneOrder {
    /** Ranks are sorted in at least two passes, whose counters fit in the first-level cache. */
    private static final int WIDEST_DIGIT = PairSchedule.RANK_BITS / 2;

    private static final int NARROW_DIGIT = PairSchedule.RANK_BITS / 4;
    private static final int FEW = 1000;

    /** Room is made for so many at a time, so that no zone holds room for the pairs of all. */
    private static final int BATCH = 4096;

    private final PairSchedule.Keys keys;
    private final int runBits;
    private final int[] counters = new int[1 << WIDEST_DIGIT];

    private int[] pairs = {};
    private int from;
    private int length;

    /** For each pair with a body in the zone: its rank in the high half, and where it begins in the low half. */
    private long[] ranked = {};

    private long[] spare = {};
    private int count;

    /** The run in which each pair is taken, and the latest of each body. The last body stands for all outside. */
    private int[] runs = {};

    private int[] lastRuns = {};
    private int[] runStarts = {};

    /** Where each pair begins: first those that are taken here, in order, and then those that are deferred. */
    int[] order = {};

    int taken;
    int end;

    ZoneOrder(PairSchedule.Keys keys, int runBits) {
        this.keys = keys;
        this.runBits = runBits;
    }

    /** Starts on a range of slots. */
    void begin(int[] allPairs, int fromSlot, int toSlot) {
        pairs = allPairs;
        from = fromSlot;
        length = toSlot - fromSlot;
        count = 0;
    }

    /** Takes those of the first pairs that have a body in the zone. */
    void offer(int many) {
        for (int first = 0; first < many; first += BATCH) {
            int last = Math.min(many, first + BATCH);
            makeRoom(last - first);
            int place = count;
            for (int at = FIELDS * first; at < FIELDS * last; at += FIELDS) place = offer(at, place);
            count = place;
        }
    }

    /** The same for the pairs that another zone has deferred. */
    void offer(ZoneOrder earlier) {
        makeRoom(earlier.end - earlier.taken);
        for (int i = earlier.taken; i < earlier.end; i++) count = offer(earlier.order[i], count);
    }

    private void makeRoom(int more) {
        if (count + more > ranked.length) ranked = Arrays.copyOf(ranked, Scratch.above(count + more));
    }

    private int offer(int at, int place) {
        ranked[place] = (long) pairs[at + RANK] << Integer.SIZE | at;
        return place + ((Math.min(local(pairs[at + FIRST]), local(pairs[at + SECOND])) - length) >>> 31);
    }

    /** A slot's place in the zone, or the zone's length. */
    private int local(int slot) {
        return Math.min((slot - from) & Integer.MAX_VALUE, length);
    }

    void finish() {
        taken = 0;
        end = 0;
        if (count == 0) return;
        spare = Scratch.fit(spare, ranked.length);
        int bits = count < FEW ? NARROW_DIGIT : WIDEST_DIGIT;
        for (int shift = 0; shift < PairSchedule.RANK_BITS; shift += bits) sort(Integer.SIZE + shift, (1 << bits) - 1);
        breakTies();
        int deferred = (length >> runBits) + 1;
        assignRuns(deferred);
        for (int run = 0; run <= deferred; run++) runStarts[run + 1] += runStarts[run];
        taken = runStarts[deferred];
        end = runStarts[deferred + 1];
        order = Scratch.fit(order, count);
        for (int i = 0; i < count; i++) order[runStarts[runs[i]]++] = (int) ranked[i];
    }

    /** One pass of a radix sort. */
    private void sort(int shift, int mask) {
        long[] source = ranked;
        long[] target = spare;
        Arrays.fill(counters, 0, mask + 1, 0);
        for (int i = 0; i < count; i++) counters[(int) (source[i] >>> shift) & mask]++;
        for (int digit = 0, total = 0; digit <= mask; digit++) {
            total += counters[digit];
            counters[digit] = total - counters[digit];
        }
        for (int i = 0; i < count; i++) target[counters[(int) (source[i] >>> shift) & mask]++] = source[i];
        ranked = target;
        spare = source;
    }

    private void breakTies() {
        for (int i = 1; i < count; i++) {
            long pair = ranked[i];
            int at = i;
            for (; at > 0 && (ranked[at - 1] ^ pair) >>> Integer.SIZE == 0 && follows(ranked[at - 1], pair); at--)
                ranked[at] = ranked[at - 1];
            ranked[at] = pair;
        }
    }

    private boolean follows(long pair, long other) {
        int sign = Long.compare(key((int) pair), key((int) other));
        return sign == 0 ? pair > other : sign > 0;
    }

    private long key(int at) {
        return keys.of(pairs[at + FIRST], pairs[at + SECOND]);
    }

    /** Gives each pair the first run that is not before either body's own, nor before an earlier pair of either. */
    private void assignRuns(int deferred) {
        runs = Scratch.fit(runs, count);
        runStarts = Scratch.fit(runStarts, deferred + 3);
        lastRuns = Scratch.fit(lastRuns, length + 1);
        Arrays.fill(runStarts, 0, deferred + 3, 0);
        Arrays.fill(lastRuns, 0, length, 0);
        lastRuns[length] = deferred;
        // Short loops, since a store whose place is known late holds up the loads after it.
        for (int i = 0; i < count; i++)
            spare[i] = (long) local(pairs[(int) ranked[i] + FIRST]) << Integer.SIZE
                    | local(pairs[(int) ranked[i] + SECOND]);
        for (int i = 0; i < count; i++) {
            int a = (int) (spare[i] >>> Integer.SIZE);
            int b = (int) spare[i];
            int run = Math.max(Math.max(lastRuns[a], lastRuns[b]), Math.max(a, b) >> runBits);
            lastRuns[a] = run;
            lastRuns[b] = run;
            // Of the two zones that see a pair, that of its first body defers it, and the other drops it.
            runs[i] = run + ((length - 1 - a) >>> 31);
        }
        for (int i = 0; i < count; i++) runStarts[runs[i] + 1]++;
    }
}
