package dev.carom.internal.measure;

import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.World;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What limits the area that a world's balls move in. The balls are read once, and the shapes at each call. */
public final class Confinement {
    private final World world;
    private final boolean closed;
    private final IntSet layers = new IntOpenHashSet();
    private boolean hasFixedBalls;

    public Confinement(World world) {
        this.world = world;
        closed = world.bounds()
                .filter(bounds -> Arrays.stream(Side.values())
                        .map(bounds::edge)
                        .allMatch(edge -> edge == Edge.WALL || edge == Edge.PERIODIC))
                .isPresent();
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) hasFixedBalls = true;
            else layers.add(balls.layer(slot));
        }
    }

    /** Why the balls do not have just the area of the bounds, or null if they do. */
    public @Nullable String whyAreaIsUnknown() {
        if (!closed) return "the balls are not enclosed by walls or periodic edges";
        if (hasFixedBalls) return "fixed balls take up or divide the area of the bounds";
        List<Shape> shapes = world.shapes();
        for (int i = 0; i < shapes.size(); i++) {
            if (stopsBalls(shapes.get(i))) return "shapes take up or divide the area of the bounds";
        }
        return null;
    }

    /** Whether a fixed ball or a shape lies among the balls. */
    public boolean intrudes(ObservationWindow window) {
        Columns balls = world.columns();
        for (int slot = 0; hasFixedBalls && slot < balls.count(); slot++) {
            if (!balls.isFixed(slot) || !layers.contains(balls.layer(slot))) continue;
            if (window.meets(balls.x(slot), balls.y(slot), balls.x(slot), balls.y(slot))) return true;
        }
        for (Shape shape : world.shapes()) {
            if (!stopsBalls(shape)) continue;
            for (int to = shape.isClosed() ? 0 : 1; to < shape.pointCount(); to++) {
                int from = Math.floorMod(to - 1, shape.pointCount());
                if (window.meets(shape.pointX(from), shape.pointY(from), shape.pointX(to), shape.pointY(to))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean stopsBalls(Shape shape) {
        return !shape.isSensor() && layers.contains(shape.layer());
    }
}
