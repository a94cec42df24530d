package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Column;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.ExactSum;
import org.jspecify.annotations.Nullable;

/**
 * Attraction in a step, by leapfrog: half a kick from the field before the flight, and half from the field after it.
 * That field serves the next step too, unless balls are changed in between.
 *
 * <p>The solver gives a resting ball a whole step of the first field. Half of that is taken back afterwards, so every
 * ball gets the mean of the two: momentum is kept, and a ball that rolls on another is not slowed by a force that lags.
 */
public final class AttractionForce {
    private final Balls balls;
    private final Blocks blocks;
    private final Workers workers;
    private final boolean simd;
    private final Blocks.Pass kickFlying = this::kickFlying;
    private final Blocks.Pass undoHalfKick = this::undoHalfKick;
    private final Blocks.Pass kickAll = this::kickAll;

    /** One for a ball that began this step at rest. */
    private final Column.Ints wasResting;

    private @Nullable ForceLaw law;
    private @Nullable AttractionSolver solver;
    private long version = -1;
    private double halfStep;

    public long nanos;

    public AttractionForce(Balls balls, Blocks blocks, Workers workers, boolean simd) {
        this.balls = balls;
        this.blocks = blocks;
        this.workers = workers;
        this.simd = simd;
        wasResting = new Column.Ints(balls, 0);
    }

    public @Nullable ForceLaw law() {
        return law;
    }

    public void setLaw(@Nullable ForceLaw newLaw) {
        law = newLaw;
        version = -1;
        if (law != null) return;
        balls.attractionX.release();
        balls.attractionY.release();
        balls.potential.release();
    }

    /** Brings the balls' columns of attraction and potential up to date. */
    public void refresh() {
        if (law == null || version == balls.versions.masses()) return;
        long start = System.nanoTime();
        if (solver == null) solver = new AttractionSolver(balls, workers, simd);
        solver.compute(law);
        version = balls.versions.masses();
        nanos += System.nanoTime() - start;
    }

    public void kickBeforeFlight(double dt) {
        if (law == null) return;
        halfStep = dt / 2;
        if (balls.motionState.isAllocated()) wasResting.allocate();
        blocks.forEach(kickFlying);
    }

    /** Call this once the balls have moved, and while they still have the first field. */
    public void undoSolverHalfKick() {
        if (law != null && wasResting.isAllocated()) blocks.forEach(undoHalfKick);
    }

    public void kickAfterFlight() {
        if (law == null) return;
        refresh();

        blocks.forEach(kickAll);
    }

    private void kickFlying(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            int motionState = balls.motionState.get(slot);
            if (motionState == MotionState.FLYING) kick(slot, halfStep);
            wasResting.set(slot, motionState == MotionState.FLYING || motionState == MotionState.FIXED ? 0 : 1);
        }
        blocks.measure(from, to, block);
    }

    private void undoHalfKick(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (wasResting.values[slot] != 0) kick(slot, -halfStep);
        }
        blocks.measure(from, to, block);
    }

    private void kickAll(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (balls.fixed.get(slot) == 0) kick(slot, halfStep);
        }
        blocks.measure(from, to, block);
    }

    private void kick(int slot, double duration) {
        balls.vx.values[slot] += balls.attractionX.values[slot] * duration;
        balls.vy.values[slot] += balls.attractionY.values[slot] * duration;
    }

    /** The sum, over pairs of balls, of force times distance: negative, since they attract. */
    public double virial() {
        if (law == null || balls.count() == 0) return 0;
        refresh();
        blocks.refresh();
        // A tree's forces do not quite cancel, so positions are taken from the middle of the balls.
        double middleX = (blocks.whole().minX + blocks.whole().maxX) / 2;
        double middleY = (blocks.whole().minY + blocks.whole().maxY) / 2;
        ExactSum sum = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            sum.add(balls.mass.values[slot] * balls.attractionX.values[slot] * (balls.x.values[slot] - middleX));
            sum.add(balls.mass.values[slot] * balls.attractionY.values[slot] * (balls.y.values[slot] - middleY));
        }
        return sum.value();
    }

    /** Zero for balls that are infinitely far apart. */
    public double potentialEnergy() {
        if (law == null) return 0;
        refresh();
        ExactSum sum = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++)
            sum.add(balls.mass.values[slot] * balls.potential.values[slot]);
        return 0.5 * sum.value();
    }
}
