package dev.carom.internal.pairs;

import static dev.carom.internal.pairs.FoundPairs.FIELDS;
import static dev.carom.internal.pairs.FoundPairs.FIRST;
import static dev.carom.internal.pairs.FoundPairs.RANK;
import static dev.carom.internal.pairs.FoundPairs.SECOND;

import dev.carom.internal.broadphase.RadixSort;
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

    /** Once a pair is sorted, this field has its place among those that were given, and not its rank. */
    public static final int SOURCE = RANK;

    private static final int PHASES = 3;

    /** So many cost less to fetch from other cores than the threads take to meet. */
    private static final int FEW_PAIRS = 8;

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
    private final Keys keys;
    private final int runBits;
    private final int smallestShare;
    private final RadixSort byRank = new RadixSort();
    private final Workers.Job doPart = (worker, part) -> doPart(this.firstPart + part);
    private final int[] phaseStarts = new int[PHASES + 1];
    private final boolean[] shared = new boolean[PHASES];
    private final int[] partStarts;
    private Pass pass = (part, from, to) -> {};
    private int firstPart;
    private int runs;

    /** For each phase and run of slots: its zone, and where the pairs of that slice begin. */
    private int[] zones = {};

    private int[] sliceStarts = {};

    /** A slice is a phase times {@link #runs}, plus a run. These are the latest of each body, and that of each rank. */
    private int[] lastSlices = {};

    private int[] slices = {};
    private int[] sorted = {};

    /** For each place in the order, where its pair begins in the pairs that were arranged. */
    public int[] order = {};

    /**
     * @param runBits two to this power is how many slots are taken at a time
     * @param smallestShare fewer pairs cost more to hand to another thread than to do
     */
    public PairSchedule(Workers workers, Keys keys, int runBits, int smallestShare) {
        this.keys = keys;
        this.runBits = runBits;
        this.smallestShare = smallestShare;
        this.workers = workers;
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
     * Takes so many pairs: all that {@link #sortByRank} gave, or some of them in the same order.
     *
     * @param owners how many threads have equal shares of the slots in other passes, or one. Pairs that are too few to
     *     keep so many busy go with their slots, since fetching those from another core's cache costs more.
     */
    public void arrange(int[] pairs, int count, int slots, int owners) {
        makeRoom(count, slots);
        int threads = Math.max(1, Math.min(workers.count(), count / smallestShare));
        Arrays.fill(zones, 0, PHASES * runs, 0);
        if (owners > threads) {
            Arrays.fill(zones, 0, runs, 1);
            cutZones(runs, owners);
        } else if (threads > 1) {
            for (int i = 0; i < count; i++) zones[pairs[FIELDS * i + FIRST] >> runBits]++;
            cutZones(count, threads);
        }
        Arrays.fill(lastSlices, 0, slots, 0);
        Arrays.fill(sliceStarts, 0, PHASES * runs + 1, 0);
        for (int i = 0; i < count; i++) {
            slices[i] = assignSlice(pairs[FIELDS * i + FIRST], pairs[FIELDS * i + SECOND]);
            sliceStarts[slices[i] + 1]++;
        }
        for (int slice = 0; slice < PHASES * runs; slice++) sliceStarts[slice + 1] += sliceStarts[slice];
        cutParts(count, owners > threads ? FEW_PAIRS : smallestShare / 4);
        for (int i = 0; i < count; i++) order[sliceStarts[slices[i]]++] = FIELDS * i;
    }

    private void makeRoom(int count, int slots) {
        runs = (slots >> runBits) + 1;
        lastSlices = Scratch.fit(lastSlices, slots);
        zones = Scratch.fit(zones, PHASES * runs);
        sliceStarts = Scratch.fit(sliceStarts, PHASES * runs + 1);
        order = Scratch.fit(order, count);
        slices = Scratch.fit(slices, count);
    }

    /** Replaces each run's weight with its zones, so that each zone has about the same share of the total. */
    private void cutZones(int total, int threads) {
        long before = 0;
        for (int run = 0; run < runs; run++) {
            long middle = Math.min(total - 1, before + zones[run] / 2);
            before += zones[run];
            zones[run] = (int) (middle * threads / total);
            zones[runs + run] = (int) ((middle * threads + total / 2) / total);
        }
    }

    /** Copies pairs with the fields of {@link FoundPairs} to a reused array, in order of rank and then of ids. */
    public int[] sortByRank(int[] pairs, int count) {
        long[] ranks = byRank.keysFor(count);
        for (int i = 0; i < count; i++) ranks[i] = pairs[FIELDS * i + RANK];
        byRank.sort(count, (1L << RANK_BITS) - 1);
        ranks = byRank.keys();
        int[] ranked = byRank.order();
        for (int i = 0; i < count; i++) {
            int pair = ranked[i];
            int at = i;
            for (; at > 0 && ranks[at - 1] == ranks[i] && key(pairs, ranked[at - 1]) > key(pairs, pair); at--) {
                ranked[at] = ranked[at - 1];
            }
            ranked[at] = pair;
        }
        sorted = Scratch.fit(sorted, FIELDS * count);
        for (int i = 0; i < count; i++) {
            sorted[FIELDS * i + SOURCE] = ranked[i];
            sorted[FIELDS * i + SECOND] = pairs[FIELDS * ranked[i] + SECOND];
            sorted[FIELDS * i + FIRST] = pairs[FIELDS * ranked[i] + FIRST];
        }
        return sorted;
    }

    private long key(int[] pairs, int pair) {
        return keys.of(pairs[FIELDS * pair + FIRST], pairs[FIELDS * pair + SECOND]);
    }

    /** The first slice in which both bodies are in one zone, and that is not before an earlier pair of either. */
    private int assignSlice(int a, int b) {
        int latest = Math.max(lastSlices[a], lastSlices[b]);
        int runOfA = a >> runBits;
        int runOfB = b >> runBits;
        int phase = 0;
        while (latest >= phase + runs || zones[phase + runOfA] != zones[phase + runOfB]) phase += runs;
        int slice = Math.max(latest, phase + Math.max(runOfA, runOfB));
        lastSlices[a] = slice;
        lastSlices[b] = slice;
        return slice;
    }

    private void cutParts(int count, int leastShared) {
        int parts = 0;
        for (int phase = 0; phase < PHASES; phase++) {
            phaseStarts[phase] = parts;
            for (int slice = phase * runs; slice < (phase + 1) * runs; slice++) {
                if (slice == phase * runs || zones[slice] != zones[slice - 1]) partStarts[parts++] = sliceStarts[slice];
            }
        }
        phaseStarts[PHASES] = parts;
        partStarts[parts] = count;
        for (int phase = 0; phase < PHASES; phase++) {
            int largest = 0;
            for (int part = phaseStarts[phase]; part < phaseStarts[phase + 1]; part++) {
                largest = Math.max(largest, partStarts[part + 1] - partStarts[part]);
            }
            int all = partStarts[phaseStarts[phase + 1]] - partStarts[phaseStarts[phase]];
            shared[phase] = all - largest > leastShared;
        }
    }

    public int parts() {
        return phaseStarts[PHASES];
    }

    /** No two threads are at pairs of one body at once. */
    public void run(Pass work) {
        pass = work;
        for (int phase = 0; phase < PHASES; phase++) {
            firstPart = phaseStarts[phase];
            if (shared[phase]) workers.run(phaseStarts[phase + 1] - firstPart, doPart);
            else for (int part = firstPart; part < phaseStarts[phase + 1]; part++) doPart(part);
        }
    }

    private void doPart(int part) {
        pass.apply(part, partStarts[part], partStarts[part + 1]);
    }
}
