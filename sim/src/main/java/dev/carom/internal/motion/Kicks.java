package dev.carom.internal.motion;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import java.util.Arrays;

/** Forces other than gravity, and drag: half before the flight and half after it, which is the leapfrog method. */
public final class Kicks {
    private final Balls balls;
    private final Blocks blocks;
    private final Blocks.Pass kickBlock = this::kick;
    private double duration;
    private double kept;

    public Kicks(Balls balls, Blocks blocks) {
        this.balls = balls;
        this.blocks = blocks;
    }

    public boolean areNeeded(double drag) {
        return drag != 0 || balls.haveForces();
    }

    public void kick(double halfStep, double drag) {
        if (!areNeeded(drag)) return;
        duration = halfStep;
        kept = StrictMath.exp(-drag * halfStep);
        // This makes the speed at which drag balances a force the true one.
        if (drag != 0) duration = -StrictMath.expm1(-drag * halfStep) / drag;
        blocks.forEach(kickBlock);
    }

    private void kick(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            // The solver applies the forces on what rests.
            double push = balls.motionState.get(slot) == MotionState.FLYING ? duration / balls.mass.values[slot] : 0;
            balls.vx.values[slot] =
                    kept * balls.vx.values[slot] + push * (balls.forceX.get(slot) + balls.pushX.get(slot));
            balls.vy.values[slot] =
                    kept * balls.vy.values[slot] + push * (balls.forceY.get(slot) + balls.pushY.get(slot));
        }
        blocks.measure(from, to, block);
    }

    /** Ends the forces that were for one step. */
    public void endPushes() {
        if (balls.pushX.isAllocated()) Arrays.fill(balls.pushX.values, 0, balls.count(), 0);
        if (balls.pushY.isAllocated()) Arrays.fill(balls.pushY.values, 0, balls.count(), 0);
    }
}
