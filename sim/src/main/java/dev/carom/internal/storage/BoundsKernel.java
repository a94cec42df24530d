package dev.carom.internal.storage;

/** Finds the box and the top speed of a run of slots. This is the plain twin of {@link VectorBoundsKernel}. */
class BoundsKernel {
    /** Widens the block to cover these slots. */
    void include(Balls balls, int from, int to, Block block) {
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        double fastest = block.maxSpeed;
        for (int slot = from; slot < to; slot++) {
            block.include(x[slot], y[slot]);
            if (Math.abs(vx[slot]) > fastest) fastest = Math.abs(vx[slot]);
            if (Math.abs(vy[slot]) > fastest) fastest = Math.abs(vy[slot]);
        }
        block.maxSpeed = fastest;
    }
}
