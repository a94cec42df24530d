package dev.carom.internal.shapes;

import dev.carom.internal.util.Scratch;

/** A convex outline with a rounded rim, where it is at one moment. A line is one of two corners, and a point of one. */
final class Hull {
    /** A free segment is at least this thick, as a fraction of its extent, so that it has an above and a below. */
    static final double THINNEST = 0.005;

    double[] x = new double[8];
    double[] y = new double[8];

    /** Of the side that starts at each corner: its outward normal, and how far outside it the other hull was. */
    double[] normalX = new double[8];

    double[] normalY = new double[8];
    double[] separations = new double[8];
    int corners;
    double radius;

    /** After {@link #separation}, the side that gave it. */
    int side;

    void set(Body body, Pose pose) {
        corners = body.pointsX.length;
        if (x.length < corners) {
            x = Scratch.fit(x, corners);
            y = new double[x.length];
            normalX = new double[x.length];
            normalY = new double[x.length];
            separations = new double[x.length];
        }
        for (int i = 0; i < corners; i++) {
            x[i] = pose.worldX(body.pointsX[i], body.pointsY[i]);
            y[i] = pose.worldY(body.pointsX[i], body.pointsY[i]);
            Segment line = body.segments[Math.min(i, body.pieces() - 1)];
            double sign = i < body.pieces() ? 1 : -1;
            normalX[i] = sign * pose.rotation.x(line.normalX, line.normalY);
            normalY[i] = sign * pose.rotation.y(line.normalX, line.normalY);
        }
        radius = corners == 2 ? Math.max(body.radius, THINNEST * body.extent) : body.radius;
    }

    void set(Segment segment, PlacedSegment line) {
        corners = line.fromX == line.toX && line.fromY == line.toY ? 1 : 2;
        x[0] = line.fromX;
        y[0] = line.fromY;
        x[1] = line.toX;
        y[1] = line.toY;
        normalX[0] = line.pose.rotation.x(segment.normalX, segment.normalY);
        normalY[0] = line.pose.rotation.y(segment.normalX, segment.normalY);
        normalX[1] = -normalX[0];
        normalY[1] = -normalY[0];
        radius = segment.body.radius;
    }

    int after(int corner) {
        return corner + 1 == corners ? 0 : corner + 1;
    }

    int sides() {
        return corners == 1 ? 0 : corners;
    }

    /** The furthest that all of another's corners are outside one of this hull's sides. */
    double separation(Hull other) {
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < sides(); i++) {
            separations[i] = other.least(x[i], y[i], normalX[i], normalY[i]);
            if (separations[i] > best) {
                best = separations[i];
                side = i;
            }
        }
        return best;
    }

    /** The furthest that a point is outside one of its sides. */
    double outside(double pointX, double pointY) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < sides(); i++)
            most = Math.max(most, (pointX - x[i]) * normalX[i] + (pointY - y[i]) * normalY[i]);
        return most;
    }

    /** The least that a corner lies beyond a point, in a direction. */
    double least(double fromX, double fromY, double unitX, double unitY) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            double beyond = (x[i] - fromX) * unitX + (y[i] - fromY) * unitY;
            if (beyond < least) least = beyond;
        }
        return least;
    }

    /** The side that most nearly faces against a direction. */
    int sideAgainst(double unitX, double unitY) {
        int best = 0;
        for (int i = 1; i < sides(); i++) {
            if (normalX[i] * unitX + normalY[i] * unitY < normalX[best] * unitX + normalY[best] * unitY) best = i;
        }
        return best;
    }
}
