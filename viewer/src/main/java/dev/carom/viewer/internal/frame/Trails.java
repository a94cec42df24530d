package dev.carom.viewer.internal.frame;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The paths that a snapshot shows. Each runs back in time from its ball, which is not among its points. */
public final class Trails {
    /** For each trail, the slot of its ball. */
    public final IntArrayList slots = new IntArrayList();
    /** For each trail, the index after its last point. */
    public final IntArrayList ends = new IntArrayList();

    public int points;
    public double[] x = {};
    public double[] y = {};
    /** From 0 at the ball to 1 where the trail runs out. */
    public float[] age = {};

    void clear() {
        slots.clear();
        ends.clear();
        points = 0;
    }

    void add(double pointX, double pointY, float pointAge) {
        if (points == x.length) {
            x = DoubleArrays.grow(x, points + 1);
            y = DoubleArrays.grow(y, points + 1);
            age = FloatArrays.grow(age, points + 1);
        }
        x[points] = pointX;
        y[points] = pointY;
        age[points++] = pointAge;
    }

    /** Gives the points added since the last call to the ball in that slot. */
    void end(int slot) {
        slots.add(slot);
        ends.add(points);
    }
}
