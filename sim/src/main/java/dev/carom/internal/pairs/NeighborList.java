package dev.carom.internal.pairs;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.flight.ParallelFlight;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/**
 * The pairs of balls that were near each other at the last search, in the order of the {@link PairSchedule}. The list serves
 * step after step, until balls have moved so far that a pair could be missing. When that is does not show in the
 * result. A pair's place here is also its record in the memory.
 */
public final class NeighborList {
    private final StepContext step;
    private final Balls balls;
    private final ParallelFlight tiles;
    private final FoundPairs[] finds;
    private final ContactCache cache;
    private final PairSchedule schedule;
    private final Displacement displacement;
    private final GapLimit widest = new GapLimit();
    private final PairSchedule.Pass fill = this::fill;
    private final PairSchedule.Pass markActive = this::markActive;
    private int[] found = {};
    private boolean valid;
    private long arrangement;
    private double smallestRadius;
    private double quietSpeed;

    /** The slots of each pair; first that of the lower id. */
    public int[] ends = {};

    public int count;

    public NeighborList(
            StepContext step, ParallelFlight tiles, FoundPairs[] finds, ContactCache cache, PairSchedule schedule) {
        this.step = step;
        this.tiles = tiles;
        this.finds = finds;
        this.cache = cache;
        this.schedule = schedule;
        balls = step.balls;
        displacement = new Displacement(balls, step.blocks, step.space);
        widest.share = GapLimit.WIDEST;
    }

    public void forget() {
        valid = false;
    }

    /**
     * Up to how many radii of gap every pair is sure to be listed, or below zero if the list is of no use.
     *
     * @param travel a gap that must be covered between balls and shapes, on top of {@link ContactManager#LEAST_MARGIN}
     */
    public double coveredGap(double travel) {
        if (!valid || arrangement != balls.arrangement() || !step.shapes.moving.isEmpty()) return -1;
        displacement.measure(0);
        double spare = (GapLimit.WIDEST - ContactManager.LEAST_MARGIN) * smallestRadius;
        if (!step.shapes.isEmpty() && displacement.maximum() + travel > spare) return -1;
        double apart = displacement.relative(spare / 2);
        if (apart > spare / 2) apart = displacement.relative(spare);
        return GapLimit.WIDEST - apart / smallestRadius;
    }

    public void search() {
        valid = false;
        for (FoundPairs some : finds) some.reset(count, false);
        widest.dt = step.thresholds.dt;
        if (balls.count() > 0) tiles.propose(widest, finds);
        gather();
        schedule.arrange(found, count);
        cache.sparePairs.reset(count, balls.count());
        schedule.run(fill);
        cache.swapPairs();
        displacement.mark();
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.radius.values[slot] < smallestRadius) smallestRadius = balls.radius.values[slot];
        }
        arrangement = balls.arrangement();
        valid = balls.count() > 0;
    }

    private void gather() {
        count = 0;
        for (FoundPairs some : finds) count += some.used / FoundPairs.FIELDS;
        if (ends.length < 2 * count) {
            ends = new int[2 * (count + count / 2)];
            found = new int[FoundPairs.FIELDS * (count + count / 2)];
        }
        int used = 0;
        for (FoundPairs some : finds) {
            System.arraycopy(some.pairs, 0, found, used, some.used);
            used += some.used;
        }
    }

    @SuppressWarnings("UnusedVariable") // Every pass is told its part.
    private void fill(int part, int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int at = schedule.order[pair];
            ends[2 * pair] = found[at + FoundPairs.FIRST];
            ends[2 * pair + 1] = found[at + FoundPairs.SECOND];
            cache.sparePairs.list(pair, schedule.key(found, at), ends[2 * pair]);
            cache.sparePairs.copy(pair, cache.pairs, found[at + FoundPairs.RECORD]);
        }
    }

    /**
     * Once the balls have their paths, tells the flight which of them close on a neighbour fast enough for an impact,
     * if the list holds all that can meet. Says whether it did.
     */
    public boolean findActive() {
        ContactThresholds thresholds = step.thresholds;
        quietSpeed = 0.99
                * Math.min(
                        thresholds.restingSpeed(smallestRadius, true, 0),
                        ContactThresholds.TOUCHING * smallestRadius / thresholds.dt);
        if (!valid || 4 * step.blocks.whole().maxSpeed < quietSpeed || count < balls.count()) return false;
        displacement.measure(thresholds.dt);
        if (displacement.relative(GapLimit.WIDEST * smallestRadius) >= GapLimit.WIDEST * smallestRadius) return false;
        if (step.restless.length < balls.count()) step.restless = new boolean[balls.capacity()];
        Arrays.fill(step.restless, 0, balls.count(), false);
        schedule.run(markActive);
        return true;
    }

    @SuppressWarnings("UnusedVariable") // Every pass is told its part.
    private void markActive(int part, int from, int to) {
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            if (Math.abs(vx[b] - vx[a]) + Math.abs(vy[b] - vy[a]) < quietSpeed) continue;
            step.restless[a] = true;
            step.restless[b] = true;
        }
    }
}
