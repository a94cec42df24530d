package dev.carom.internal.sleep;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.FrozenContacts;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PointQueries;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Wakes balls and shapes, and gives their contacts back to the solver with the loads that they had. */
public final class Waker {
    /** Fewer contacts cost more to hand to another thread than to look at. */
    private static final int SMALLEST_SHARE = 2000;

    /** The shapes that have yet to wake what they may reach in this step. */
    final ObjectArrayList<Body> stirring = new ObjectArrayList<>();

    /** Is told of each shape that is about to be changed. */
    Consumer<Body> onShapeChange = body -> {};

    private final StepContext step;
    private final Balls balls;
    private final Blocks blocks;
    private final Space space;
    private final ContactCache cache;
    private final IntArrayList toWake = new IntArrayList(256);
    private final Box box = new Box();
    private final Box reach = new Box();
    private final ShapeSearch search;
    private final Workers.Range findForsaken = this::findForsaken;

    /** What each thread found. */
    private final IntArrayList[] forsaken;

    private double forsakingRate;

    Waker(StepContext step, ContactCache cache) {
        this.step = step;
        this.cache = cache;
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
        search = new ShapeSearch(step.shapes);
        forsaken = new IntArrayList[step.workers.count()];
        Arrays.setAll(forsaken, share -> new IntArrayList(256));
    }

    /** Whether any ball or shape sleeps. */
    public boolean anySleep() {
        return balls.sleepers.count() > 0 || step.shapes.anySleep();
    }

    /** It then stays awake for at least one whole interval between checks. */
    public void wake(int slot) {
        if (!balls.sleepers.has(slot)) return;
        FrozenContacts surfaces = cache.frozenSurfaces;
        for (int link = surfaces.first(slot); link != FrozenContacts.NONE; link = surfaces.next(link)) {
            Body body = cache.shapeOf(link >> 1, FrozenTable.GIVER, step.shapes);
            if (body != null) wake(body);
        }
        cache.thaw(slot);
        balls.sleepers.set(slot, false);
        balls.rescaled.set(slot, 1);
        balls.anchorX.set(slot, Balls.NO_ANCHOR);
    }

    /** For a ball that is about to be added, moved, resized or removed. Sleepers do not watch a fixed one. */
    public void wakeForEdit(int slot) {
        if (balls.fixed.get(slot) != 0) wakeAll();
        else wake(slot);
    }

    public void wakeAll() {
        for (int i = 0; step.shapes.anySleep() && i < step.shapes.bodies.size(); i++) wake(step.shapes.bodies.get(i));
        for (int slot = 0; slot < balls.count() && balls.sleepers.count() > 0; slot++) wake(slot);
        cache.thawShapes(step.shapes);
    }

    /** What it touches wakes before the next solve, unless it has been moved by then. */
    public void wake(Body body) {
        if (!body.asleep) return;
        step.shapes.setAsleep(body, false);
        stirring.add(body);
    }

    /** Wakes some sleepers, and so many layers of those that they touch. It adds to the list. */
    public void wake(IntArrayList slots, int layers) {
        for (int layer = 0, from = 0; layer <= layers && from < slots.size(); layer++) {
            for (int to = slots.size(); from < to; from++) {
                int slot = slots.getInt(from);
                if (!balls.sleepers.has(slot)) continue;
                for (int link = cache.frozenPairs.first(slot); layer < layers && link != FrozenContacts.NONE; ) {
                    slots.add(cache.frozenPairs.ball(link ^ 1));
                    link = cache.frozenPairs.next(link);
                }
                wake(slot);
                // Many prove not to move, and can sleep again at the next check.
                balls.anchorX.set(slot, balls.x.values[slot]);
                balls.anchorY.set(slot, balls.y.values[slot]);
            }
        }
    }

    /** For a shape that is about to be changed or moved: wakes it, and all that it may touch where it is. */
    public void wakeForEdit(Body body) {
        if (!anySleep()) return;
        onShapeChange.accept(body);
        if (body.sensor) return;
        box.setAround(space.x.wrap(body.centreX()), space.y.wrap(body.centreY()), (1 + Shapes.MARGIN) * body.extent);
        List<Body> near = search.bodies(box);
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).asleep && space.meet(reachOf(near.get(i)), box)) wake(near.get(i));
        }
        findBalls(body, box, 0);
        for (int i = 0; i < toWake.size(); i++) wake(toWake.getInt(i));
    }

    /** Wakes what a shape may reach in this step. */
    void wakeAhead(Body body) {
        if (body.sensor) return;
        for (int i = 0; step.shapes.anySleep() && i < body.neighbors.size(); i++) {
            Body other = body.neighbors.get(i);
            if (!other.asleep || other.layer != body.layer) continue;
            if (!search.obstacles(body.sweep, reachOf(other)).isEmpty()) wake(other);
        }
        double dt = step.thresholds.dt;
        findBalls(body, body.sweep.box, (body.sweep.topSpeed() + step.thresholds.gravity() * dt) * dt);
        wake(toWake, 0);
    }

    /** That of a sleeper's contacts, which lies within its leaf. */
    private Box reachOf(Body sleeper) {
        return reach.set(sleeper.sweep.box).grow(Shapes.MARGIN * sleeper.extent);
    }

    /** Lists the sleepers near a shape that lies in a box and goes so far. */
    private void findBalls(Body body, Box within, double travel) {
        toWake.clear();
        if (balls.sleepers.count() == 0) return;
        blocks.refresh();
        box.set(within).grow(travel + (1 + ContactThresholds.WIDEST_GAP) * blocks.whole().maxRadius);
        for (int block = 0; block < blocks.count(); block++) {
            if (!space.meet(blocks.get(block), box)) continue;
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                if (!balls.sleepers.has(slot) || balls.layer.get(slot) != body.layer) continue;
                double near = (1 + ContactThresholds.WIDEST_GAP) * balls.radius.values[slot] + travel;
                if (PointQueries.isNear(body, space, balls.x.values[slot], balls.y.values[slot], near, false))
                    toWake.add(slot);
            }
        }
    }

    /** Wakes each sleeper that shared a load with a ball which has gone, or moves at so many radii in unit time. */
    void wakeForsaken(double rate) {
        forsakingRate = rate;
        step.workers.share(findForsaken, 0, cache.pairs.count, SMALLEST_SHARE);
        for (IntArrayList some : forsaken) {
            wake(some, 0);
            some.clear();
        }
    }

    private void findForsaken(int share, int from, int to) {
        ImpulseTable pairs = cache.pairs;
        for (int record = from; record < to; record++) {
            if (pairs.read(record, ImpulseTable.NORMAL) == 0 && pairs.read(record, ImpulseTable.INITIAL_DEPTH) <= 0)
                continue;
            int a = balls.slotOf((int) (pairs.keys[record] >> 32));
            int b = balls.slotOf((int) pairs.keys[record]);
            if (a != Balls.ABSENT && balls.sleepers.has(a) && forsakes(b, a)) forsaken[share].add(a);
            if (b != Balls.ABSENT && balls.sleepers.has(b) && forsakes(a, b)) forsaken[share].add(b);
        }
    }

    private boolean forsakes(int slot, int sleeper) {
        if (slot == Balls.ABSENT || balls.layer.get(slot) != balls.layer.get(sleeper)) return true;
        double radius = Math.min(balls.radius.values[slot], balls.radius.values[sleeper]);
        if (Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]) > forsakingRate * radius) return true;
        double dx = space.x.nearest(balls.x.values[slot] - balls.x.values[sleeper]);
        double dy = space.y.nearest(balls.y.values[slot] - balls.y.values[sleeper]);
        double apart = balls.radius.values[slot] + balls.radius.values[sleeper] + ContactThresholds.TOUCHING * radius;
        return dx * dx + dy * dy > apart * apart || balls.motionState.get(slot) == MotionState.PARTING;
    }
}
