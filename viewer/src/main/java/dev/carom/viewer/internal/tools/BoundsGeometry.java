package dev.carom.viewer.internal.tools;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;

/** Keeps what the pointer places within a world's bounds. */
final class BoundsGeometry {
    private BoundsGeometry() {}

    /** The nearest place at which a ball of that radius cuts no wall. */
    static Vec2 clamp(World world, double x, double y, double radius) {
        Bounds bounds = world.bounds().orElse(null);
        if (bounds == null) return new Vec2(x, y);
        return new Vec2(
                clamp(x, radius, bounds.minX(), bounds.edge(Side.LEFT), bounds.maxX(), bounds.edge(Side.RIGHT)),
                clamp(y, radius, bounds.minY(), bounds.edge(Side.BOTTOM), bounds.maxY(), bounds.edge(Side.TOP)));
    }

    private static double clamp(double at, double radius, double min, Edge atMin, double max, Edge atMax) {
        double above = atMin == Edge.WALL ? Math.max(at, min + radius) : at;
        return atMax == Edge.WALL ? Math.min(above, max - radius) : above;
    }

    /** Whether the point is beyond a side that is not open. */
    static boolean isOutside(Bounds bounds, double x, double y) {
        return (x < bounds.minX() && bounds.edge(Side.LEFT) != Edge.OPEN)
                || (x > bounds.maxX() && bounds.edge(Side.RIGHT) != Edge.OPEN)
                || (y < bounds.minY() && bounds.edge(Side.BOTTOM) != Edge.OPEN)
                || (y > bounds.maxY() && bounds.edge(Side.TOP) != Edge.OPEN);
    }
}
