package dev.carom.internal.measure;

import dev.carom.internal.geometry.Polyline;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/** Closed outlines that are convex and run counterclockwise. */
final class ConvexOutlines {
    private ConvexOutlines() {}

    /** The convex hull of two or more points, by Andrew's monotone chain. Their order does not show in it. */
    static Polyline hullOf(double[] x, double[] y) {
        int[] order = IntStream.range(0, x.length).toArray();
        IntArrays.quickSort(order, (a, b) -> x[a] != x[b] ? Double.compare(x[a], x[b]) : Double.compare(y[a], y[b]));
        IntArrayList corners = new IntArrayList();
        for (int chain = 0; chain < 2; chain++) {
            int first = corners.size();
            for (int point : order) {
                while (corners.size() >= first + 2) {
                    int a = corners.peekInt(1);
                    int b = corners.peekInt(0);
                    if ((x[b] - x[a]) * (y[point] - y[a]) > (y[b] - y[a]) * (x[point] - x[a])) break;
                    corners.popInt();
                }
                corners.push(point);
            }
            corners.popInt();
            IntArrays.reverse(order);
        }
        return new Polyline(
                corners.intStream().mapToDouble(point -> x[point]).toArray(),
                corners.intStream().mapToDouble(point -> y[point]).toArray(),
                true);
    }

    /**
     * The length of the range of t, within ±reach, for which (atX, atY) + t·(dx, dy) is inside, by Cyrus and Beck's
     * clipping.
     */
    static double clip(Polyline outline, double atX, double atY, double dx, double dy, double reach) {
        double[] x = outline.x;
        double[] y = outline.y;
        double enter = -reach;
        double leave = reach;
        for (int to = 0; to < x.length; to++) {
            int from = to == 0 ? x.length - 1 : to - 1;
            double sideX = x[to] - x[from];
            double sideY = y[to] - y[from];
            double inside = sideX * (atY - y[from]) - sideY * (atX - x[from]);
            double inwards = sideX * dy - sideY * dx;
            if (inwards > 0) enter = Math.max(enter, -inside / inwards);
            else if (inwards < 0) leave = Math.min(leave, -inside / inwards);
            else if (inside < 0) return 0;
        }
        return Math.max(0, leave - enter);
    }
}
