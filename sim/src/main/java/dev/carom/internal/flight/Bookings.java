package dev.carom.internal.flight;

import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.SweptDisc;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The impacts that {@link BookingRounds} worked out ahead of the queue. They join their balls into clusters, and each
 * cluster is what the queue would find if nothing else touched it. Most need no {@link BallPath}.
 *
 * <p>When something else may touch a cluster, it is <em>released</em>: its past impacts are carried out on its balls'
 * paths, the rest are forgotten, and each ball must search anew.
 */
final class Bookings {
    final Legs legs;

    /** The entries that have been released, and have yet to search. */
    final IntArrayList released = new IntArrayList(256);

    private final StepContext step;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private final ImpactPredictor predictor;
    private final PairImpacts pairImpacts;
    private final BookingReport report;
    private final IntArrayList past = new IntArrayList(256);
    private final BallPath probe = new BallPath();
    private final SweptBox sweep = new SweptBox();

    /** For each booking, the lower of the two legs that it began. */
    private int[] begun = {};

    private int count;

    /** The legs, twin by twin, that stand at a window's end. */
    private int[] standing = {};

    Bookings(
            StepContext step,
            TileBalls tileBalls,
            BallPaths paths,
            ImpactPredictor predictor,
            PairImpacts pairImpacts,
            BorderBalls borderBalls) {
        this.step = step;
        this.tileBalls = tileBalls;
        this.paths = paths;
        this.predictor = predictor;
        this.pairImpacts = pairImpacts;
        legs = new Legs(step, tileBalls, paths.firsts);
        report = new BookingReport(step, legs, borderBalls);
    }

    void clear() {
        released.clear();
        count = 0;
    }

    /** Notes the listed bookings, which are in the chains already. */
    void add(int[] lowerTwins, int many) {
        if (count + many > begun.length) begun = Arrays.copyOf(begun, Scratch.above(2 * (count + many)));
        System.arraycopy(lowerTwins, 0, begun, count, many);
        count += many;
    }

    boolean any() {
        return count > 0;
    }

    private boolean isBooked(int entry) {
        return count > 0 && legs.hasNext(Legs.first(entry));
    }

    private int legAtPresent(int entry) {
        int leg = Legs.first(entry);
        while (legs.end(leg) < predictor.now) leg = legs.next(leg);
        return leg;
    }

    /** Whether a ball is booked, and none of its legs meets another ball's path from now on. */
    boolean misses(BallPath ball, int entry) {
        if (!isBooked(entry) || !ball.flies()) return false;
        for (int leg = legAtPresent(entry); leg != Legs.NONE; leg = legs.next(leg)) {
            double time = predictor.timeOfFlyers(ball, legs.copy(leg, probe));
            if (time <= legs.end(leg) && time <= predictor.horizon) return false;
        }
        return true;
    }

    /** Whether a ball is booked, and none of its legs comes near a wall. */
    boolean missesWalls(int entry) {
        if (!isBooked(entry)) return false;
        for (int leg = Legs.first(entry); leg != Legs.NONE; leg = legs.next(leg)) {
            legs.copy(leg, probe);
            sweep.set(
                    step.space,
                    probe,
                    Math.max(probe.time, predictor.now),
                    Math.min(legs.end(leg), predictor.horizon),
                    0);
            if (predictor.mayReachWall(sweep)) return false;
        }
        return true;
    }

    /** Whether a ball is booked, and none of its legs meets a segment from now on. */
    boolean misses(int entry, Segment segment, BodySweep body) {
        if (!isBooked(entry)) return false;
        for (int leg = legAtPresent(entry); leg != Legs.NONE; leg = legs.next(leg)) {
            double end = Math.min(legs.end(leg), predictor.horizon);
            if (predictor.timeOf(legs.copy(leg, probe), segment, body, end) <= end) return false;
        }
        return true;
    }

    /** In a step's first window, bounds the rest of the way of a ball that has had no impact outside its bookings. */
    void bound(int entry, SweptDisc into) {
        double end = predictor.horizon;
        if (!isBooked(entry)) {
            double vx = step.balls.vx.values[tileBalls.slots[entry]];
            double vy = step.balls.vy.values[tileBalls.slots[entry]];
            double half = 0.5 * (end - predictor.now);
            into.set(vx * (end - half), vy * (end - half), vx * half, vy * half, 0);
            return;
        }
        double travel = 0;
        for (int leg = Legs.first(entry); leg != Legs.NONE; leg = legs.next(leg)) {
            legs.copy(leg, probe);
            double speed = Math.sqrt(probe.vx * probe.vx + probe.vy * probe.vy);
            travel += speed * (Math.min(legs.end(leg), end) - probe.time);
        }
        into.set(0, 0, 0, 0, travel);
    }

    /** A ball's present path. If it is booked, it is released. */
    BallPath pathOf(int entry) {
        if (isBooked(entry)) release(entry);
        return paths.of(entry);
    }

    /** Leaves a ball, and any cluster that it is in, to the queue. */
    void release(int entry) {
        if (legs.isVoid(Legs.first(entry))) return;
        past.clear();
        int next = released.size();
        released.add(entry);
        while (next < released.size()) {
            int ball = released.getInt(next++);
            for (int leg = legs.next(Legs.first(ball)); leg > Legs.VOID; leg = legs.next(leg)) {
                if (legs.isVoid(Legs.twin(leg))) continue;
                int partner = legs.entry[Legs.twin(leg)];
                if (legs.start[leg] < predictor.now) past.add(leg);
                released.add(partner);
            }
            legs.release(ball);
        }
        // Legs are numbered after their causes.
        IntArrays.unstableSort(past.elements(), 0, past.size());
        for (int i = 0; i < past.size(); i++) replay(past.getInt(i));
    }

    private void replay(int leg) {
        pairImpacts.replay(legs.start[leg], paths.of(legs.entry[leg]), paths.of(legs.entry[Legs.twin(leg)]));
    }

    /**
     * Ends a window: carries out the bookings that are before a time, forgets the rest, and returns how many it did.
     * Unless impacts are wanted, the first legs must have been copied.
     */
    int carryOutBefore(double end) {
        standing = Scratch.fit(standing, 2 * count + 2);
        int many = 0;
        for (int i = 0; i < count; i++) {
            standing[many] = begun[i];
            standing[many + 1] = Legs.twin(begun[i]);
            if (!legs.isVoid(begun[i]) && legs.start[begun[i]] < end) many += 2;
        }
        clear();
        if (step.impacts.wanted || pairImpacts.result.wantsPasses()) {
            for (int i = 0; i < many; i += 2) replay(standing[i]);
        } else {
            legs.firsts.advance(legs, standing, many);
            for (int i = 0; i < many; i++) paths.reload(legs.entry[standing[i]]);
            report.countAll(standing, many, pairImpacts.result);
        }
        return many / 2;
    }

    /** Ends the step. */
    void report(TileResult result, PathDiscs discs) {
        if (step.impacts.wanted || legs.firsts.copied) carryOutBefore(TimeOfImpact.NEVER);
        double extent = tileBalls.summary.maxRadius + discs.earlierTravel() + discs.travel;
        result.expect(legs.firsts.copied ? tileBalls.count : paths.markedCount() + 2 * count);
        if (legs.firsts.copied) report.writeFirstLegs(tileBalls, paths, extent, result);
        else report.write(begun, count, extent, result);
    }
}
