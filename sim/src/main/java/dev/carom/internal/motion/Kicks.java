package dev.carom.internal.motion;

import dev.carom.internal.attraction.AttractionForce;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;

/**
 * Forces other than uniform gravity, and drag, by the leapfrog method: half a kick before the flight and half after it.
 * The solver applies the forces on what rests.
 */
public final class Kicks {
    public final AttractionForce attraction;

    /** The rate at which the velocities of balls decay. */
    public double drag;

    public long nanos;

    private final StepContext step;
    private final Balls balls;
    private final Blocks.Pass kickBlock = this::kick;
    private double duration;
    private double decay;

    public Kicks(StepContext step, boolean simd) {
        this.step = step;
        balls = step.balls;
        attraction = new AttractionForce(balls, step.blocks, step.workers, simd);
    }

    public void kickBeforeFlight() {
        if (drag != 0 || balls.haveForces() || attraction.law() != null) step.undo.save();
        halfKick();
        attraction.kickBeforeFlight(step.thresholds.dt);
    }

    public void kickAfterFlight() {
        attraction.kickAfterFlight();
        halfKick();
    }

    private void halfKick() {
        if (drag == 0 && !balls.haveForces()) return;
        long start = System.nanoTime();
        double halfStep = step.thresholds.dt / 2;
        decay = StrictMath.exp(-drag * halfStep);
        // This makes the speed at which drag balances a force the true one.
        duration = drag == 0 ? halfStep : -StrictMath.expm1(-drag * halfStep) / drag;
        step.blocks.forEach(kickBlock);
        nanos += System.nanoTime() - start;
    }

    private void kick(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            double gain = balls.motionState.get(slot) == MotionState.FLYING ? duration / balls.mass.values[slot] : 0;
            balls.vx.values[slot] =
                    decay * balls.vx.values[slot] + gain * (balls.forceX.get(slot) + balls.pushX.get(slot));
            balls.vy.values[slot] =
                    decay * balls.vy.values[slot] + gain * (balls.forceY.get(slot) + balls.pushY.get(slot));
        }
        step.blocks.measure(from, to, block);
    }

    /** Ends the forces that were applied for one step, once all its parts are done. */
    public void clearPushes() {
        balls.pushX.clear(balls.count());
        balls.pushY.clear(balls.count());
        for (int i = 0; i < step.shapes.free.size(); i++) {
            Body body = step.shapes.free.get(i);
            body.pushX = 0;
            body.pushY = 0;
            body.pushTorque = 0;
        }
    }
}
