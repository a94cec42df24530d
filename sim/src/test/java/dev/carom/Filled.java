package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The balls of a world that has been filled, in id order, and plain slow checks on them. */
record Filled(List<Disc> balls, double periodX, double periodY) {
    record Disc(double x, double y, double vx, double vy, double radius, double mass) {}

    static Filled of(World.Builder builder, Fill... fills) {
        return of(builder, world -> world.fill(fills));
    }

    static Filled of(World.Builder builder, Consumer<World> filling) {
        try (World world = builder.build()) {
            filling.accept(world);
            List<Disc> balls = Arrays.stream(world.ids())
                    .mapToObj(world::ball)
                    .map(ball -> new Disc(ball.x(), ball.y(), ball.vx(), ball.vy(), ball.radius(), ball.mass()))
                    .toList();
            Bounds bounds = world.bounds().orElse(Bounds.of(0, 0, 1, 1, Edge.OPEN));
            return new Filled(
                    balls,
                    bounds.edge(Side.LEFT) == Edge.PERIODIC ? bounds.width() : 0,
                    bounds.edge(Side.TOP) == Edge.PERIODIC ? bounds.height() : 0);
        }
    }

    static World.Builder square(double side, Edge edge) {
        return World.builder().bounds(Bounds.of(0, 0, side, side, edge));
    }

    /** The side of the square that the fills cover that much of. */
    static double side(double packing, Fill... fills) {
        return Math.sqrt(Arrays.stream(fills).mapToDouble(Fill::area).sum() / packing);
    }

    Filled range(int from, int to) {
        return new Filled(balls.subList(from, to), periodX, periodY);
    }

    double dx(Disc a, Disc b) {
        return shortest(b.x - a.x, periodX);
    }

    double dy(Disc a, Disc b) {
        return shortest(b.y - a.y, periodY);
    }

    private static double shortest(double difference, double period) {
        return period == 0 ? difference : difference - period * Math.rint(difference / period);
    }

    /** The narrowest gap as a fraction of the smaller radius, or 1 if that is less. Sorts by x and looks both ways. */
    double narrowestGap() {
        Disc[] sorted = balls.toArray(Disc[]::new);
        Arrays.sort(sorted, (a, b) -> Double.compare(a.x, b.x));
        double narrowest = 1;
        for (int index = 0; index < sorted.length; index++) {
            narrowest = Math.min(narrowest, Math.min(gapToSmaller(sorted, index, 1), gapToSmaller(sorted, index, -1)));
        }
        return narrowest;
    }

    private double gapToSmaller(Disc[] sorted, int index, int direction) {
        Disc ball = sorted[index];
        double narrowest = 1;
        for (int step = 1; step < sorted.length; step++) {
            Disc other = sorted[Math.floorMod(index + direction * step, sorted.length)];
            double dx = dx(ball, other);
            if (Math.abs(dx) > 3 * ball.radius) break;
            double dy = dy(ball, other);
            if (other.radius > ball.radius || Math.abs(dy) > 3 * ball.radius) continue;
            narrowest = Math.min(narrowest, (Math.hypot(dx, dy) - ball.radius - other.radius) / other.radius);
        }
        return narrowest;
    }

    Filled assertApart(int count) {
        assertEquals(count, balls.size());
        double gap = narrowestGap();
        assertTrue(gap > 0.001, () -> "the narrowest gap is " + gap);
        return this;
    }

    void assertInBox(double minX, double minY, double maxX, double maxY) {
        for (Disc ball : balls) {
            double room = Math.min(Math.min(ball.x - minX, maxX - ball.x), Math.min(ball.y - minY, maxY - ball.y));
            assertTrue(room >= ball.radius, ball::toString);
        }
    }

    void assertInRing(double x, double y, double inner, double outer) {
        for (Disc ball : balls) {
            double distance = Math.hypot(ball.x - x, ball.y - y);
            assertTrue(distance + ball.radius <= outer, ball::toString);
            assertTrue(inner == 0 || distance - ball.radius >= inner, ball::toString);
        }
    }
}
