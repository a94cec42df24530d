package dev.carom.internal.shapes;

/** A disc whose centre goes along a straight line, to either side of a point. It is reused, by one thread. */
public final class SweptDisc {
    public double x;
    public double y;
    public double halfX;
    public double halfY;
    public double radius;

    public SweptDisc set(double middleX, double middleY, double shiftX, double shiftY, double reach) {
        x = middleX;
        y = middleY;
        halfX = shiftX;
        halfY = shiftY;
        radius = reach;
        return this;
    }

    /** No less than half of the line's length. */
    public double halfLengthBound() {
        return Math.abs(halfX) + Math.abs(halfY);
    }

    /**
     * Measures it from the centre of a body that is posed so at the start of some time, and moves on. The radius gets
     * room for the body's turn and thickness.
     */
    public SweptDisc seeFrom(BodySweep sweep, Pose pose, double duration) {
        double shiftX = 0.5 * duration * sweep.pathVx;
        double shiftY = 0.5 * duration * sweep.pathVy;
        radius += sweep.body.radius + sweep.topSwerve(sweep.body.extent) * duration;
        return set(x - pose.x - shiftX, y - pose.y - shiftY, halfX - shiftX, halfY - shiftY, radius);
    }
}
