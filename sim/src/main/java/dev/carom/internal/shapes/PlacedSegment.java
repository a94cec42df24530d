package dev.carom.internal.shapes;

/** A segment where it is at one moment, and its nearest point to a ball. It is reused, by one thread. */
public final class PlacedSegment {
    public final Pose pose = new Pose();

    /** A line's ends; or a curve's centre, and its middle. */
    public double fromX;

    public double fromY;
    public double toX;
    public double toY;

    /** From the segment's line to the ball's centre: a direction and a distance. */
    public double normalX;

    public double normalY;
    public double distance;

    /** From the body's centre to the nearest point of its surface. */
    public double armX;

    public double armY;

    /** Whether the nearest point is an end. */
    public boolean atEnd;

    /** Of the way that the ball's centre would take along a curve: above zero on its inside, and zero for a line. */
    public double curvature;

    /** Whether the ball faces the part of a circle that an arc leaves out. Only the arc's ends can then touch it. */
    public boolean beside;

    public PlacedSegment place(Segment segment, BodySweep sweep, double time) {
        pose.set(sweep, time, segment.shiftX, segment.shiftY);
        fromX = pose.worldX(segment.fromX, segment.fromY);
        fromY = pose.worldY(segment.fromX, segment.fromY);
        toX = pose.worldX(segment.toX, segment.toY);
        toY = pose.worldY(segment.toX, segment.toY);
        return this;
    }

    /** At the start of the step. */
    public PlacedSegment place(Segment segment) {
        return place(segment, segment.body.sweep, 0);
    }

    /** Finds the nearest point to a ball's centre, of the segment that was placed last. */
    public void findNearest(Segment segment, double x, double y) {
        if (segment.curveRadius > 0) findOnCurve(segment, x - fromX, y - fromY);
        else findOnLine(segment, x, y);
        armX = x - (distance - segment.body.radius) * normalX - pose.x;
        armY = y - (distance - segment.body.radius) * normalY - pose.y;
    }

    private void findOnLine(Segment line, double x, double y) {
        // The normal comes from the segment alone, so a level floor has an exactly upright one.
        double rightX = pose.rotation.x(line.normalX, line.normalY);
        double rightY = pose.rotation.y(line.normalX, line.normalY);
        double along = (y - fromY) * rightX - (x - fromX) * rightY;
        double dx = x - (along < 0.5 * line.length ? fromX : toX);
        double dy = y - (along < 0.5 * line.length ? fromY : toY);
        curvature = 0;
        beside = false;
        atEnd = along < 0 || along > line.length || line.length == Double.MIN_NORMAL;
        if (atEnd) {
            pointAlong(dx, dy);
        } else {
            double side = dx * rightX + dy * rightY;
            double sign = side > 0 ? 1 : -1;
            distance = Math.abs(side);
            normalX = sign * rightX;
            normalY = sign * rightY;
        }
    }

    private void findOnCurve(Segment segment, double dx, double dy) {
        pointAlong(dx, dy);
        double side = distance < segment.curveRadius ? -1 : 1;
        atEnd = false;
        beside = !spans(segment, dx, dy);
        curvature = -side / Math.max(distance, 0x1p-30 * segment.curveRadius);
        distance = side * (distance - segment.curveRadius);
        normalX *= side;
        normalY *= side;
    }

    private void pointAlong(double dx, double dy) {
        distance = Math.sqrt(dx * dx + dy * dy);
        normalX = distance == 0 ? 0 : dx / distance;
        normalY = distance == 0 ? 1 : dy / distance;
    }

    /** Whether a curve lies this way from its centre. */
    public boolean spans(Segment segment, double dx, double dy) {
        return segment.spans(dx, dy, toX - fromX, toY - fromY);
    }

    /** How fast the body's path carries its nearest point along the normal. */
    public double pathSpeed() {
        return pose.vx * normalX + pose.vy * normalY + pose.spin * lever();
    }

    /** The torque of a unit push along the normal. */
    public double lever() {
        return armX * normalY - armY * normalX;
    }

    /** The speed to the left of the normal at which a ball with this velocity goes round a curve's centre. */
    public double sliding(double vx, double vy) {
        return vy * normalX - vx * normalY - pose.speed(fromX, fromY, -normalY, normalX);
    }

    /** The acceleration that keeps such a ball on the inside of a curve, or else zero. */
    public double centripetal(double vx, double vy) {
        return curvature > 0 ? curvature * sliding(vx, vy) * sliding(vx, vy) : 0;
    }

    /** How fast the surface slides along itself at a point, in the direction to the left of a normal. */
    public double surfaceSpeed(Segment segment, double x, double y, double unitX, double unitY) {
        double alongX = segment.curveRadius > 0 ? fromY - y : toX - fromX;
        double alongY = segment.curveRadius > 0 ? x - fromX : toY - fromY;
        double along = segment.body.surface.speed * (alongY * unitX - alongX * unitY);
        return along == 0 ? 0 : along / Math.sqrt(alongX * alongX + alongY * alongY);
    }

    /** The same at the nearest point. */
    public double surfaceSpeed(Segment segment) {
        return surfaceSpeed(segment, pose.x + armX, pose.y + armY, normalX, normalY);
    }
}
