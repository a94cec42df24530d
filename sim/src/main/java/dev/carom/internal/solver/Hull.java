package dev.carom.internal.solver;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.util.Scratch;

/** A convex outline with a rounded rim, where it is at the start of the step. A segment is one of two corners. */
final class Hull {
    /** A free segment is at least this thick, as a fraction of its extent, so that it has an above and a below. */
    private static final double THINNEST = 0.005;

    double[] x = new double[8];
    double[] y = new double[8];
    int corners;
    double radius;
    double centreX;
    double centreY;

    /** After {@link #separation}: the side that gave it, and that side's outward normal. */
    int side;

    double normalX;
    double normalY;

    void set(Body body) {
        corners = body.pointsX.length;
        x = Scratch.fit(x, corners);
        y = Scratch.fit(y, corners);
        centreX = body.x;
        centreY = body.y;
        for (int i = 0; i < corners; i++) {
            x[i] = body.x + (body.sweep.cos * body.pointsX[i] - body.sweep.sin * body.pointsY[i]);
            y[i] = body.y + (body.sweep.sin * body.pointsX[i] + body.sweep.cos * body.pointsY[i]);
        }
        radius = corners == 2 ? Math.max(body.radius, THINNEST * body.extent) : body.radius;
    }

    void set(PlacedSegment segment, double newRadius) {
        corners = 2;
        x[0] = segment.fromX;
        y[0] = segment.fromY;
        x[1] = segment.toX;
        y[1] = segment.toY;
        centreX = segment.centreX;
        centreY = segment.centreY;
        radius = newRadius;
    }

    int after(int corner) {
        return corner + 1 == corners ? 0 : corner + 1;
    }

    /** The furthest that all of another's corners are outside one of this hull's sides. */
    double separation(Hull other) {
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            double length = length(i);
            double outX = (y[after(i)] - y[i]) / length;
            double outY = (x[i] - x[after(i)]) / length;
            double least = Double.POSITIVE_INFINITY;
            for (int j = 0; j < other.corners; j++) {
                least = Math.min(least, (other.x[j] - x[i]) * outX + (other.y[j] - y[i]) * outY);
            }
            if (least > best) {
                best = least;
                side = i;
                normalX = outX;
                normalY = outY;
            }
        }
        return best;
    }

    double length(int ofSide) {
        double dx = x[after(ofSide)] - x[ofSide];
        double dy = y[after(ofSide)] - y[ofSide];
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The side that most nearly faces against a direction. */
    int sideAgainst(double directionX, double directionY) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            double facing = ((y[after(i)] - y[i]) * directionX + (x[i] - x[after(i)]) * directionY) / length(i);
            if (facing < least) {
                least = facing;
                best = i;
            }
        }
        return best;
    }
}
