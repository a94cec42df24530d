package dev.carom.internal.sleep;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactCounts;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.PairGeometry;
import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.solver.ContactSolver;
import dev.carom.internal.solver.SurfaceConstraint;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Finds the balls that have kept still since the last check, as have all that they touch, and puts them to sleep. */
final class StillBalls {
    /** In radii between checks: a ball that goes no further has kept still, and one that goes further truly moves. */
    static final double STILL = 0.0015;

    static final double MOVING = 0.05;

    /** In a ball's radii from its centre: how far off the sleepers round a rattler may be. */
    private static final double HOLLOW = 4;

    /** While more balls than this rest and are awake, scattered sleepers would cost more in waking than they save. */
    static final int MANY = 1000;

    /** Sleepers are scattered if they are under this share of those balls, and their border is over it of them. */
    private static final double SHARE = 0.25;

    /** And under this share of those balls, any sleepers would save less than it costs to look for them. */
    private static final double FEW = 0.02;

    private static final byte RESTLESS = 0;
    private static final byte CALM = 1;

    /** Calm, but in contact with something that is not. */
    private static final byte KEPT_AWAKE = 2;

    /** Until it is known to be one of the first two: it rolls slowly, and may be a rattler. */
    private static final byte ROLLING = 3;

    /** The slots of the balls that the last check put to sleep. Some may have been woken again. */
    final IntArrayList fallen = new IntArrayList(256);

    private final StepContext step;
    private final Balls balls;
    private final ContactCache cache;
    private final NeighborList list;
    private final ContactCounts counts;
    private final PairGeometry geometry;

    /** For each part of a pass. */
    private final double[][] normals;

    private final List<SurfaceConstraint> surfaces;
    private final ShapeSleep shapes;
    private final LinkSleep links;
    private final IntPredicate maySleep = this::maySleep;
    private final IntConsumer keepAwake = this::keepAwake;
    private final PairSchedule.Pass keepNeighborsAwake = this::keepNeighborsAwake;
    private final PairSchedule.Pass freezePairs = this::freezePairs;
    private final Workers.Range classifyBlock = this::classify;

    /** The balls that the last check found calm, or rolling slowly. The others have their new anchors at once. */
    private final IntArrayList slow = new IntArrayList(256);

    private final IntArrayList near = new IntArrayList(256);
    private final Box around = new Box();
    private byte[] states = {};
    private double interval;

    /** For each listed pair, its frozen record if it gets one. */
    private int[] records = {};

    StillBalls(StepContext step, ContactManager contacts, ContactSolver solver, ShapeSleep shapes, LinkSleep links) {
        this.links = links;
        this.step = step;
        this.shapes = shapes;
        balls = step.balls;
        cache = contacts.cache;
        counts = contacts.finder.counts;
        list = contacts.finder.neighborList;
        geometry = new PairGeometry(balls, step.space);
        normals = Scratch.forThreads(list.schedule.mostParts());
        surfaces = solver.surfaceConstraints();
    }

    boolean areAllBallsStatic() {
        if (balls.sleepers.count() > 0) return balls.sleepers.awake() == 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.fixed.get(slot) == 0) return false;
        }
        return true;
    }

    /** Lists those that may fall asleep. */
    void choose(double sinceCheck) {
        interval = sinceCheck;
        classify();
        if (!slow.isEmpty()) list.schedule.run(keepNeighborsAwake);
        for (int i = 0; i < surfaces.size(); i++) {
            boolean parting = cache.surfaces.read(i, ImpulseTable.INITIAL_DEPTH) > 0;
            int slot = cache.ballAtSurface(i);
            if (slot != Balls.ABSENT
                    && (parting || !shapes.isStatic(surfaces.get(i).firstBody()))) keepAwake(slot);
        }
        links.keepTogether(maySleep, keepAwake);
        listFallen();
    }

    /** They keep their velocities until {@link #finish}, so that they can be woken with no harm. */
    void putToSleep() {
        for (int i = 0; i < fallen.size(); i++) balls.sleepers.set(fallen.getInt(i), true);
        if (!fallen.isEmpty()) freezePairs();
        for (int i = 0; i < surfaces.size(); i++) {
            int slot = cache.ballAtSurface(i);
            if (slot != Balls.ABSENT && balls.sleepers.has(slot))
                surfaces.get(i).freeze(cache, i);
        }
    }

    private void keepNeighborsAwake(int part, int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int a = list.ends[2 * pair];
            int b = list.ends[2 * pair + 1];
            if ((states[a] != CALM && states[b] != CALM) || !cache.pairs.wasSolved(pair)) continue;
            boolean parting = cache.pairs.read(pair, ImpulseTable.INITIAL_DEPTH) > 0;
            if (parting || isRestless(a)) keepAwake(b);
            if (parting || isRestless(b)) keepAwake(a);
        }
    }

    private void listFallen() {
        fallen.clear();
        int border = 0;
        for (int i = 0; i < slow.size(); i++) {
            if (states[slow.getInt(i)] == CALM) fallen.add(slow.getInt(i));
            if (states[slow.getInt(i)] == KEPT_AWAKE) border++;
        }
        boolean scattered = fallen.size() < SHARE * counts.heldBalls && border > SHARE * fallen.size();
        boolean few = balls.sleepers.count() + fallen.size() < FEW * counts.heldBalls;
        if (counts.heldBalls > MANY && (scattered || few)) fallen.clear();
    }

    private void classify() {
        states = Scratch.fit(states, balls.count());
        balls.anchorX.allocate();
        balls.anchorY.allocate();
        step.blocks.refresh();
        step.blocks.share(classifyBlock, /* onlyAwake= */ true);
        slow.clear();
        for (int block = 0; block < step.blocks.count(); block++) {
            if (!balls.sleepers.isAwake(block)) continue;
            for (int slot = step.blocks.from(block), to = step.blocks.to(block); slot < to; slot++) {
                if (states[slot] == RESTLESS) continue;
                slow.add(slot);
                if (states[slot] == ROLLING) states[slot] = isRattler(slot) ? CALM : RESTLESS;
            }
        }
    }

    private void classify(int share, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            boolean isStatic = balls.sleepers.isStatic(slot);
            states[slot] = isStatic ? RESTLESS : classify(slot);
            if (!isStatic && states[slot] == RESTLESS) anchor(slot);
        }
    }

    private void anchor(int slot) {
        boolean flies = balls.motionState.get(slot) == MotionState.FLYING;
        balls.anchorX.values[slot] = flies ? Balls.NO_ANCHOR : balls.x.values[slot];
        balls.anchorY.values[slot] = flies ? Balls.NO_ANCHOR : balls.y.values[slot];
    }

    private byte classify(int slot) {
        int state = balls.motionState.get(slot);
        if (state != MotionState.RESTING && state != MotionState.CROWDED) return RESTLESS;
        double radius = balls.radius.values[slot];
        double speed = Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]);
        double gone = Math.max(
                Math.abs(balls.x.values[slot] - balls.anchorX.get(slot)),
                Math.abs(balls.y.values[slot] - balls.anchorY.get(slot)));
        double motion = Math.max(gone / radius, (speed / radius + Math.abs(balls.spin.get(slot))) * interval / 4);
        if (motion < STILL) return CALM;
        return motion < MOVING && state == MotionState.RESTING ? ROLLING : RESTLESS;
    }

    /** A ball in a hollow under a pile can roll on for minutes, to no effect: it has sleepers close above and ahead. */
    private boolean isRattler(int slot) {
        if (balls.sleepers.count() == 0) return false;
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        double radius = balls.radius.values[slot];
        step.blocks.find(around.setAround(x, y, HOLLOW * radius + step.blocks.whole().maxRadius), near);
        boolean ahead = false;
        boolean above = false;
        for (int i = 0; i < near.size() && !(ahead && above); i++) {
            if (!balls.sleepers.mayBeIn(near.getInt(i))) continue;
            for (int other = step.blocks.from(near.getInt(i)); other < step.blocks.to(near.getInt(i)); other++) {
                double dx = balls.x.values[other] - x;
                double dy = balls.y.values[other] - y;
                double reach = HOLLOW * radius + balls.radius.values[other];
                if (dx * dx + dy * dy > reach * reach || !balls.sleepers.has(other)) continue;
                ahead |= dx * balls.vx.values[slot] + dy * balls.vy.values[slot] >= 0;
                above |= dx * step.space.x.gravity + dy * step.space.y.gravity < -radius * step.thresholds.gravity();
            }
        }
        return ahead && above;
    }

    private boolean maySleep(int slot) {
        return balls.sleepers.isStatic(slot) || states[slot] == CALM;
    }

    private boolean isRestless(int slot) {
        return !balls.sleepers.isStatic(slot) && states[slot] == RESTLESS;
    }

    private void keepAwake(int slot) {
        if (!balls.sleepers.isStatic(slot) && states[slot] == CALM) states[slot] = KEPT_AWAKE;
    }

    private void freezePairs() {
        records = Scratch.fit(records, list.count);
        for (int pair = 0; pair < list.count; pair++) {
            int still =
                    balls.sleepers.staticBit(list.ends[2 * pair]) & balls.sleepers.staticBit(list.ends[2 * pair + 1]);
            boolean freezes = still != 0 && cache.pairs.wasSolved(pair);
            records[pair] = freezes ? cache.frozenPairs.add(cache.pairs.keys[pair]) : ImpulseTable.NONE;
        }
        list.schedule.run(freezePairs);
    }

    private void freezePairs(int part, int from, int to) {
        double[] normal = normals[part];
        for (int pair = from; pair < to; pair++) {
            if (records[pair] == ImpulseTable.NONE) continue;
            geometry.measure(list.ends[2 * pair], list.ends[2 * pair + 1], normal, 0);
            cache.frozenPairs.freeze(records[pair], cache.pairs, pair, -normal[0], -normal[1]);
        }
    }

    /** Stops what has stayed asleep, and anchors the rest where it is. Says whether any ball has fallen asleep. */
    boolean finish() {
        boolean any = false;
        for (int i = 0; i < slow.size(); i++) {
            int slot = slow.getInt(i);
            anchor(slot);
            if (!balls.sleepers.has(slot)) continue;
            any = true;
            balls.vx.values[slot] = 0;
            balls.vy.values[slot] = 0;
            balls.pendingVx.values[slot] = 0;
            balls.pendingVy.values[slot] = 0;
            balls.spin.set(slot, 0);
        }
        if (any) balls.versions.velocitiesChanged();
        return any;
    }
}
