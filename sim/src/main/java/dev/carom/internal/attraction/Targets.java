package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/** A few bodies, a vector lane each, and the sums of what pulls on them. G is left out until they are stored. */
final class Targets {
    static final int MOST = 64;

    final double[] x = new double[MOST];
    final double[] y = new double[MOST];
    final double[] pullX = new double[MOST];
    final double[] pullY = new double[MOST];

    /** Of the potential, from all that is somewhere else. */
    final double[] depth = new double[MOST];

    /** The mass at the very same point, its own included. */
    final double[] together = new double[MOST];

    int count;
    private int first;

    /** The lanes beyond these keep what they had, and their sums are never read. */
    void load(Bodies bodies, int from, int to) {
        first = from;
        count = to - from;
        System.arraycopy(bodies.x, from, x, 0, count);
        System.arraycopy(bodies.y, from, y, 0, count);
        Arrays.fill(pullX, 0);
        Arrays.fill(pullY, 0);
        Arrays.fill(depth, 0);
        Arrays.fill(together, 0);
    }

    void store(Bodies bodies, Law law, Balls balls) {
        double depthAtZero = law.depthAtZero();
        for (int lane = 0; lane < count; lane++) {
            int slot = bodies.slots[first + lane];
            double others = together[lane] - bodies.mass[first + lane];
            balls.attractionX.values[slot] = law.g() * pullX[lane];
            balls.attractionY.values[slot] = law.g() * pullY[lane];
            balls.potential.values[slot] = -law.g() * (depth[lane] + others * depthAtZero);
        }
    }
}
