package dev.carom.internal.pairs;

import static dev.carom.internal.pairs.FoundPairs.FIELDS;
import static dev.carom.internal.pairs.FoundPairs.FIRST;

import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.SplitMix64;
import java.util.Arrays;

/**
 * Puts pairs of bodies in an order that threads can share, and runs passes over them in it.
 *
 * <p>Each pair has a <em>rank</em>, such as a hash of its two ids. A pass gives the bits that one thread would get by
 * taking the pairs in order of rank, because the pairs of each body stay in that order. So neither threads nor slots
 * show in the result, and nor do pairs that are listed and then passed over.
 *
 * <p>The slots are cut into a zone for each thread. A pair within a zone is in the first phase, unless it must wait for
 * one that is not. The rest lie along the borders, and get a second phase whose zones are shifted by half; what is
 * still left goes last, on one thread. Within a zone, pairs are taken a run of slots at a time, for the cache.
 */
public final class PairSchedule {
    public static final int RANK_BITS = 24;

    private static final int PHASES = 3;

    /** So many cost less to fetch from other cores than the threads take to meet. */
    private static final int FEW_PAIRS = 8;

    /** One pair in so many is counted, to cut the zones. */
    private static final int SAMPLE = 7;

    /** Orders the pairs that have one rank. Those with one key too stay in the order given. */
    @FunctionalInterface
    public interface Keys {
        long of(int firstSlot, int secondSlot);
    }

    /** Work on the pairs of one part, which lie between two places in the order. */
    @FunctionalInterface
    public interface Pass {
        void apply(int part, int from, int to);
    }

    private final Workers workers;
    private final int runBits;
    private final int smallestShare;
    private final Workers.Job doPart = (worker, part) -> doPart(this.firstPart + part);
    private final Workers.Job orderPart = (worker, part) -> orderPart(this.firstPart + part);
    private final int[] phaseStarts = new int[PHASES + 1];
    private final boolean[] shared = new boolean[PHASES];

    /** For each part: its zone's order, its first slot, and where its pairs begin in the whole order. */
    private final ZoneOrder[] zones;

    private final int[] firstSlots;
    private final int[] partStarts;
    private Pass pass = (part, from, to) -> {};
    private int phase;
    private int firstPart;
    private int[] weights = {};
    private int[] pairs = {};
    private int slots;

    /** How many pairs the phase that is being arranged may choose from. */
    private int left;

    /**
     * @param runBits two to this power is how many slots are taken at a time
     * @param smallestShare fewer pairs cost more to hand to another thread than to do
     */
    public PairSchedule(Workers workers, Keys keys, int runBits, int smallestShare) {
        this.runBits = runBits;
        this.smallestShare = smallestShare;
        this.workers = workers;
        zones = new ZoneOrder[mostParts()];
        Arrays.setAll(zones, part -> new ZoneOrder(keys, runBits));
        firstSlots = new int[mostParts()];
        partStarts = new int[mostParts() + 1];
    }

    /** However the pairs are arranged, {@link #parts} is no more. */
    public int mostParts() {
        return 2 * workers.count() + 2;
    }

    public static int rank(long key) {
        return (int) (SplitMix64.scramble(key) >>> (Long.SIZE - RANK_BITS));
    }

    /**
     * Takes so many pairs, with the fields of {@link FoundPairs}.
     *
     * @param owners how many threads have equal shares of the slots in other passes, or one. Pairs that are too few to
     *     keep so many busy go with their slots, since fetching those from another core's cache costs more.
     */
    public void arrange(int[] all, int count, int slotCount, int owners) {
        pairs = all;
        slots = slotCount;
        left = count;
        int threads = Math.max(1, Math.min(workers.count(), count / smallestShare));
        cutZones(Math.max(threads, owners), owners > threads);
        for (phase = 0; phase < PHASES; phase++) {
            firstPart = phaseStarts[phase];
            if (left >= 2 * smallestShare) workers.run(phaseStarts[phase + 1] - firstPart, orderPart);
            else for (int part = firstPart; part < phaseStarts[phase + 1]; part++) orderPart(part);
            int largest = 0;
            for (int part = firstPart; part < phaseStarts[phase + 1]; part++) {
                partStarts[part + 1] = partStarts[part] + zones[part].taken;
                largest = Math.max(largest, zones[part].taken);
            }
            int taken = partStarts[phaseStarts[phase + 1]] - partStarts[firstPart];
            shared[phase] = taken - largest > (owners > threads ? FEW_PAIRS : smallestShare / 4);
            left -= taken;
        }
    }

    /** Gives each zone of the first phase about the same weight. Those of the second begin in the middles of those. */
    private void cutZones(int threads, boolean bySlots) {
        phaseStarts[1] = threads;
        phaseStarts[2] = 2 * threads + 1;
        phaseStarts[3] = 2 * threads + 2;
        Arrays.fill(firstSlots, 0);
        int runs = threads == 1 ? 0 : (slots >> runBits) + 1;
        weights = Scratch.fit(weights, runs);
        Arrays.fill(weights, 0, runs, bySlots ? 1 : 0);
        for (int at = 0; runs > 0 && !bySlots && at < FIELDS * left; at += FIELDS * SAMPLE)
            weights[pairs[at + FIRST] >> runBits]++;
        long total = 0;
        for (int run = 0; run < runs; run++) total += weights[run];
        long before = 0;
        for (int half = 1, run = 0; half < 2 * threads; half++) {
            while (run < runs && (2 * before + weights[run]) * threads < half * total) before += weights[run++];
            firstSlots[half % 2 == 0 ? half / 2 : threads + 1 + half / 2] = Math.min(slots, run << runBits);
        }
    }

    private void orderPart(int part) {
        ZoneOrder zone = zones[part];
        zone.begin(pairs, firstSlots[part], part + 1 < phaseStarts[phase + 1] ? firstSlots[part + 1] : slots);
        if (phase == 0) zone.offer(left);
        else for (int earlier = phaseStarts[phase - 1]; earlier < firstPart; earlier++) zone.offer(zones[earlier]);
        zone.finish();
    }

    /** Where the pair that has a place in a part's range begins in those that were arranged. */
    public int source(int part, int place) {
        return zones[part].order[place - partStarts[part]];
    }

    public int parts() {
        return phaseStarts[PHASES];
    }

    /** No two threads are at pairs of one body at once. */
    public void run(Pass work) {
        pass = work;
        for (phase = 0; phase < PHASES; phase++) {
            firstPart = phaseStarts[phase];
            if (shared[phase]) workers.run(phaseStarts[phase + 1] - firstPart, doPart);
            else for (int part = firstPart; part < phaseStarts[phase + 1]; part++) doPart(part);
        }
    }

    private void doPart(int part) {
        pass.apply(part, partStarts[part], partStarts[part + 1]);
    }
}
