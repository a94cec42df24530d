package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/** A few bodies, a vector lane each, and the sums of what pulls on them. G is left out until they are stored. */
final class TargetBatch {
    static final int CAPACITY = 64;

    final double[] x = new double[CAPACITY];
    final double[] y = new double[CAPACITY];
    final double[] accelerationX = new double[CAPACITY];
    final double[] accelerationY = new double[CAPACITY];

    /** Over -G, from all that is somewhere else. */
    final double[] potential = new double[CAPACITY];

    /** The mass at the very same point, its own included. */
    final double[] coincidentMass = new double[CAPACITY];

    int count;
    private int first;

    /** The lanes beyond these keep what they had, and their sums are never read. */
    void load(PointMasses bodies, int from, int to) {
        first = from;
        count = to - from;
        System.arraycopy(bodies.x, from, x, 0, count);
        System.arraycopy(bodies.y, from, y, 0, count);
        Arrays.fill(accelerationX, 0);
        Arrays.fill(accelerationY, 0);
        Arrays.fill(potential, 0);
        Arrays.fill(coincidentMass, 0);
    }

    void store(PointMasses bodies, ForceLaw law, Balls balls) {
        double potentialAtZero = law.potentialAtZero();
        for (int lane = 0; lane < count; lane++) {
            int slot = bodies.slots[first + lane];
            double others = coincidentMass[lane] - bodies.mass[first + lane];
            balls.attractionX.values[slot] = law.g() * accelerationX[lane];
            balls.attractionY.values[slot] = law.g() * accelerationY[lane];
            balls.potential.values[slot] = -law.g() * (potential[lane] + others * potentialAtZero);
        }
    }
}
