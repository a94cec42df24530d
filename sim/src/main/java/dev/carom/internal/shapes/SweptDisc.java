package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.util.Branchless;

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

    public void widenForRounding() {
        radius += 0x1p-20 * (radius + halfLengthBound()) + Box.ROUNDING * (Math.abs(x) + Math.abs(y));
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
        set(x - pose.x - shiftX, y - pose.y - shiftY, halfX - shiftX, halfY - shiftY, radius);
        widenForRounding();
        return this;
    }

    /** Whether it may touch a box. */
    public boolean mayTouch(Box box) {
        double dx = Branchless.atLeastZero(x - box.maxX) - Branchless.atLeastZero(box.minX - x);
        return missesConvex(dx, Branchless.atLeastZero(y - box.maxY) - Branchless.atLeastZero(box.minY - y)) == 0;
    }

    /**
     * One if it is sure to miss something convex, from whose nearest point its middle is so far. The distance is then
     * convex along the line, so its tangent at the middle lies below it.
     */
    int missesConvex(double dx, double dy) {
        double squared = dx * dx + dy * dy;
        double least = Branchless.atLeastZero(squared - Math.abs(dx * halfX + dy * halfY));
        return Branchless.signBit(radius * radius * squared - least * least);
    }
}
