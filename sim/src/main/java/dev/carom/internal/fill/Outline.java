package dev.carom.internal.fill;

import java.util.ArrayList;
import java.util.List;

/** A shape as placement sees it: a line through some points, which may be closed, and then may be solid. */
public final class Outline {
    final boolean solid;
    private final double[] x;
    private final double[] y;
    private final double radius;
    private final boolean closed;

    /** The radius is half of the line's thickness. */
    public Outline(double[] x, double[] y, double radius, boolean closed, boolean solid) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        this.closed = closed || solid;
        this.solid = solid;
    }

    /** Its pieces, moved by that much. */
    List<Capsule> strokes(double shiftX, double shiftY) {
        List<Capsule> capsules = new ArrayList<>();
        for (int from = 0; from < (closed ? x.length : x.length - 1); from++) {
            int to = (from + 1) % x.length;
            capsules.add(new Capsule(x[from] + shiftX, y[from] + shiftY, x[to] + shiftX, y[to] + shiftY, radius));
        }
        return capsules;
    }
}
