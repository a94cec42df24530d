package dev.carom.internal.tiles;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.List;

/** The places of some evenly spread slots and free shapes, which stand for all while tiles are laid out. */
final class PositionSample {
    private static final double GOLDEN_RATIO = 0.5 * (1 + Math.sqrt(5));

    private double[] x = {};
    private double[] y = {};
    private double[] gaps = {};

    /** Takes {@code size} positions, of which {@code ofShapes} are from the shapes. */
    void take(Balls balls, List<Body> shapes, int size, int ofShapes) {
        x = Scratch.fit(x, size);
        y = Scratch.fit(y, size);
        gaps = Scratch.fit(gaps, size);
        int ofBalls = size - ofShapes;
        for (int i = 0; i < ofBalls; i++) {
            int slot = (int) ((i + 0.5) * balls.count() / ofBalls);
            x[i] = balls.x.values[slot];
            y[i] = balls.y.values[slot];
        }
        for (int i = 0; i < ofShapes; i++) {
            // Shapes are often added row by row, so even strides could all fall in one column.
            Body body = shapes.get((int) (i * GOLDEN_RATIO % 1 * shapes.size()));
            x[ofBalls + i] = body.x;
            y[ofBalls + i] = body.y;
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
