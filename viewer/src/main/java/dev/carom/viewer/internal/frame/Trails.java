package dev.carom.viewer.internal.frame;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The balls' paths in a frame. Each runs back in time from its ball, which is not among its points. */
public final class Trails {
    /** For each trail, the slot of its ball. */
    public final IntArrayList slots = new IntArrayList();
    /** For each trail, the index after its last point. */
    public final IntArrayList ends = new IntArrayList();

    public final DoubleArrayList x = new DoubleArrayList();
    public final DoubleArrayList y = new DoubleArrayList();
    /** From 0 at the ball to 1 at the end of the trail. */
    public final FloatArrayList age = new FloatArrayList();

    void clear() {
        slots.clear();
        ends.clear();
        x.clear();
        y.clear();
        age.clear();
    }
}
