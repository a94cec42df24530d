package dev.carom.internal.fill;

import dev.carom.internal.space.Box;

/** One straight piece of a shape: all within a radius of a segment. It is also the box around that. */
final class Capsule extends Box {
    private final double radius;
    private final double fromX;
    private final double fromY;
    private final double toX;
    private final double toY;

    Capsule(double fromX, double fromY, double toX, double toY, double radius) {
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        this.radius = radius;
        minX = Math.min(fromX, toX) - radius;
        minY = Math.min(fromY, toY) - radius;
        maxX = Math.max(fromX, toX) + radius;
        maxY = Math.max(fromY, toY) + radius;
    }

    /** From its surface to a point; negative inside. */
    double distanceTo(double x, double y) {
        double along = along(x, y);
        return Zone.length(offsetX(x, along), offsetY(y, along)) - radius;
    }

    /** Moves a ball straight away, if need be, until its centre is that far from the surface. */
    void repel(Discs discs, int ball, double wanted) {
        double along = along(discs.x[ball], discs.y[ball]);
        double dx = offsetX(discs.x[ball], along);
        double dy = offsetY(discs.y[ball], along);
        double distance = Zone.length(dx, dy);
        if (distance == 0 || distance >= wanted + radius) return;
        double stretch = (wanted + radius) / distance - 1;
        discs.x[ball] += stretch * dx;
        discs.y[ball] += stretch * dy;
    }

    /** Whether the ray from a point to the right crosses the segment. A ray through a corner counts for one piece. */
    boolean crossesRayFrom(double x, double y) {
        return (fromY > y) != (toY > y) && x - fromX < (y - fromY) / (toY - fromY) * (toX - fromX);
    }

    /** The fraction of the way along the segment at which it is nearest to a point. */
    private double along(double x, double y) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        double projected = (x - fromX) * dx + (y - fromY) * dy;
        return projected <= 0 ? 0 : Math.min(1, projected / (dx * dx + dy * dy));
    }

    private double offsetX(double x, double along) {
        return x - fromX - along * (toX - fromX);
    }

    private double offsetY(double y, double along) {
        return y - fromY - along * (toY - fromY);
    }
}
