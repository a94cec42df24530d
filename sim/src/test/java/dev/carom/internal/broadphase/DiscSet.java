package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Moving discs in doubles and in any units: the truth that an index is held to, and the paths that it is given. */
final class DiscSet {
    /** The least radius that {@link Paths} allows, as a share of its largest number, and so the least margin. */
    private static final double MARGIN = 0x1p-22;

    /** Arrays run on past the count, with values that spoil any index that reads them. */
    private static final int SPARE = 3;

    private final List<Disc> discs = new ArrayList<>();
    private double largest;

    record Disc(double x, double y, double dx, double dy, double radius) {
        boolean meets(Disc other) {
            double apartX = other.x - x;
            double apartY = other.y - y;
            double shiftX = other.dx - dx;
            double shiftY = other.dy - dy;
            double shift = shiftX * shiftX + shiftY * shiftY;
            double approach = -(apartX * shiftX + apartY * shiftY);
            double nearest = approach <= 0 ? 0 : approach >= shift ? 1 : approach / shift;
            double gapX = apartX + nearest * shiftX;
            double gapY = apartY + nearest * shiftY;
            return gapX * gapX + gapY * gapY <= (radius + other.radius) * (radius + other.radius);
        }

        boolean startsOn(double minX, double minY, double maxX, double maxY) {
            double gapX = x < minX ? minX - x : x > maxX ? x - maxX : 0;
            double gapY = y < minY ? minY - y : y > maxY ? y - maxY : 0;
            return gapX * gapX + gapY * gapY <= radius * radius;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Paths hands out its arrays as they are.
    private record Columns(
            int count,
            float[] x,
            float[] y,
            float[] dx,
            float[] dy,
            float[] radius,
            float minX,
            float minY,
            float maxX,
            float maxY,
            float maxRadius,
            boolean haveOneRadius,
            float maxTravel)
            implements Paths {}

    void add(double x, double y, double dx, double dy, double radius) {
        discs.add(new Disc(x, y, dx, dy, radius));
        for (double number : new double[] {x, y, dx, dy, radius}) largest = Math.max(largest, Math.abs(number));
    }

    int count() {
        return discs.size();
    }

    Disc disc(int place) {
        return discs.get(place);
    }

    /** What lengths are multiplied by to give the paths: a power of two that brings the largest between 1 and 2. */
    double scale() {
        return Math.scalb(1.0, -Math.getExponent(largest));
    }

    Paths paths() {
        double margin = 1.001 * MARGIN * largest;
        float[] x = column(Disc::x);
        float[] y = column(Disc::y);
        float[] dx = column(Disc::dx);
        float[] dy = column(Disc::dy);
        float[] radius = column(disc -> disc.radius() + margin);
        float travel = Math.max(Math.max(max(dx), -min(dx)), Math.max(max(dy), -min(dy)));
        boolean same = min(radius) == max(radius);
        return new Columns(count(), x, y, dx, dy, radius, min(x), min(y), max(x), max(y), max(radius), same, travel);
    }

    private float[] column(ToDoubleFunction<Disc> number) {
        float[] column = new float[count() + SPARE];
        Arrays.fill(column, Float.NaN);
        for (int i = 0; i < count(); i++) column[i] = (float) (number.applyAsDouble(disc(i)) * scale());
        return column;
    }

    private float min(float[] column) {
        float min = column[0];
        for (int i = 1; i < count(); i++) min = Math.min(min, column[i]);
        return min;
    }

    private float max(float[] column) {
        float max = column[0];
        for (int i = 1; i < count(); i++) max = Math.max(max, column[i]);
        return max;
    }
}
