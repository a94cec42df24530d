package dev.carom.internal.attraction;

import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Column;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.ExactSum;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Attraction in a step, by leapfrog: half a kick from the field before the flight, and half from the field after it.
 * That field serves the next step too, unless balls are changed in between.
 *
 * <p>Few bodies follow {@link ChordKicks} instead. Among many, the pull of {@link ClosePairs} is left to the flight.
 *
 * <p>The solver gives a resting ball a whole step of the first field. Half of that is taken back afterwards, so every
 * ball gets the mean of the two: momentum is kept, and a ball that rolls on another is not slowed by a force that lags.
 */
public final class AttractionForce {
    /** With more, a shorter substep is cheaper, and the far part is too stiff for leapfrog. */
    private static final int MOST_PAIRS_PER_BALL = 3;

    public final ClosePairs closePairs;

    final KeplerPass pass;

    private final StepContext step;
    private final Balls balls;
    private final Blocks blocks;
    private final ChordKicks chordKicks;
    private final IntPredicate isHeld;
    private final IntPredicate wasHeld;
    private final boolean simd;
    private final Blocks.Pass kickFlying = this::kickFlying;
    private final Blocks.Pass undoHalfKick = this::undoHalfKick;
    private final Blocks.Pass kickAll = this::kickAll;

    /** One for a ball that began this step at rest. */
    private final Column.Ints wasResting;

    private @Nullable ForceLaw law;
    private @Nullable AttractionSolver solver;
    private long version = -1;

    /** How this substep is taken: along chords, or with close pairs split off, or else by plain leapfrog. */
    private boolean chords;

    private boolean splits;

    /** The substep for which the close pairs have been found already, and the field that they were found in. */
    private double planned;

    private long plannedVersion;

    public long nanos;

    public AttractionForce(StepContext step, boolean simd) {
        this.step = step;
        balls = step.balls;
        blocks = step.blocks;
        closePairs = new ClosePairs(step);
        pass = new KeplerPass(balls);
        chordKicks = new ChordKicks(step, pass);
        this.simd = simd;
        wasResting = new Column.Ints(balls, 0);
        isHeld = slot -> TimeScales.isHeld(balls, slot);
        wasHeld = slot -> wasResting.get(slot) != 0 || balls.fixed.get(slot) != 0;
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
        if (solver == null) solver = new AttractionSolver(balls, step.workers, simd);
        solver.compute(law);
        version = balls.versions.masses();
        nanos += System.nanoTime() - start;
    }

    /** Finds the close pairs for a substep of this length, and says whether they are few enough to be worth it. */
    boolean plan(double dt) {
        planned = findClose(dt, dt, isHeld, MOST_PAIRS_PER_BALL * balls.count()) && !closePairs.needShorterSubstep()
                ? dt
                : 0;
        plannedVersion = version;
        return planned > 0;
    }

    private boolean findClose(double dt, double ahead, IntPredicate held, int most) {
        return closePairs.find(Objects.requireNonNull(solver), Objects.requireNonNull(law), dt, ahead, held, most);
    }

    /** Gives a few bodies that all fly freely the whole of their forces and drag, and says whether it did. */
    public boolean kickAlongChords() {
        chords = law != null && balls.count() > 1 && balls.count() <= Extrapolation.MOST_BODIES;
        for (int slot = 0; chords && slot < balls.count(); slot++) chords = TimeScales.isFree(balls, slot);
        if (!chords && pass.duration > 0) throw TimeScales.tooClose(pass.firstId, pass.secondId);
        splits = law != null && balls.count() > Extrapolation.MOST_BODIES;
        if (!splits) closePairs.clear();
        if (chords) chordKicks.kickBeforeFlight(Objects.requireNonNull(law), step.drag.rate);
        return chords;
    }

    /** Lists the close pairs by the velocities that the substep starts with, and leaves the field only its far part. */
    public void splitField() {
        if (!splits) return;
        double dt = step.thresholds.dt;
        if (planned != dt || plannedVersion != version) findClose(dt, dt, isHeld, Integer.MAX_VALUE);
        else closePairs.dropHeld(isHeld);
        planned = 0;
        closePairs.subtractNear(balls.attractionX.values, balls.attractionY.values, 1);
    }

    public void kickBeforeFlight() {
        if (law == null) return;
        if (balls.motionState.isAllocated()) wasResting.allocate();
        blocks.forEach(kickFlying);
    }

    /** Call this once the balls have moved, and while they still have the first field. */
    public void afterDrift() {
        if (chords) chordKicks.kickAfterFlight();
        else if (law != null && wasResting.isAllocated()) blocks.forEach(undoHalfKick);
    }

    public boolean followsChords() {
        return chords;
    }

    public void kickAfterFlight() {
        if (law == null) return;
        refresh();
        blocks.forEach(kickAll);
        if (!splits || balls.count() == 0) return;
        findClose(step.thresholds.dt, 0, wasHeld, Integer.MAX_VALUE);
        if (closePairs.count() == 0) return;
        closePairs.subtractNear(balls.vx.values, balls.vy.values, step.drag.durationAfter);
        balls.versions.velocitiesChanged();
    }

    private void kickFlying(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            int motionState = balls.motionState.get(slot);
            if (motionState == MotionState.FLYING) kick(slot, step.drag.durationBefore);
            wasResting.set(slot, motionState == MotionState.FLYING || motionState == MotionState.FIXED ? 0 : 1);
        }
        blocks.measure(from, to, block);
    }

    private void undoHalfKick(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (wasResting.values[slot] != 0) kick(slot, -step.drag.durationAfter);
        }
        blocks.measure(from, to, block);
    }

    private void kickAll(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (balls.fixed.get(slot) == 0) kick(slot, step.drag.durationAfter);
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
