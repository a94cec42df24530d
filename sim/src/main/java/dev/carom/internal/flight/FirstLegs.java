package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * The paths on which a tile's balls start a window, as columns. In a step's first window those are the world's, and a
 * ball's row is its slot. Later they are a copy, and its row is its entry. For a ball that has had no impact outside
 * its bookings, that copy is all there is: it needs no {@link BallPath}.
 */
final class FirstLegs {
    double[] x = {};
    double[] y = {};
    double[] vx = {};
    double[] vy = {};
    boolean copied;

    /** These are in use only in the copy. Each is as in a path. */
    double[] start = {};

    double[] startX = {};
    double[] startY = {};
    private double[] excursion = {};
    private long[] history = {};
    private int[] impacts = {};

    /** The largest of the excursions. */
    double furthest;

    private final Balls balls;
    private final Space space;
    private final TileBalls tileBalls;
    private double[] copyOfX = {};
    private double[] copyOfY = {};
    private double[] copyOfVx = {};
    private double[] copyOfVy = {};

    FirstLegs(StepContext step, TileBalls tileBalls) {
        balls = step.balls;
        space = step.space;
        this.tileBalls = tileBalls;
    }

    /** Starts a step. */
    void reset() {
        x = balls.x.values;
        y = balls.y.values;
        vx = balls.vx.values;
        vy = balls.vy.values;
        copied = false;
        furthest = 0;
    }

    /** Ends a step's first window. */
    void copy() {
        int count = tileBalls.count;
        startX = copy(x, startX);
        startY = copy(y, startY);
        x = copyOfX = copy(x, copyOfX);
        y = copyOfY = copy(y, copyOfY);
        vx = copyOfVx = copy(vx, copyOfVx);
        vy = copyOfVy = copy(vy, copyOfVy);
        start = Scratch.fit(start, count);
        excursion = Scratch.fit(excursion, count);
        history = Scratch.fit(history, count);
        impacts = Scratch.fit(impacts, count);
        Arrays.fill(start, 0, count, 0);
        Arrays.fill(excursion, 0, count, 0);
        Arrays.fill(impacts, 0, count, 0);
        for (int entry = 0; entry < count; entry++) history[entry] = tileBalls.slots[entry];
        copied = true;
    }

    private double[] copy(double[] column, double[] scratch) {
        double[] copy = Scratch.fit(scratch, tileBalls.count + Blocks.SIZE);
        for (int entry = 0; entry < tileBalls.count; entry++) copy[entry] = column[tileBalls.slots[entry]];
        return copy;
    }

    int row(int entry) {
        return copied ? entry : tileBalls.slots[entry];
    }

    double start(int row) {
        return copied ? start[row] : 0;
    }

    boolean wasStruck(int entry) {
        return copied && impacts[entry] > 0;
    }

    /** Gives a path a ball's motion, and what its impacts so far have left. */
    void load(int entry, BallPath into) {
        int slot = tileBalls.slots[entry];
        into.entry = entry;
        into.begin(slot, balls.x.values[slot], balls.y.values[slot]);
        loadMotion(entry, into);
        if (!copied) return;
        into.excursion = excursion[entry];
        into.history = history[entry];
        into.impacts = impacts[entry];
        into.generation = Math.min(1, into.impacts);
    }

    void loadMotion(int entry, BallPath into) {
        int row = row(entry);
        into.x = x[row];
        into.y = y[row];
        into.vx = vx[row];
        into.vy = vy[row];
        into.time = start(row);
    }

    /** Puts balls on the listed legs, in order. In loops this short, many cache misses are under way at once. */
    void advance(Legs legs, int[] booked, int many) {
        advance(legs.x, x, legs.entry, booked, many);
        advance(legs.y, y, legs.entry, booked, many);
        advance(legs.vx, vx, legs.entry, booked, many);
        advance(legs.vy, vy, legs.entry, booked, many);
        advance(legs.start, start, legs.entry, booked, many);
        for (int i = 0; i < many; i++) {
            int leg = booked[i];
            int entry = legs.entry[leg];
            history[entry] = BallPath.extend(history[entry], legs.start[leg], 1, legs.vx[leg], legs.vy[leg]);
            impacts[entry]++;
        }
        for (int i = 0; i < many; i++) {
            int leg = booked[i];
            int entry = legs.entry[leg];
            double away = space.ownTravel(legs.x[leg] - startX[entry], legs.y[leg] - startY[entry], legs.start[leg]);
            excursion[entry] = Branchless.maxAbs(excursion[entry], away);
            if (away > furthest) furthest = away;
        }
    }

    private static void advance(double[] ofLegs, double[] column, int[] entries, int[] booked, int many) {
        for (int i = 0; i < many; i++) column[entries[booked[i]]] = ofLegs[booked[i]];
    }

    /** Copies a flying ball's path to the bit. */
    void store(BallPath path) {
        int entry = path.entry;
        x[entry] = path.x;
        y[entry] = path.y;
        vx[entry] = path.vx;
        vy[entry] = path.vy;
        start[entry] = path.time;
        excursion[entry] = path.excursion;
        history[entry] = path.history;
        impacts[entry] = path.impacts;
        if (path.excursion > furthest) furthest = path.excursion;
    }

    /** A held ball's path curves in the falling frame, so its tangent is kept. An unindexed ball stands still. */
    void storeTangent(BallPath path, double now) {
        int entry = path.entry;
        x[entry] = path.fallingXAt(space, now) + space.x.drift * now;
        y[entry] = path.fallingYAt(space, now) + space.y.drift * now;
        vx[entry] = (path.unindexed ? 0 : path.fallingVxAt(space, now)) + space.x.drift;
        vy[entry] = (path.unindexed ? 0 : path.fallingVyAt(space, now)) + space.y.drift;
        start[entry] = now;
    }

    /** Of the copy: in the falling frame, less any shared drift. */
    double fallingXAt(int entry, double when) {
        return x[entry] + vx[entry] * (when - start[entry]) - space.x.drift * when;
    }

    double fallingYAt(int entry, double when) {
        return y[entry] + vy[entry] * (when - start[entry]) - space.y.drift * when;
    }
}
