package dev.carom.internal.measure;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Impulses that walls and shapes take in one step, in any order. */
public final class Blows {
    /** What takes a blow is a wall, 0 to 3 for left, right, bottom and top; or a shape, this plus its id. */
    public static final int FIRST_SHAPE = 4;

    /** In place of those, for a ball. Its blows are not kept. */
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

    public void addAll(Blows other) {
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
