package dev.carom.internal.solver;

import dev.carom.internal.broadphase.RadixSort;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Box;
import dev.carom.internal.util.Scratch;
import java.util.List;

/** Sorts shapes along the axis on which they are spread furthest. That decides who solves which, and no result. */
final class ShapeOrder {
    /** Keys for each shape. */
    private static final int FINENESS = 4;

    private final RadixSort sort = new RadixSort();
    private final Box spread = new Box();
    private int[] places = {};

    void sort(List<Body> bodies) {
        int count = bodies.size();
        spread.setEmpty();
        for (int i = 0; i < count; i++) spread.include(bodies.get(i).x, bodies.get(i).y);
        boolean alongX = spread.width() > spread.height();
        long largest = (long) FINENESS * count;
        long[] keys = sort.keysFor(count);
        for (int i = 0; i < count; i++) {
            double along = alongX ? bodies.get(i).x - spread.minX : bodies.get(i).y - spread.minY;
            keys[i] = (long) (largest * (along / spread.longSide()));
        }
        sort.sort(count, largest);
        places = Scratch.fit(places, count);
        for (int place = 0; place < count; place++) places[sort.order()[place]] = place;
    }

    int placeOf(int index) {
        return places[index];
    }
}
