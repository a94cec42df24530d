package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.SplitMix64;

/**
 * One piece of a body, in one periodic image: a straight line, or a curve, which is some or all of a circle. An arc's
 * two ends are lines of no length. Its numbers, and the box that it is, are from the body's centre at angle zero.
 */
public final class Segment extends Box {
    public final Body body;

    /** Its place among its body's segments, which come image by image. */
    public final int index;

    /** Names it for as long as its body lives, and is never the number of a wall. */
    public final int key;

    /** Whole periods, for an image beyond a periodic edge. */
    public final double shiftX;

    public final double shiftY;

    /** Zero for a line. */
    public final double curveRadius;

    /** A line's ends; or a curve's centre, and its middle. */
    final double fromX;

    final double fromY;
    final double toX;
    final double toY;

    /** To the right of a line. */
    public final double normalX;

    public final double normalY;

    public final double length;

    /** The cosine of the angle from a curve's middle to its ends, or below -1 if it has none. */
    final double halfSpan;

    Segment(Body body, int index, double shiftX, double shiftY) {
        this.body = body;
        this.index = index;
        this.shiftX = shiftX;
        this.shiftY = shiftY;
        int hash = (int) SplitMix64.scramble((long) body.id << 32 | index);
        key = hash >= 0 && hash < Space.WALLS ? hash + Space.WALLS : hash;
        ShapeDef def = body.def;
        double[] xs = body.pointsX;
        double[] ys = body.pointsY;
        int piece = index % body.pieces();
        curveRadius = piece == 0 ? def.curveRadius : 0;
        halfSpan = def.closed ? -2 : StrictMath.cos(0.5 * (def.to - def.from));
        int from = def.curveRadius > 0 && piece == 2 ? 0 : def.curveRadius > 0 ? xs.length - 1 : piece;
        int to = curveRadius > 0 ? xs.length / 2 : def.curveRadius > 0 ? from : (piece + 1) % xs.length;
        fromX = curveRadius > 0 ? body.curveX : xs[from];
        fromY = curveRadius > 0 ? body.curveY : ys[from];
        toX = xs[to];
        toY = ys[to];
        length = Math.max(Double.MIN_NORMAL, StrictMath.hypot(toX - fromX, toY - fromY));
        normalX = (toY - fromY) / length;
        normalY = (fromX - toX) / length;
        include(toX, toY);
        if (curveRadius > 0) set(body.outline);
        else include(fromX, fromY);
        grow(body.radius);
    }

    /** Whether a curve lies this way from its centre, given the way to its middle. */
    public boolean spans(double x, double y, double middleX, double middleY) {
        return x * middleX + y * middleY >= halfSpan * curveRadius * Math.sqrt(x * x + y * y);
    }

    /** Whether a point in the body's frame is no further than this from it, thickness aside. */
    public boolean isNear(double x, double y, double distance) {
        double dx = x - fromX;
        double dy = y - fromY;
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        if (curveRadius > 0) {
            if (Math.abs(Math.sqrt(dx * dx + dy * dy) - curveRadius) > distance) return false;
            return spans(dx, dy, alongX, alongY)
                    || body.segments[1].isNear(x, y, distance)
                    || body.segments[2].isNear(x, y, distance);
        }
        double along = dx * alongX + dy * alongY;
        double squaredLength = alongX * alongX + alongY * alongY;
        if (along <= 0) return dx * dx + dy * dy <= distance * distance;
        if (along >= squaredLength) return (x - toX) * (x - toX) + (y - toY) * (y - toY) <= distance * distance;
        double across = dx * alongY - dy * alongX;
        return across * across <= distance * distance * squaredLength;
    }

    /** One if a disc that is swept through the body's frame is sure to miss it, and else zero. */
    int misses(SweptDisc disc) {
        if (curveRadius > 0) return isNear(disc.x, disc.y, disc.radius + disc.halfLengthBound()) ? 0 : 1;
        // The line runs to the left of its normal.
        double along = (disc.y - fromY) * normalX - (disc.x - fromX) * normalY;
        double nearest = 0.5 * length + Branchless.clamp(along - 0.5 * length, 0.5 * length);
        return disc.missesConvex(disc.x - fromX + nearest * normalY, disc.y - fromY - nearest * normalX);
    }
}
