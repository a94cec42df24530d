package dev.carom.internal.storage;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Keeps what the kicks and the solver change before a step is committed, in case it fails. */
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

    public void clear() {
        saved = false;
    }

    /** A phase calls this before it writes. Only the first call of a step copies. */
    public void save() {
        if (saved) return;
        vx = copy(balls.vx, vx);
        vy = copy(balls.vy, vy);
        spin = copy(balls.spin, spin);
        motionState = Scratch.fit(motionState, balls.count());
        if (balls.motionState.isAllocated())
            System.arraycopy(balls.motionState.values, 0, motionState, 0, balls.count());
        else Arrays.fill(motionState, 0, balls.count(), MotionState.FLYING);
        saved = true;
    }

    private double[] copy(Column.Doubles column, double[] scratch) {
        double[] copy = Scratch.fit(scratch, balls.count());
        if (column.isAllocated()) System.arraycopy(column.values, 0, copy, 0, balls.count());
        else Arrays.fill(copy, 0, balls.count(), 0);
        return copy;
    }

    public void restore() {
        for (int slot = 0; saved && slot < balls.count(); slot++) {
            balls.vx.values[slot] = vx[slot];
            balls.vy.values[slot] = vy[slot];
            balls.spin.set(slot, spin[slot]);
            balls.motionState.set(slot, motionState[slot]);
        }
        balls.versions.velocitiesChanged();
        // The solver may have taken a clump's common acceleration out of the attraction's columns.
        balls.versions.massesChanged();
    }
}
