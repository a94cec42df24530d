package dev.carom.internal.pairs;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/**
 * A Verlet neighbour list: the pairs of balls that were within a skin of each other at the last search, in the order of
 * the {@link PairSchedule}. It serves step after step, until balls have moved so far relative to each other that a pair
 * could be missing. When it is rebuilt does not show in the result.
 *
 * <p>It leaves out the pairs in which neither ball can move. But while most balls are awake, a search with a whole
 * skin finds those too, so that when some wake or fall asleep, the list need only be picked again from what was found.
 */
public final class NeighborList {
    /** In units of the smaller radius. */
    private static final double SKIN = ContactThresholds.WIDEST_GAP;

    /** When a list has served one step only, so many more are built with no skin to spare before one is tried again. */
    private static final int THIN_BUILDS = 15;

    /** With more pairs than this found for each that is listed, a new search costs less than picking again. */
    private static final int MOST_FOUND_PER_LISTED = 8;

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
    private final PairSchedule.Pass fill = (part, from, to) -> fill(from, to);
    private final PairSchedule.Pass markActive = (part, from, to) -> markActive(from, to);

    /** The pairs that the last search found, in order of rank, and how many. */
    private int[] ranked = {};

    private int foundCount;

    /** Those of them that are listed. */
    private int[] picked = {};

    /** Holds the found pairs until they are sorted, and then those that are picked, unless all are. */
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
    private int thinBuilds;
    private int uses;

    /** Under these speeds a pair has no impact, by how many of the two are in a crowd. */
    private final double[] quietSpeeds = new double[3];

    private boolean knowsActive;
    private boolean[] active = {};

    public NeighborList(StepContext step, PairSearch search) {
        this.step = step;
        this.search = search;
        balls = step.balls;
        schedule = new PairSchedule(step.workers, balls::pairKey, /* runBits= */ 7, /* smallestShare= */ 1100);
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
     * every pair is sure to be listed; below zero if the list is no use.
     */
    public double coveredGap() {
        if (!valid || slotsVersion != balls.versions.slots() || editsVersion != balls.versions.edits()) return -1;
        if (skin < SKIN) return -1;
        boolean stale = sleepVersion != balls.versions.sleep();
        if (stale && (!foundSleepers || foundCount > MOST_FOUND_PER_LISTED * (long) count)) return -1;
        if (stale) displacement.measureSleepers();
        uses++;
        displacement.measure(0);
        double apart = displacement.relative(spare() / 2);
        if (apart > spare() / 2) apart = displacement.relative(spare());
        double covered = SKIN - apart / smallestRadius;
        if (stale && covered >= ContactThresholds.LEAST_MARGIN) pick();
        return covered;
    }

    private double spare() {
        return (SKIN - ContactThresholds.LEAST_MARGIN) * smallestRadius;
    }

    /**
     * For a list that {@link #coveredGap} has just passed: finds the segments near balls anew, if any could be missing.
     * Balls that move as one keep their pairs long after they have left a shape.
     *
     * @param travel a gap that must be covered between balls and shapes, on top of the least margin
     */
    public void refreshSegments(double travel) {
        segmentsHold &= shapesVersion == step.shapes.version()
                && !step.shapes.anyMove()
                && (step.shapes.isEmpty() || displacement.maximum() + travel <= spare());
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
        schedule.arrange(ranked, 0, 0, 1);
        builds++;
    }

    /**
     * Returns within how many radii it has listed all pairs.
     *
     * @param needed the least that will do for this step. It is asked only if the list is unlikely to serve another.
     */
    public double rebuild(DoubleSupplier needed) {
        if (thinBuilds > 0) thinBuilds--;
        else if (skin == SKIN && uses <= 1) thinBuilds = THIN_BUILDS;
        skin = thinBuilds > 0 ? Math.min(SKIN, needed.getAsDouble()) : SKIN;
        uses = 0;
        foundSleepers = skin == SKIN && balls.sleepers.areFew();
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
        scratch = Scratch.fit(scratch, FoundPairs.FIELDS * foundCount);
        int used = 0;
        for (FoundPairs some : found) {
            System.arraycopy(some.pairs, 0, scratch, used, some.used);
            used += some.used;
        }
        ranked = schedule.sortByRank(scratch, foundCount);
    }

    /** Lists those of the found pairs that have a ball which can move. */
    private void pick() {
        boolean all = balls.sleepers.count() == 0;
        picked = all ? ranked : scratch;
        count = all ? foundCount : 0;
        for (int i = 0; !all && i < foundCount; i++) {
            int first = ranked[FoundPairs.FIELDS * i + FoundPairs.FIRST];
            int second = ranked[FoundPairs.FIELDS * i + FoundPairs.SECOND];
            picked[FoundPairs.FIELDS * count + FoundPairs.SECOND] = second;
            picked[FoundPairs.FIELDS * count + FoundPairs.FIRST] = first;
            count += 1 - (balls.sleepers.staticBit(first) & balls.sleepers.staticBit(second));
        }
        schedule.arrange(picked, count, balls.count(), 1);
        schedule.run(fill);
        sleepVersion = balls.versions.sleep();
        builds++;
    }

    private void fill(int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int at = schedule.order[pair];
            ends[2 * pair] = picked[at + FoundPairs.FIRST];
            ends[2 * pair + 1] = picked[at + FoundPairs.SECOND];
        }
    }

    /**
     * Once the solver has given the balls their paths, finds those that close on a neighbour fast enough for an impact.
     * It does so only if the list holds all that can meet in this step.
     */
    public void findActive(boolean solved) {
        knowsActive = false;
        if (!solved || !valid) return;
        step.blocks.refresh();
        ContactThresholds thresholds = step.thresholds;
        double touchingSpeed = ContactThresholds.TOUCHING * smallestRadius / thresholds.dt;
        quietSpeeds[0] = 0.99 * thresholds.quietSpeed(smallestRadius, false);
        quietSpeeds[1] = 0.99 * Math.min(thresholds.quietSpeed(smallestRadius, true), touchingSpeed);
        quietSpeeds[2] = 0.99 * ContactThresholds.FAST_IN_CROWD * smallestRadius / thresholds.dt;
        if (4 * step.blocks.whole().maxSpeed() < quietSpeeds[1] || count < balls.sleepers.awake()) return;
        displacement.measure(thresholds.dt);
        if (displacement.relative(skin * smallestRadius) >= skin * smallestRadius) return;
        active = Scratch.fit(active, balls.count());
        Arrays.fill(active, 0, balls.count(), false);
        schedule.run(markActive);
        knowsActive = true;
    }

    private void markActive(int from, int to) {
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        int[] states = balls.motionState.values;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            double speed = Math.abs(vx[b] - vx[a]) + Math.abs(vy[b] - vy[a]);
            if (speed < quietSpeeds[0]) continue;
            int inCrowd = (MotionState.isInCrowd(states[a]) ? 1 : 0) + (MotionState.isInCrowd(states[b]) ? 1 : 0);
            if (speed < quietSpeeds[inCrowd]) continue;
            active[a] = true;
            active[b] = true;
        }
    }

    /** Whether a ball is known to close on no neighbour fast enough for an impact, if both are inelastic and rest. */
    public boolean isInactive(int slot) {
        return knowsActive && !active[slot];
    }
}
