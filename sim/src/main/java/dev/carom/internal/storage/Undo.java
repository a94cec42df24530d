package dev.carom.internal.storage;

import java.util.Arrays;

/** Keeps what the kicks and the solver change before the flight, in case the flight fails. */
public final class Undo {
    private final Balls balls;
    private double[] vx = {};
    private double[] vy = {};
    private double[] spin = {};
    private int[] footing = {};
    private boolean kept;

    public Undo(Balls balls) {
        this.balls = balls;
    }

    public void keepIf(boolean needed) {
        kept = needed;
        if (!needed) return;
        if (vx.length < balls.count()) {
            vx = new double[balls.capacity()];
            vy = new double[balls.capacity()];
            spin = new double[balls.capacity()];
            footing = new int[balls.capacity()];
        }
        System.arraycopy(balls.vx.values, 0, vx, 0, balls.count());
        System.arraycopy(balls.vy.values, 0, vy, 0, balls.count());
        if (balls.spin.isAwake()) System.arraycopy(balls.spin.values, 0, spin, 0, balls.count());
        else Arrays.fill(spin, 0, balls.count(), 0);
        if (balls.footing.isAwake()) System.arraycopy(balls.footing.values, 0, footing, 0, balls.count());
        else Arrays.fill(footing, 0, balls.count(), Footing.FLYING);
    }

    public void putBack() {
        for (int slot = 0; kept && slot < balls.count(); slot++) {
            balls.vx.values[slot] = vx[slot];
            balls.vy.values[slot] = vy[slot];
            balls.spin.set(slot, spin[slot]);
            balls.footing.set(slot, footing[slot]);
        }
    }
}
