package dev.carom.viewer.internal.hands;

import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** The ring round the centre of mass in which a world's balls orbit, and in which more of them can. */
record Belt(Region ring, double vx, double vy, Fill.Orbit direction) {
    /** This share of the balls on each side is left out, so that those flung away do not stretch the ring. */
    private static final double STRAYS = 0.01;
    /** The ring is at least this wide, as a share of its outer radius, so that a lone moon's has room. */
    private static final double LEAST_WIDTH = 0.3;

    /** There is none unless balls attract each other in an open plane. Balls above that radius only pull. */
    static Optional<Belt> of(World world, double largestRadius) {
        if (world.attraction().isEmpty() || world.bounds().isPresent()) return Optional.empty();
        Columns balls = world.columns();
        double x = meanByMass(balls, balls::x);
        double y = meanByMass(balls, balls::y);
        double vx = meanByMass(balls, balls::vx);
        double vy = meanByMass(balls, balls::vy);
        DoubleArrayList distances = new DoubleArrayList();
        double swirl = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot) || balls.radius(slot) > largestRadius) continue;
            double dx = balls.x(slot) - x;
            double dy = balls.y(slot) - y;
            distances.add(Math.hypot(dx, dy));
            swirl += dx * (balls.vy(slot) - vy) - dy * (balls.vx(slot) - vx);
        }
        if (distances.isEmpty()) return Optional.empty();
        distances.sort(null);
        int strays = (int) (STRAYS * distances.size());
        double inner = distances.getDouble(strays);
        double outer = Math.max(distances.getDouble(distances.size() - 1 - strays), inner / (1 - LEAST_WIDTH));
        if (outer <= largestRadius) return Optional.empty();
        Fill.Orbit direction = swirl < 0 ? Fill.Orbit.CLOCKWISE : Fill.Orbit.COUNTERCLOCKWISE;
        return Optional.of(new Belt(Region.ring(x, y, inner, outer), vx, vy, direction));
    }

    private static double meanByMass(Columns balls, IntToDoubleFunction quantity) {
        double mass = 0;
        double sum = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            mass += balls.mass(slot);
            sum += balls.mass(slot) * quantity.applyAsDouble(slot);
        }
        return sum / mass;
    }

    Fill launch(Fill fill) {
        return fill.region(ring).velocity(vx, vy).orbit(direction);
    }
}
