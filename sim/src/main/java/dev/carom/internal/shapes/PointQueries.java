package dev.carom.internal.shapes;

/** Questions about points and a body, in the body's own frame. None allocates. */
public final class PointQueries {
    /** Two crossings this close, as a fraction of a path, are one corner or one edge seen twice. */
    private static final double SAME_CROSSING = 1e-9;

    private PointQueries() {}

    /** Whether a point is inside a closed body's lines. */
    public static boolean holds(Body body, double x, double y) {
        double[] xs = body.pointsX;
        double[] ys = body.pointsY;
        boolean inside = false;
        int a = xs.length - 1;
        for (int b = 0; b < xs.length; a = b++) {
            if ((ys[a] > y) == (ys[b] > y)) continue;
            if (x < xs[a] + (y - ys[a]) / (ys[b] - ys[a]) * (xs[b] - xs[a])) inside = !inside;
        }
        return inside;
    }

    /** Whether a straight move from a point crosses a closed body's lines at two places or more. */
    public static boolean passesThrough(Body body, double x, double y, double dx, double dy) {
        double[] xs = body.pointsX;
        double[] ys = body.pointsY;
        double first = 1;
        double last = 0;
        int a = xs.length - 1;
        for (int b = 0; b < xs.length; a = b++) {
            double sideA = dx * (ys[a] - y) - dy * (xs[a] - x);
            double sideB = dx * (ys[b] - y) - dy * (xs[b] - x);
            if ((sideA > 0) == (sideB > 0)) continue;
            double when = ((xs[a] - x) * (ys[b] - ys[a]) - (ys[a] - y) * (xs[b] - xs[a])) / (sideB - sideA);
            if (when < 0 || when > 1) continue;
            first = Math.min(first, when);
            last = Math.max(last, when);
        }
        return last - first > SAME_CROSSING;
    }

    /** Whether a point is nearer than this to one of a body's lines. */
    public static boolean isNear(Body body, double x, double y, double distance) {
        double[] xs = body.pointsX;
        double[] ys = body.pointsY;
        for (int a = 0; a < body.pieces(); a++) {
            int b = a + 1 == xs.length ? 0 : a + 1;
            double alongX = xs[b] - xs[a];
            double alongY = ys[b] - ys[a];
            double fraction = ((x - xs[a]) * alongX + (y - ys[a]) * alongY) / (alongX * alongX + alongY * alongY);
            fraction = Math.max(0, Math.min(1, fraction));
            double dx = x - xs[a] - fraction * alongX;
            double dy = y - ys[a] - fraction * alongY;
            if (dx * dx + dy * dy < distance * distance) return true;
        }
        return false;
    }
}
