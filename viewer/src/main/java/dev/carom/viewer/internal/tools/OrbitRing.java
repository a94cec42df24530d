package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** The ring round the centre of mass in which a world's balls orbit, and in which more of them can. */
record OrbitRing(Region ring, double vx, double vy, Fill.Orbit direction) {
    /** This fraction of the balls on each side is left out, so that escaping ones do not stretch the ring. */
    private static final double OUTLIER_FRACTION = 0.01;
    /** The ring is at least this wide, as a fraction of its outer radius, so that a lone moon's has room. */
    private static final double MIN_WIDTH = 0.3;

    /** Empty unless balls attract each other in an open plane. Balls above that radius count only as mass. */
    static Optional<OrbitRing> of(World world, double largestRadius) {
        if (world.attraction().isEmpty() || world.bounds().isPresent()) return Optional.empty();
        Columns balls = world.columns();
        double x = meanByMass(balls, balls::x);
        double y = meanByMass(balls, balls::y);
        double vx = meanByMass(balls, balls::vx);
        double vy = meanByMass(balls, balls::vy);
        DoubleArrayList distances = new DoubleArrayList();
        double angularMomentum = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot) || balls.radius(slot) > largestRadius) continue;
            double dx = balls.x(slot) - x;
            double dy = balls.y(slot) - y;
            distances.add(Math.hypot(dx, dy));
            angularMomentum += dx * (balls.vy(slot) - vy) - dy * (balls.vx(slot) - vx);
        }
        if (distances.isEmpty()) return Optional.empty();
        distances.sort(null);
        int outliers = (int) (OUTLIER_FRACTION * distances.size());
        double inner = distances.getDouble(outliers);
        double outer = Math.max(distances.getDouble(distances.size() - 1 - outliers), inner / (1 - MIN_WIDTH));
        if (outer <= largestRadius) return Optional.empty();
        Fill.Orbit direction = angularMomentum < 0 ? Fill.Orbit.CLOCKWISE : Fill.Orbit.COUNTERCLOCKWISE;
        return Optional.of(new OrbitRing(Region.ring(x, y, inner, outer), vx, vy, direction));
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

    Fill applyTo(Fill fill) {
        return fill.region(ring).velocity(vx, vy).orbit(direction);
    }
}
