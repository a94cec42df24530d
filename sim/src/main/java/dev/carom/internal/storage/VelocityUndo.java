package dev.carom.internal.storage;

import java.util.Arrays;

/** Keeps what the kicks and the solver change before the flight, in case the flight fails. */
public final class VelocityUndo {
    private final Balls balls;
    private double[] vx = {};
    private double[] vy = {};
    private double[] spin = {};
    private int[] motionState = {};
    private boolean saved;

    public VelocityUndo(Balls balls) {
        this.balls = balls;
    }

    public void saveIf(boolean needed) {
        saved = needed;
        if (!needed) return;
        if (vx.length < balls.count()) {
            vx = new double[balls.capacity()];
            vy = new double[balls.capacity()];
            spin = new double[balls.capacity()];
            motionState = new int[balls.capacity()];
        }
        System.arraycopy(balls.vx.values, 0, vx, 0, balls.count());
        System.arraycopy(balls.vy.values, 0, vy, 0, balls.count());
        if (balls.spin.isAllocated()) System.arraycopy(balls.spin.values, 0, spin, 0, balls.count());
        else Arrays.fill(spin, 0, balls.count(), 0);
        if (balls.motionState.isAllocated())
            System.arraycopy(balls.motionState.values, 0, motionState, 0, balls.count());
        else Arrays.fill(motionState, 0, balls.count(), MotionState.FLYING);
    }

    public void restore() {
        for (int slot = 0; saved && slot < balls.count(); slot++) {
            balls.vx.values[slot] = vx[slot];
            balls.vy.values[slot] = vy[slot];
            balls.spin.set(slot, spin[slot]);
            balls.motionState.set(slot, motionState[slot]);
        }
    }
}
