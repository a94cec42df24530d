package dev.carom.internal.step;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Impulses that walls and shapes take in one step, in any order. */
public final class ImpulseLog {
    /** A surface is a wall, 0 to 3 for left, right, bottom and top; or a shape, this plus its id. */
    public static final int FIRST_SHAPE = 4;

    /** Stands for a ball, whose impulses are not logged. */
    public static final int NO_SURFACE = -1;

    final IntArrayList surfaces = new IntArrayList();
    final DoubleArrayList xs = new DoubleArrayList();
    final DoubleArrayList ys = new DoubleArrayList();

    public void add(int surface, double x, double y) {
        if (surface == NO_SURFACE) return;
        surfaces.add(surface);
        xs.add(x);
        ys.add(y);
    }

    public void addAll(ImpulseLog other) {
        for (int i = 0; i < other.surfaces.size(); i++) {
            add(other.surfaces.getInt(i), other.xs.getDouble(i), other.ys.getDouble(i));
        }
    }

    public void clear() {
        surfaces.clear();
        xs.clear();
        ys.clear();
    }
}
