package dev.carom.internal.flight;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * Struck balls, outliers and free shapes near a seam. Each has a box that it never left, and a hash of what happened to
 * it. The arrays are flat, since a tile's results have left the cache by the next step.
 */
final class BorderList {
    /** Holds all the boxes. */
    final Box bounds = new Box();

    private double[] sides = {};
    private long[] histories = {};
    private int count;

    void clear() {
        bounds.setEmpty();
        count = 0;
    }

    void add(Box range, long history) {
        if (count == histories.length) {
            histories = Arrays.copyOf(histories, Scratch.above(2 * count));
            sides = Arrays.copyOf(sides, 4 * histories.length);
        }
        sides[4 * count + 3] = range.maxY;
        sides[4 * count + 2] = range.maxX;
        sides[4 * count + 1] = range.minY;
        sides[4 * count] = range.minX;
        histories[count++] = history;
        bounds.include(range);
    }

    /** A hash of the histories of those that came into a box, whatever their order. */
    long historyHash(Box box, Space space) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            if (space.x.meet(sides[4 * i], sides[4 * i + 2], box.minX, box.maxX)
                    && space.y.meet(sides[4 * i + 1], sides[4 * i + 3], box.minY, box.maxY)) sum += histories[i];
        }
        return sum;
    }
}
