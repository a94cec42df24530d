package dev.carom.internal.flight;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;

/** The box that a ball's disc sweeps between two times, as its middle and half its sides. */
final class SweptBox {
    double x;
    double y;
    double halfWidth;
    double halfHeight;

    /** Where the ball's centre ends. */
    double endX;

    double endY;

    /** How much the box has beyond what the ball covers. */
    double margin;

    /** Where its path's bound is kept for the dynamic grid. */
    int path;

    void set(Space space, BallPath ball, double from, double to, double sag) {
        double startX = ball.fallingXAt(space, from);
        double startY = ball.fallingYAt(space, from);
        endX = ball.fallingXAt(space, to);
        endY = ball.fallingYAt(space, to);
        x = 0.5 * (startX + endX);
        y = 0.5 * (startY + endY);
        double size = Math.abs(x) + Math.abs(y) + (Math.abs(ball.vx) + Math.abs(ball.vy)) * to;
        margin = sag + Box.ROUNDING * size + space.driftRounding(to);
        double pad = ball.radius + margin;
        halfWidth = Math.abs(endX - x) + pad;
        halfHeight = Math.abs(endY - y) + pad;
    }

    /** Grows to hold another as well. */
    void span(SweptBox other) {
        // The larger of two numbers is half of their sum plus half of their distance, which takes no branch.
        double highsApart = Math.abs(x + halfWidth - (other.x + other.halfWidth));
        double lowsApart = Math.abs(x - halfWidth - (other.x - other.halfWidth));
        x = 0.5 * (x + other.x) + 0.25 * (highsApart - lowsApart);
        halfWidth = 0.5 * (halfWidth + other.halfWidth) + 0.25 * (highsApart + lowsApart);
        highsApart = Math.abs(y + halfHeight - (other.y + other.halfHeight));
        lowsApart = Math.abs(y - halfHeight - (other.y - other.halfHeight));
        y = 0.5 * (y + other.y) + 0.25 * (highsApart - lowsApart);
        halfHeight = 0.5 * (halfHeight + other.halfHeight) + 0.25 * (highsApart + lowsApart);
    }
}
