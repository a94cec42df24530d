package dev.carom.viewer;

import dev.carom.Bounds;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** All that a frame shows of a world, in world coordinates. It is filled again and again, by one thread at a time. */
final class Snapshot {
    /** False until it is first filled. */
    boolean filled;

    int count;
    double[] x = {};
    double[] y = {};
    double[] radius = {};
    /** As 0xRRGGBB. */
    int[] color = {};

    double smallestRadius;
    double largestRadius;

    @Nullable
    Bounds bounds;

    final Details details = new Details();
    final Figures shapes = new Figures();
    final Cells cells = new Cells();

    boolean running;
    double time;
    double energy;
    /** The mean of the latest steps; 0 before the first. */
    double stepNanos;
    /** The share of the wanted speed that stepping reaches. */
    double pace = 1;

    String broadphase = "";
    String broadphaseInUse = "";
    /** What filling it cost the stepping thread. */
    long copyNanos;

    void resize(int balls) {
        count = balls;
        x = DoubleArrays.grow(x, balls, 0);
        y = DoubleArrays.grow(y, balls, 0);
        radius = DoubleArrays.grow(radius, balls, 0);
        color = IntArrays.grow(color, balls, 0);
    }
}
