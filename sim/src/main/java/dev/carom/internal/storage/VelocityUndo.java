package dev.carom.internal.storage;

import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Keeps what the kicks and the solver change before a step is committed, in case it fails. */
public final class VelocityUndo {
    private final Balls balls;
    private final Blocks blocks;
    private final Workers.Range saveBlock = (share, from, to) -> save(from, to);
    private double[] vx = {};
    private double[] vy = {};
    private double[] spin = {};
    private int[] motionState = {};
    private boolean saved;

    public VelocityUndo(Balls balls, Blocks blocks) {
        this.blocks = blocks;
        this.balls = balls;
    }

    public void clear() {
        saved = false;
    }

    /** A phase calls this before it writes. Only the first call of a step copies. */
    public void save() {
        if (saved) return;
        vx = Scratch.fit(vx, balls.count());
        vy = Scratch.fit(vy, balls.count());
        spin = Scratch.fit(spin, balls.count());
        motionState = Scratch.fit(motionState, balls.count());
        blocks.share(saveBlock, /* onlyAwake= */ true);
        saved = true;
    }

    private void save(int from, int to) {
        System.arraycopy(balls.vx.values, from, vx, from, to - from);
        System.arraycopy(balls.vy.values, from, vy, from, to - from);
        if (balls.spin.isAllocated()) System.arraycopy(balls.spin.values, from, spin, from, to - from);
        else Arrays.fill(spin, from, to, 0);
        if (balls.motionState.isAllocated())
            System.arraycopy(balls.motionState.values, from, motionState, from, to - from);
        else Arrays.fill(motionState, from, to, MotionState.FLYING);
    }

    /** No ball may have woken since the copy. */
    public void restore() {
        for (int block = 0; saved && block < blocks.count(); block++) {
            for (int slot = blocks.from(block); slot < blocks.to(block) && balls.sleepers.isAwake(block); slot++) {
                balls.vx.values[slot] = vx[slot];
                balls.vy.values[slot] = vy[slot];
                balls.spin.set(slot, spin[slot]);
                balls.motionState.set(slot, motionState[slot]);
            }
        }
        saved = false;
        balls.versions.awakeVelocitiesChanged();
        // The solver may have taken a clump's common acceleration out of the attraction's columns.
        balls.versions.massesMoved();
    }
}
