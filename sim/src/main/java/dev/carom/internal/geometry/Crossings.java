package dev.carom.internal.geometry;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds where an outline meets itself, by sweeping its pieces along the axis on which they overlap least. */
public final class Crossings {
    /** Two pieces that share a point which they should not. */
    public record Pair(int first, int second) {}

    private Crossings() {}

    public static Optional<Pair> find(Outline outline) {
        boolean alongX = overlap(outline, outline.x) <= overlap(outline, outline.y);
        double[] along = alongX ? outline.x : outline.y;
        double[] across = alongX ? outline.y : outline.x;
        double[] starts = new double[outline.pieces()];
        Arrays.setAll(starts, piece -> low(outline, along, piece));
        int[] order = IntStream.range(0, starts.length).toArray();
        DoubleArrays.quickSortIndirect(order, starts);
        for (int i = 0; i < order.length; i++) {
            int a = order[i];
            double end = high(outline, along, a);
            double low = low(outline, across, a);
            double high = high(outline, across, a);
            for (int j = i + 1; j < order.length && starts[order[j]] <= end; j++) {
                int b = order[j];
                if (low(outline, across, b) > high || high(outline, across, b) < low) continue;
                if (meet(outline, a, b)) return Optional.of(new Pair(Math.min(a, b), Math.max(a, b)));
            }
        }
        return Optional.empty();
    }

    private static double low(Outline outline, double[] values, int piece) {
        return Math.min(values[piece], values[outline.next(piece)]);
    }

    private static double high(Outline outline, double[] values, int piece) {
        return Math.max(values[piece], values[outline.next(piece)]);
    }

    /** How many pieces a line across this axis cuts, on average. */
    private static double overlap(Outline outline, double[] values) {
        var range = Arrays.stream(values).summaryStatistics();
        if (range.getMax() == range.getMin()) return Double.POSITIVE_INFINITY;
        double total = 0;
        for (int piece = 0; piece < outline.pieces(); piece++) {
            total += high(outline, values, piece) - low(outline, values, piece);
        }
        return total / (range.getMax() - range.getMin());
    }

    /** For two pieces whose boxes meet. */
    private static boolean meet(Outline outline, int a, int b) {
        int afterA = outline.next(a);
        int afterB = outline.next(b);
        if (afterA == b) return foldsBack(outline, a, b, afterB);
        if (afterB == a) return foldsBack(outline, b, a, afterA);
        return outline.side(a, afterA, b) * outline.side(a, afterA, afterB) <= 0
                && outline.side(b, afterB, a) * outline.side(b, afterB, afterA) <= 0;
    }

    private static boolean foldsBack(Outline outline, int from, int joint, int to) {
        double[] x = outline.x;
        double[] y = outline.y;
        double alike = (x[from] - x[joint]) * (x[to] - x[joint]) + (y[from] - y[joint]) * (y[to] - y[joint]);
        return alike > 0 && outline.side(joint, from, to) == 0;
    }
}
