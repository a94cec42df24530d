package dev.carom.internal.measure;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.internal.shapes.Capsule;
import dev.carom.internal.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What limits the area that a world's balls move in. The balls are read once, and the shapes at each call. */
public final class Confinement {
    private final World world;
    private final boolean closed;
    private final IntSet layers = new IntOpenHashSet();
    private final IntArrayList fixedSlots = new IntArrayList();
    private double largestRadius;

    public Confinement(World world) {
        this.world = world;
        closed = world.bounds()
                .filter(bounds -> Arrays.stream(Side.values())
                        .map(bounds::edge)
                        .allMatch(edge -> edge == Edge.WALL || edge == Edge.PERIODIC))
                .isPresent();
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) {
                fixedSlots.add(slot);
            } else {
                layers.add(balls.layer(slot));
                largestRadius = Math.max(largestRadius, balls.radius(slot));
            }
        }
    }

    /** Why the balls do not have just the area of the bounds, or null if they do. */
    public @Nullable String whyAreaIsUnknown() {
        if (!closed) return "the balls are not enclosed by walls or periodic edges";
        if (!fixedSlots.isEmpty()) return "fixed balls take up or divide the area of the bounds";
        List<Shape> shapes = world.shapes();
        for (int i = 0; i < shapes.size(); i++) {
            if (stopsBalls(shapes.get(i))) return "shapes take up or divide the area of the bounds";
        }
        return null;
    }

    /** Whether a fixed ball or a shape lies among the balls. Call it before the world changes. */
    public boolean intrudes(ObservationWindow window) {
        return obstacles().stream().anyMatch(piece -> window.meets(piece.fromX, piece.fromY, piece.toX, piece.toY));
    }

    /** Adds the sides that an obstacle comes too near for a ball to pass between. Call it before the world changes. */
    public void addObstructedSides(Bounds bounds, Set<Side> sides) {
        Box inside = new Box().set(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
        for (Capsule piece : obstacles()) {
            if (!piece.meets(inside)) continue;
            if (piece.minX - inside.minX < 2 * largestRadius) sides.add(Side.LEFT);
            if (inside.maxX - piece.maxX < 2 * largestRadius) sides.add(Side.RIGHT);
            if (piece.minY - inside.minY < 2 * largestRadius) sides.add(Side.BOTTOM);
            if (inside.maxY - piece.maxY < 2 * largestRadius) sides.add(Side.TOP);
        }
    }

    private List<Capsule> obstacles() {
        List<Capsule> pieces = new ArrayList<>();
        Columns balls = world.columns();
        for (int slot : fixedSlots.toIntArray()) {
            if (!layers.contains(balls.layer(slot))) continue;
            pieces.add(new Capsule(balls.x(slot), balls.y(slot), balls.x(slot), balls.y(slot), balls.radius(slot)));
        }
        for (Shape shape : world.shapes()) {
            if (stopsBalls(shape)) pieces.addAll(Capsule.piecesOf(shape, 0, 0));
        }
        return pieces;
    }

    private boolean stopsBalls(Shape shape) {
        return !shape.isSensor() && layers.contains(shape.layer());
    }
}
