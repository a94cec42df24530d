package dev.carom.internal.geometry;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds where an outline meets itself, by sweeping its edges along the axis on which they overlap least. */
public final class SelfIntersection {
    /** Two edges that share a point which they should not. */
    public record Pair(int first, int second) {}

    private SelfIntersection() {}

    public static Optional<Pair> find(Polyline outline) {
        boolean alongX = overlap(outline, outline.x) <= overlap(outline, outline.y);
        double[] along = alongX ? outline.x : outline.y;
        double[] across = alongX ? outline.y : outline.x;
        double[] starts = new double[outline.edgeCount()];
        Arrays.setAll(starts, edge -> low(outline, along, edge));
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
                if (intersect(outline, a, b)) return Optional.of(new Pair(Math.min(a, b), Math.max(a, b)));
            }
        }
        return Optional.empty();
    }

    private static double low(Polyline outline, double[] values, int edge) {
        return Math.min(values[edge], values[outline.next(edge)]);
    }

    private static double high(Polyline outline, double[] values, int edge) {
        return Math.max(values[edge], values[outline.next(edge)]);
    }

    /** How many edges a line across this axis cuts, on average. */
    private static double overlap(Polyline outline, double[] values) {
        var range = Arrays.stream(values).summaryStatistics();
        if (range.getMax() == range.getMin()) return Double.POSITIVE_INFINITY;
        double total = 0;
        for (int edge = 0; edge < outline.edgeCount(); edge++) {
            total += high(outline, values, edge) - low(outline, values, edge);
        }
        return total / (range.getMax() - range.getMin());
    }

    /** For two edges whose boxes meet. */
    private static boolean intersect(Polyline outline, int a, int b) {
        int afterA = outline.next(a);
        int afterB = outline.next(b);
        if (afterA == b) return foldsBack(outline, a, b, afterB);
        if (afterB == a) return foldsBack(outline, b, a, afterA);
        return outline.orientation(a, afterA, b) * outline.orientation(a, afterA, afterB) <= 0
                && outline.orientation(b, afterB, a) * outline.orientation(b, afterB, afterA) <= 0;
    }

    private static boolean foldsBack(Polyline outline, int from, int joint, int to) {
        double[] x = outline.x;
        double[] y = outline.y;
        double dot = (x[from] - x[joint]) * (x[to] - x[joint]) + (y[from] - y[joint]) * (y[to] - y[joint]);
        return dot > 0 && outline.orientation(joint, from, to) == 0;
    }
}
