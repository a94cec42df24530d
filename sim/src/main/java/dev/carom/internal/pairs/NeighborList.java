package dev.carom.internal.pairs;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/**
 * A Verlet neighbour list: the pairs of balls that were within a skin of each other at the last search, in the order of
 * the {@link PairSchedule}. It serves step after step, until balls have moved so far relative to each other that a pair
 * could be missing. When it is rebuilt does not show in the result.
 *
 * <p>It leaves out the pairs in which neither ball can move. But while most balls are awake, a search finds those
 * too, so that when some wake or fall asleep, the list need only be picked again from what was found.
 */
public final class NeighborList {
    /** In units of the smaller radius. */
    private static final double SKIN = ContactThresholds.WIDEST_GAP;

    /** With more pairs than this found for each that is listed, a new search costs less than picking again. */
    private static final int MOST_FOUND_PER_LISTED = 8;

    /** Fewer pairs cost more to hand to another thread than to solve. */
    private static final int SMALLEST_SHARE = 1100;

    public final PairSchedule schedule;

    /** What each thread found in the last search or probe. */
    public final FoundPairs[] found;

    /** The slots of each pair; first that of the lower id. */
    public int[] ends = {};

    public int count;

    private final StepContext step;
    private final Balls balls;
    private final PairSearch search;
    private final Displacement displacement;
    private final GapLimit limit = new GapLimit();
    private final Workers.Job copyFound = (worker, part) -> copyFound(part);
    private final PairSchedule.Pass fill = this::fill;

    /** The pairs that the last search found, and how many. */
    private int[] all = {};

    private int foundCount;

    /** Those of them that are listed. */
    private int[] picked = {};

    /** Holds those, unless all are. */
    private int[] scratch = {};

    /** Whether the search found the pairs of sleepers too. */
    private boolean foundSleepers;

    private boolean valid;

    /** Whether the segments that were found with the pairs are still all that can be near. */
    private boolean segmentsHold;

    private long slotsVersion;
    private long editsVersion;
    private long sleepVersion;
    private long shapesVersion;
    private long builds;

    /** No ball is smaller. */
    public double smallestRadius;

    private double skin;

    /** Whether the list is yet to be asked for a second step, and whether a whole skin would not have served that. */
    private boolean isNew;

    private boolean isBrief;

    public NeighborList(StepContext step, PairSearch search) {
        this.step = step;
        this.search = search;
        balls = step.balls;
        schedule = new PairSchedule(step.workers, balls::pairKey, /* runBits= */ 7, SMALLEST_SHARE);
        displacement = new Displacement(balls, step.blocks, step.space);
        found = new FoundPairs[step.workers.count()];
        Arrays.setAll(found, worker -> new FoundPairs(step));
    }

    /** Changes whenever the pairs or their order do. */
    public long version() {
        return builds;
    }

    /**
     * Asked once a step. Picks the list again if balls have woken or fallen asleep, and returns within how many radii
     * every pair is sure to be listed. If that is less than is wanted, the list must be rebuilt.
     */
    public double coveredGap(double wanted) {
        isBrief = isNew;
        isNew = false;
        if (!valid || slotsVersion != balls.versions.slots() || editsVersion != balls.versions.edits()) return -1;
        boolean stale = sleepVersion != balls.versions.sleep();
        if (stale && (!foundSleepers || foundCount > MOST_FOUND_PER_LISTED * (long) count)) return -1;
        if (stale) displacement.measureSleepers();
        displacement.measure();
        double apart = displacement.relative((SKIN - wanted) * smallestRadius) / smallestRadius;
        isBrief &= SKIN - apart < wanted;
        if (stale && skin - apart >= wanted) pick();
        return skin - apart;
    }

    /**
     * For a list that {@link #coveredGap} has just passed: finds the segments near balls anew, if any could be missing.
     * Balls that move as one keep their pairs long after they have left a shape.
     *
     * @param travel a gap that must be covered between balls and shapes, on top of the least margin
     */
    public void refreshSegments(double travel) {
        double spare = (SKIN - ContactThresholds.LEAST_MARGIN) * smallestRadius;
        segmentsHold &= shapesVersion == step.shapes.version()
                && !step.shapes.anyMove()
                && (step.shapes.isEmpty() || displacement.maximum() + travel <= spare);
        if (!segmentsHold) search(SKIN, 0, false);
    }

    /** Fills {@link #found} with what is within this many radii, and lists none of it. No ball may be asleep. */
    public void probe(double gap) {
        valid = false;
        search(gap, 0, true);
    }

    private void search(double gap, double furtherForShapes, boolean withPairs) {
        limit.travel = furtherForShapes;
        for (FoundPairs some : found) some.reset(foundCount, gap);
        limit.share = gap;
        limit.dt = step.thresholds.dt;
        limit.withPairs = withPairs;
        limit.withSleepers = withPairs && foundSleepers;
        search.find(limit, found);
    }

    /** Lists no pairs, and is of no use. */
    public void clear() {
        valid = false;
        if (count == 0 && builds > 0) return;
        count = 0;
        schedule.arrange(all, 0, 0, 1);
        builds++;
    }

    /**
     * Returns within how many radii it has listed all pairs.
     *
     * @param needed what will probably do for this step. It is asked only if the list is unlikely to serve another.
     */
    public double rebuild(DoubleSupplier needed) {
        skin = isBrief ? Math.min(SKIN, needed.getAsDouble()) : SKIN;
        isBrief = false;
        isNew = true;
        foundSleepers = balls.sleepers.areFew();
        search(skin, Double.POSITIVE_INFINITY, true);
        gather();
        pick();
        displacement.mark(foundSleepers);
        if (editsVersion != balls.versions.edits()) {
            smallestRadius = Double.POSITIVE_INFINITY;
            for (int slot = 0; slot < balls.count(); slot++) {
                if (balls.radius.values[slot] < smallestRadius) smallestRadius = balls.radius.values[slot];
            }
        }
        slotsVersion = balls.versions.slots();
        editsVersion = balls.versions.edits();
        shapesVersion = step.shapes.version();
        segmentsHold = true;
        valid = balls.count() > 0;
        return skin;
    }

    private void gather() {
        foundCount = 0;
        for (FoundPairs some : found) foundCount += some.used / FoundPairs.FIELDS;
        ends = Scratch.fit(ends, 2 * foundCount);
        all = Scratch.fit(all, FoundPairs.FIELDS * foundCount);
        if (foundCount > 2 * SMALLEST_SHARE) step.workers.run(found.length, copyFound);
        else for (int part = 0; part < found.length; part++) copyFound(part);
    }

    private void copyFound(int part) {
        int start = 0;
        for (int earlier = 0; earlier < part; earlier++) start += found[earlier].used;
        System.arraycopy(found[part].pairs, 0, all, start, found[part].used);
    }

    /** Lists those of the found pairs that have a ball which can move. */
    private void pick() {
        boolean anySleep = balls.sleepers.count() > 0;
        if (anySleep) scratch = Scratch.fit(scratch, FoundPairs.FIELDS * foundCount);
        picked = anySleep ? scratch : all;
        count = anySleep ? 0 : foundCount;
        for (int at = 0; anySleep && at < FoundPairs.FIELDS * foundCount; at += FoundPairs.FIELDS) {
            int first = all[at + FoundPairs.FIRST];
            int second = all[at + FoundPairs.SECOND];
            picked[FoundPairs.FIELDS * count + FoundPairs.RANK] = all[at + FoundPairs.RANK];
            picked[FoundPairs.FIELDS * count + FoundPairs.SECOND] = second;
            picked[FoundPairs.FIELDS * count + FoundPairs.FIRST] = first;
            count += 1 - (balls.sleepers.staticBit(first) & balls.sleepers.staticBit(second));
        }
        schedule.arrange(picked, count, balls.count(), 1);
        schedule.run(fill);
        sleepVersion = balls.versions.sleep();
        builds++;
    }

    private void fill(int part, int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int at = schedule.source(part, pair);
            ends[2 * pair] = picked[at + FoundPairs.FIRST];
            ends[2 * pair + 1] = picked[at + FoundPairs.SECOND];
        }
    }
}
