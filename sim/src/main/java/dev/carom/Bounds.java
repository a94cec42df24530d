package dev.carom;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rectangle that a world lives in, and what each of its sides does. Immutable. */
public final class Bounds {
    private final double[] corners;
    private final Map<Side, Edge> edges;

    private Bounds(double[] corners, Map<Side, Edge> edges) {
        this.corners = corners;
        this.edges = edges;
    }

    /**
     * A rectangle with the same kind of edge all round.
     *
     * @throws IllegalArgumentException if a number is not finite, or the rectangle has no area
     */
    public static Bounds of(double minX, double minY, double maxX, double maxY, Edge edge) {
        checkSpan("x", minX, maxX);
        checkSpan("y", minY, maxY);
        Map<Side, Edge> edges = new EnumMap<>(Side.class);
        for (Side side : Side.values()) edges.put(side, Objects.requireNonNull(edge, "edge"));
        return new Bounds(new double[] {minX, minY, maxX, maxY}, edges);
    }

    private static void checkSpan(String axis, double min, double max) {
        if (Checks.finite("the bounds' min " + axis, min) >= Checks.finite("the bounds' max " + axis, max)) {
            throw new IllegalArgumentException("the bounds' max " + axis + " (" + Checks.text(max)
                    + ") must be above their min " + axis + " (" + Checks.text(min) + ")");
        }
    }

    /** The same with one side changed. A world refuses a periodic side whose opposite is not periodic. */
    public Bounds with(Side side, Edge edge) {
        Map<Side, Edge> changed = new EnumMap<>(edges);
        changed.put(side, Objects.requireNonNull(edge, "edge"));
        return new Bounds(corners, changed);
    }

    /** What that side does. */
    public Edge edge(Side side) {
        return Objects.requireNonNull(edges.get(side), "side");
    }

    /** Where the left side is. */
    public double minX() {
        return corners[0];
    }

    /** Where the bottom is. */
    public double minY() {
        return corners[1];
    }

    /** Where the right side is. */
    public double maxX() {
        return corners[2];
    }

    /** Where the top is. */
    public double maxY() {
        return corners[3];
    }

    /** From left to right. */
    public double width() {
        return maxX() - minX();
    }

    /** From bottom to top. */
    public double height() {
        return maxY() - minY();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bounds bounds && Arrays.equals(corners, bounds.corners) && edges.equals(bounds.edges);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(corners) + edges.hashCode();
    }

    @Override
    public String toString() {
        return Checks.point(minX(), minY()) + " to " + Checks.point(maxX(), maxY()) + " "
                + edges.toString().toLowerCase(Locale.ROOT);
    }

    /** Gives the edges to the engine's space. */
    void applyTo(Space space) {
        applyTo(space.x, Side.LEFT, Side.RIGHT, minX(), maxX());
        applyTo(space.y, Side.BOTTOM, Side.TOP, minY(), maxY());
    }

    private void applyTo(Axis axis, Side low, Side high, double min, double max) {
        if ((edge(low) == Edge.PERIODIC) != (edge(high) == Edge.PERIODIC)) {
            String sides = (low + " and " + high).toLowerCase(Locale.ROOT);
            throw new IllegalArgumentException("the " + sides + " edges must both be periodic, or neither");
        }
        if (edge(low) == Edge.PERIODIC) axis.makePeriodic(min, max);
        if (edge(low) == Edge.WALL) axis.lowWall = min;
        if (edge(high) == Edge.WALL) axis.highWall = max;
        if (edge(low) == Edge.REMOVE) axis.lowExit = min;
        if (edge(high) == Edge.REMOVE) axis.highExit = max;
    }
}
