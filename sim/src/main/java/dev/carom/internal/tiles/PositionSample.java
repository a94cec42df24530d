package dev.carom.internal.tiles;

import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** The places of some evenly spread slots, which stand for all the balls while tiles are laid out. */
final class PositionSample {
    private double[] x = {};
    private double[] y = {};
    private double[] gaps = {};

    void take(Balls balls, int size) {
        x = Scratch.fit(x, size);
        y = Scratch.fit(y, size);
        gaps = Scratch.fit(gaps, size);
        for (int i = 0; i < size; i++) {
            int slot = (int) ((i + 0.5) * balls.count() / size);
            x[i] = balls.x.values[slot];
            y[i] = balls.y.values[slot];
        }
    }

    Box bound(int from, int to, Box box) {
        box.setEmpty();
        for (int i = from; i < to; i++) box.include(x[i], y[i]);
        return box;
    }

    /** Sorts a range along an axis, and returns that axis's coordinates. */
    double[] sort(int from, int to, boolean alongX) {
        double[] along = alongX ? x : y;
        DoubleArrays.quickSort(along, alongX ? y : x, from, to);
        return along;
    }

    /** The median distance from one point of a sorted range to the next. */
    double typicalStep(int from, int to) {
        for (int i = from + 1; i < to; i++) gaps[i] = Math.max(Math.abs(x[i] - x[i - 1]), Math.abs(y[i] - y[i - 1]));
        DoubleArrays.quickSort(gaps, from + 1, to);
        return gaps[(from + to) / 2];
    }
}
