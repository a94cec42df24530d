package dev.carom.internal.storage;

import dev.carom.internal.space.Box;

/** Finds the box round a run of points. This is the plain twin of {@link VectorBoundsKernel}. */
class BoundsKernel {
    /** Widens the box to cover these slots. */
    void include(double[] xs, double[] ys, int from, int to, Box box) {
        double minX = box.minX;
        double maxX = box.maxX;
        double minY = box.minY;
        double maxY = box.maxY;
        for (int slot = from; slot < to; slot++) {
            if (xs[slot] < minX) minX = xs[slot];
            if (xs[slot] > maxX) maxX = xs[slot];
            if (ys[slot] < minY) minY = ys[slot];
            if (ys[slot] > maxY) maxY = ys[slot];
        }
        box.set(minX, minY, maxX, maxY);
    }

    /** Moves these balls by their velocities and a fall, and widens the box to cover where they end. */
    void advance(Balls balls, int from, int to, double dt, double fallX, double fallY, Box box) {
        advance(balls.x.values, balls.vx.values, from, to, dt, fallX);
        advance(balls.y.values, balls.vy.values, from, to, dt, fallY);
        include(balls.x.values, balls.y.values, from, to, box);
    }

    private static void advance(double[] position, double[] velocity, int from, int to, double dt, double fall) {
        for (int slot = from; slot < to; slot++) position[slot] += velocity[slot] * dt + fall;
    }
}
