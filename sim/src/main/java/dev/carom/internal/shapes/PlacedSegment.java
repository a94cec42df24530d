package dev.carom.internal.shapes;

/** A segment where it is at one moment, and its nearest point to a ball. It is reused, by one thread. */
public final class PlacedSegment {
    /** The body's centre. */
    public double centreX;

    public double centreY;
    public double fromX;
    public double fromY;
    public double toX;
    public double toY;

    /** The velocity of the body's oscillation. */
    public double oscillationVx;

    public double oscillationVy;

    /** From the segment's line to the ball's centre: a direction and a distance. */
    public double normalX;

    public double normalY;
    public double distance;

    /** From the body's centre to the nearest point of its surface. */
    public double armX;

    public double armY;

    /** Whether the nearest point is an end. */
    public boolean atEnd;

    public PlacedSegment place(Segment segment, double time) {
        BodySweep sweep = segment.body.sweep;
        double cos = sweep.cos;
        double sin = sweep.sin;
        if (sweep.pathSpin != 0 && time != sweep.since) {
            double angle = sweep.angle + sweep.pathSpin * (time - sweep.since);
            cos = StrictMath.cos(angle);
            sin = StrictMath.sin(angle);
        }
        centreX = sweep.xAt(time) + segment.shiftX;
        centreY = sweep.yAt(time) + segment.shiftY;
        fromX = centreX + (cos * segment.fromX - sin * segment.fromY);
        fromY = centreY + (sin * segment.fromX + cos * segment.fromY);
        toX = centreX + (cos * segment.toX - sin * segment.toY);
        toY = centreY + (sin * segment.toX + cos * segment.toY);
        double rate = sweep.oscillationRate(time);
        oscillationVx = segment.body.amplitudeX * rate;
        oscillationVy = segment.body.amplitudeY * rate;
        return this;
    }

    /** Finds the nearest point to a ball's centre, of the segment that was placed last. */
    public void findNearest(Segment segment, double x, double y) {
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        double squaredLength = alongX * alongX + alongY * alongY;
        double fraction = ((x - fromX) * alongX + (y - fromY) * alongY) / squaredLength;
        double dx = x - (fraction < 0.5 ? fromX : toX);
        double dy = y - (fraction < 0.5 ? fromY : toY);
        atEnd = (fraction < 0 || fraction > 1) && dx * dx + dy * dy > 0;
        if (atEnd) {
            distance = Math.sqrt(dx * dx + dy * dy);
            normalX = dx / distance;
            normalY = dy / distance;
        } else {
            // The normal comes from the segment alone, so a level floor has an exactly upright one.
            double length = Math.sqrt(squaredLength);
            double side = (alongX * dy - alongY * dx) / length;
            double sign = side < 0 ? -1 : 1;
            distance = Math.abs(side);
            normalX = -sign * alongY / length;
            normalY = sign * alongX / length;
        }
        armX = x - (distance - segment.body.radius) * normalX - centreX;
        armY = y - (distance - segment.body.radius) * normalY - centreY;
    }

    /** How fast the body's path carries its nearest point along the normal. */
    public double pathSpeed(BodySweep sweep) {
        return (sweep.pathVx + oscillationVx) * normalX
                + (sweep.pathVy + oscillationVy) * normalY
                + sweep.pathSpin * lever();
    }

    /** The torque of a unit push along the normal. */
    public double lever() {
        return armX * normalY - armY * normalX;
    }

    /** How far along a move from a point, as a fraction of it, the segment is crossed; infinity if it is not. */
    double crossing(double x, double y, double dx, double dy) {
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        double across = dx * alongY - dy * alongX;
        double fraction = ((fromX - x) * alongY - (fromY - y) * alongX) / across;
        double onSegment = ((fromX - x) * dy - (fromY - y) * dx) / across;
        return fraction >= 0 && onSegment >= 0 && onSegment <= 1 ? fraction : Double.POSITIVE_INFINITY;
    }
}
