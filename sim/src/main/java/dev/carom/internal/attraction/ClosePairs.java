package dev.carom.internal.attraction;

import dev.carom.CollisionMode;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;

/** Among many bodies, the pairs that come so close that a {@link ForceSplit} has a near part. */
public final class ClosePairs {
    /** A pair is listed if it is set to come within so many of its ranges, since its path will bend. */
    private static final double MARGIN = 1.1;

    /** The contact solver holds a pair that is so many times as heavy as one that leapfrog follows. */
    private static final double SOLVER_FOLLOWS = 16;

    private final StepContext step;
    private final Balls balls;
    private final Binaries binaries = new Binaries();

    /** Of each pair; first that of the heavier ball. */
    private final IntArrayList ids = new IntArrayList(256);

    private final DoubleArrayList ranges = new DoubleArrayList(128);
    private ForceLaw law = new ForceLaw(1, 0, 0, 0, 0);
    private IntPredicate isHeld = slot -> false;
    private double dt;
    private double lookAhead;
    private boolean restsTooHard;

    /** No pair that is lighter than this is close. */
    private double followed;

    ClosePairs(StepContext step) {
        this.step = step;
        balls = step.balls;
    }

    public int count() {
        return ranges.size();
    }

    /** Of one of a pair's balls, 0 or 1. */
    public int slot(int pair, int side) {
        return balls.slotOf(ids.getInt(2 * pair + side));
    }

    /** Times a mass and the vector to it, this is the acceleration that a pair's substeps give. */
    public double nearPull(int pair, double squaredDistance) {
        double range = ranges.getDouble(pair);
        if (ForceSplit.depth(law, squaredDistance, range) <= 0) return 0;
        return law.pull(ForceSplit.withCore(squaredDistance, range)) - ForceSplit.farPull(law, squaredDistance, range);
    }

    /** The potential of that, for unit masses. */
    public double nearPotential(int pair, double squaredDistance) {
        double range = ranges.getDouble(pair);
        if (ForceSplit.depth(law, squaredDistance, range) <= 0) return 0;
        double whole = law.potential(ForceSplit.withCore(squaredDistance, range));
        return law.g() * (ForceSplit.farPotential(law, squaredDistance, range) - whole);
    }

    /** The shorter of √(r³/GM) and r/v. */
    public double timeScale(int pair, double squaredDistance, double squaredSpeed, double mass) {
        double soft = law.softened(ForceSplit.withCore(squaredDistance, ranges.getDouble(pair)));
        return Math.sqrt(soft / Math.max(squaredSpeed, law.g() * mass / Math.sqrt(soft)));
    }

    /**
     * How much faster the field draws two balls together where they touch than its value at their first places says.
     * Their own pull is known there, and what the rest add between two free balls is a tide, which grows with distance.
     *
     * @param aMoves whether the first follows the field freely
     * @param toX the vector from the first to the second, where they touch
     */
    public double pullGainedAtTouch(int idA, int idB, boolean aMoves, boolean bMoves, double toX, double toY) {
        if (dt == 0) return 0;
        int a = balls.slotOf(idA);
        int b = balls.slotOf(idB);
        double dx = balls.x.values[b] - balls.x.values[a];
        double dy = balls.y.values[b] - balls.y.values[a];
        double squared = dx * dx + dy * dy;
        double touching = toX * toX + toY * toY;
        double mass = (aMoves ? balls.mass.values[b] : 0) + (bMoves ? balls.mass.values[a] : 0);
        double range = StrictMath.cbrt(cubedRange(a, b));
        double before = mass * ForceSplit.farPull(law, squared, range);
        double own = mass * ForceSplit.farPull(law, touching, range) * touching - before * (dx * toX + dy * toY);
        if (!aMoves || !bMoves || squared == 0) return own / Math.sqrt(touching);
        double tideX = balls.attractionX.values[a] - balls.attractionX.values[b] - before * dx;
        double tideY = balls.attractionY.values[a] - balls.attractionY.values[b] - before * dy;
        double tide = (tideX * dx + tideY * dy) / squared * touching - (tideX * toX + tideY * toY);
        return (own + tide) / Math.sqrt(touching);
    }

    void clear() {
        dt = 0;
        restsTooHard = false;
        ids.clear();
        ranges.clear();
    }

    /**
     * Lists, in an order that slots do not show in, the pairs that are close for a step of this length.
     *
     * @param ahead how far to follow the balls' velocities
     * @param held two balls that both are so are left to the solver
     * @return whether there were no more than the most, and so all are listed
     */
    boolean find(AttractionSolver solver, ForceLaw inForce, double length, double ahead, IntPredicate held, int most) {
        clear();
        law = inForce;
        dt = length;
        lookAhead = ahead;
        isHeld = held;
        step.blocks.refresh();
        double smallest = Double.POSITIVE_INFINITY;
        double heaviest = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.radius.values[slot] < smallest) smallest = balls.radius.values[slot];
            if (balls.mass.values[slot] > heaviest) heaviest = balls.mass.values[slot];
        }
        followed = 0.99 * ForceSplit.mostFollowed(law, dt, nearest(2 * smallest));
        if (2 * heaviest < followed) return true;
        BarnesHutTree tree = solver.tree();
        for (int body = 0; body < balls.count() && count() <= most; body++) {
            if (2 * tree.bodies.mass[body] < followed) continue;
            int slot = tree.bodies.slots[body];
            double reach = reach(slot, smallest);
            if (reach > 0) search(tree, tree.root, slot, reach + travel(slot));
        }
        return count() <= most;
    }

    /** How far off a ball that is no heavier can be close to this one, or zero if none can be. */
    private double reach(int slot, double smallestRadius) {
        double mass = balls.mass.values[slot];
        double nearest = nearest(balls.radius.values[slot] + smallestRadius);
        double cubed = ForceSplit.cubedRange(law, dt, mass, mass, nearest);
        return MARGIN * StrictMath.cbrt(cubed);
    }

    private double cubedRange(int a, int b) {
        double nearest = nearest(balls.radius.values[a] + balls.radius.values[b]);
        return ForceSplit.cubedRange(law, dt, balls.mass.values[a], balls.mass.values[b], nearest);
    }

    /** The least distance of two balls, given the sum of their radii. */
    private double nearest(double radii) {
        return step.collisionMode() == CollisionMode.NONE || balls.layer.isAllocated() ? 0 : radii;
    }

    /** The furthest that any ball goes as seen from this one. */
    private double travel(int slot) {
        Box all = step.blocks.whole().velocities;
        double vx = Math.max(all.maxX - balls.vx.values[slot], balls.vx.values[slot] - all.minX);
        double vy = Math.max(all.maxY - balls.vy.values[slot], balls.vy.values[slot] - all.minY);
        return 1.01 * Math.sqrt(vx * vx + vy * vy) * lookAhead;
    }

    private void search(BarnesHutTree tree, TreeNode node, int slot, double reach) {
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        if (x + reach < node.minX || x - reach > node.maxX || y + reach < node.minY || y - reach > node.maxY) return;
        if (node.mass + balls.mass.values[slot] < followed) return;
        if (!node.isLeaf()) {
            search(tree, node.low, slot, reach);
            search(tree, node.high, slot, reach);
            return;
        }
        for (int body = node.from; body < node.to; body++) {
            double dx = tree.bodies.x[body] - x;
            double dy = tree.bodies.y[body] - y;
            if (dx * dx + dy * dy <= reach * reach) offer(slot, tree.bodies.slots[body], dx, dy);
        }
    }

    private void offer(int a, int b, double dx, double dy) {
        double[] mass = balls.mass.values;
        boolean isHeavier = mass[a] > mass[b] || (mass[a] == mass[b] && balls.id.values[a] < balls.id.values[b]);
        if (!isHeavier || balls.fixed.get(a) + balls.fixed.get(b) == 2) return;
        double vx = balls.vx.values[b] - balls.vx.values[a];
        double vy = balls.vy.values[b] - balls.vy.values[a];
        double cubed = cubedRange(a, b);
        if (!ForceSplit.isWithin(law, closestSquared(dx, dy, vx, vy, lookAhead) / square(MARGIN), cubed)) return;
        boolean held = isHeld.test(a) && isHeld.test(b);
        if (held || PairRules.restitution(balls.restitution.get(a), balls.restitution.get(b)) < 1) {
            restsTooHard |= mayRestTooHard(a, b, dx * vy - dy * vx, vx * vx + vy * vy);
        }
        if (held) return;
        ids.add(balls.id.values[a]);
        ids.add(balls.id.values[b]);
        ranges.add(StrictMath.cbrt(cubed));
    }

    /** Whether a pair's orbit reaches to where they touch, and is there too quick for the contact solver. */
    private boolean mayRestTooHard(int a, int b, double moment, double squaredSpeed) {
        if (step.collisionMode() != CollisionMode.BOUNCE || balls.layer.get(a) != balls.layer.get(b)) return false;
        double touch = balls.radius.values[a] + balls.radius.values[b];
        double mass = balls.mass.values[a] + balls.mass.values[b];
        return mass > SOLVER_FOLLOWS * ForceSplit.mostFollowed(law, dt, touch)
                && moment * moment <= touch * (touch * squaredSpeed + 2 * law.g() * mass);
    }

    /** Whether the substep is too long for these pairs. */
    boolean needShorterSubstep() {
        return restsTooHard || binaries.wouldTear(this, balls, law);
    }

    /** Keeps only the pairs of which a ball is not held. */
    void dropHeld(IntPredicate held) {
        int kept = 0;
        for (int pair = 0; pair < count(); pair++) {
            if (held.test(slot(pair, 0)) && held.test(slot(pair, 1))) continue;
            ids.set(2 * kept, ids.getInt(2 * pair));
            ids.set(2 * kept + 1, ids.getInt(2 * pair + 1));
            ranges.set(kept++, ranges.getDouble(pair));
        }
        ids.size(2 * kept);
        ranges.size(kept);
    }

    /** Takes, from an x and a y of each ball, this factor times the near part of its acceleration. */
    void subtractNear(double[] xs, double[] ys, double factor) {
        for (int pair = 0; pair < count(); pair++) {
            int a = slot(pair, 0);
            int b = slot(pair, 1);
            double dx = balls.x.values[b] - balls.x.values[a];
            double dy = balls.y.values[b] - balls.y.values[a];
            double squared = dx * dx + dy * dy;
            double range = ranges.getDouble(pair);
            if (ForceSplit.depth(law, squared, range) <= 0) continue;
            double near = factor * (law.pull(squared) - ForceSplit.farPull(law, squared, range));
            double onA = balls.fixed.get(a) == 0 ? near * balls.mass.values[b] : 0;
            double onB = balls.fixed.get(b) == 0 ? near * balls.mass.values[a] : 0;
            xs[a] -= onA * dx;
            ys[a] -= onA * dy;
            xs[b] += onB * dx;
            ys[b] += onB * dy;
        }
    }

    /** The least squared length of a vector that changes at this rate for so long. */
    private static double closestSquared(double x, double y, double vx, double vy, double time) {
        double closing = -(x * vx + y * vy);
        double when = closing > 0 ? Math.min(time, closing / (vx * vx + vy * vy)) : 0;
        return square(x + vx * when) + square(y + vy * when);
    }

    private static double square(double value) {
        return value * value;
    }
}
