package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A step and a playback speed that suit some balls, whatever their units. Each is 1, 2 or 5 times a power of ten.
 *
 * @param speed simulated time for each second on the clock
 * @param finestDt what the closest orbit needs, which among many bodies may be less than {@code dt}
 */
public record DefaultTiming(double dt, double speed, double finestDt) {
    private static final DefaultTiming DEFAULT = new DefaultTiming(1.0 / 60, 1, 1.0 / 60);
    private static final int FRAMES_PER_SECOND = 60;

    /** In a second a ball moves this many diameters, or spacings in a dilute gas, but only part of the extent. */
    private static final double DIAMETERS_PER_SECOND = 15;

    private static final double SPACINGS_PER_SECOND = 3;
    private static final double EXTENTS_PER_SECOND = 0.4;

    /** Longer steps than these, for a pile and for any balls, would only magnify the velocities left at rest. */
    private static final double MAX_PILE_DT = 1;

    private static final double MAX_DT = 1e6;

    /** How many balls are looked at to tell a pile. */
    private static final int PILE_SAMPLES = 32;

    /** Leapfrog then keeps the energy of an orbit to a few parts in ten thousand. */
    private static final double STEPS_PER_RADIAN = 50;

    /** Among many bodies a few are always very close, and must not make playback very slow. */
    private static final int FEW_BODIES = 50;

    private static final double MAX_STEPS_PER_TYPICAL_RADIAN = 1000;
    private static final double SECONDS_PER_TYPICAL_ORBIT = 8;

    /** A body that falls straight at another is taken to miss it by this fraction of their distance. */
    private static final double MIN_PERIAPSIS = 0.02;

    /** How many pair interactions the search for orbits may take. A second of playback may take four times that. */
    private static final double PAIR_BUDGET = 5e7;

    private static final double MAX_STEPS_PER_SECOND = 2000;

    /**
     * For balls that collide. Any step is exact for them, so it is chosen for smooth playback.
     *
     * @param temperature that the balls are given in place of their own velocities; NaN for none
     */
    public static DefaultTiming ofCollisions(Particles balls, double gravity, double temperature) {
        ParticleRows rows = balls.rows;
        if (rows.count() == 0) return DEFAULT;
        double diameter = 2 * balls.medianRadius();
        double width = balls.bounds().map(Bounds::width).orElseGet(() -> rows.span(Quantity.X) + diameter);
        double height = balls.bounds().map(Bounds::height).orElseGet(() -> rows.span(Quantity.Y) + diameter);
        double squares = rows.indices()
                .mapToDouble(row -> Double.isNaN(temperature)
                        ? square(rows.get(Quantity.VX, row, 0)) + square(rows.get(Quantity.VY, row, 0))
                        : 2 * temperature / rows.get(Quantity.MASS, row, 1))
                .sum();
        double extent = Math.max(width, height);
        double typical = Math.sqrt(squares / rows.count() + (gravity + maxAcceleration(rows)) * extent);
        double spacing = Math.sqrt(width * height / rows.count());
        double distancePerSecond = Math.max(DIAMETERS_PER_SECOND * diameter, SPACINGS_PER_SECOND * spacing);
        double dt = Math.min(distancePerSecond, EXTENTS_PER_SECOND * extent) / typical / FRAMES_PER_SECOND;
        if (dt > MAX_DT || (dt > MAX_PILE_DT && isPile(balls))) return DEFAULT;
        return of(dt, FRAMES_PER_SECOND * dt, dt).orElse(DEFAULT);
    }

    /** The greatest acceleration that a ball has from a force of its own. */
    private static double maxAcceleration(ParticleRows rows) {
        if (!rows.has(Quantity.FORCE_X) && !rows.has(Quantity.FORCE_Y)) return 0;
        return rows.indices()
                .mapToDouble(row -> Math.sqrt(
                                square(rows.get(Quantity.FORCE_X, row, 0)) + square(rows.get(Quantity.FORCE_Y, row, 0)))
                        / rows.get(Quantity.MASS, row, 1))
                .max()
                .orElse(0);
    }

    /** Whether most balls both move and overlap another. Those of a billiard rack overlap, but do not move. */
    private static boolean isPile(Particles balls) {
        ParticleRows rows = balls.rows;
        int samples = Math.min(PILE_SAMPLES, rows.count());
        long overlapping = IntStream.range(0, samples)
                .map(i -> (int) ((long) i * rows.count() / samples))
                .filter(row -> rows.get(Quantity.VX, row, 0) != 0 || rows.get(Quantity.VY, row, 0) != 0)
                .filter(row -> overlapsAnother(balls, row))
                .count();
        return 2 * overlapping > samples;
    }

    private static boolean overlapsAnother(Particles balls, int row) {
        return IntStream.range(0, balls.count())
                .anyMatch(other -> other != row
                        && squaredDistance(balls.rows, row, other) < square(balls.radius(row) + balls.radius(other)));
    }

    private static double squaredDistance(ParticleRows rows, int one, int other) {
        return square(difference(rows, Quantity.X, one, other)) + square(difference(rows, Quantity.Y, one, other));
    }

    private static double difference(ParticleRows rows, Quantity quantity, int one, int other) {
        return rows.get(quantity, one, 0) - rows.get(quantity, other, 0);
    }

    /** For bodies that attract, each taken to orbit the one that pulls it hardest. Empty if none does. */
    public static Optional<DefaultTiming> ofOrbits(Particles bodies, double g, double softening) {
        int count = bodies.count();
        if (count < 2) return Optional.empty();
        int stride = (int) Math.ceil(Math.min(count / 20.0, square(count) / PAIR_BUDGET));
        Orbit[] orbits = IntStream.iterate(0, row -> row < count, row -> row + stride)
                .mapToObj(row -> Orbit.of(bodies.rows, row, Math.abs(g), softening))
                .flatMap(Optional::stream)
                .toArray(Orbit[]::new);
        if (orbits.length == 0) return Optional.empty();
        double typical =
                median(Arrays.stream(orbits).mapToDouble(Orbit::timescale).toArray());
        double finest = Arrays.stream(orbits)
                        .mapToDouble(Orbit::periapsisTimescale)
                        .min()
                        .orElseThrow()
                / STEPS_PER_RADIAN;
        double steps = Math.max(FRAMES_PER_SECOND, Math.min(MAX_STEPS_PER_SECOND, 4 * PAIR_BUDGET / square(count)));
        double preferredSpeed = 2 * Math.PI * typical / SECONDS_PER_TYPICAL_ORBIT;
        double budgetDt = Math.min(preferredSpeed / steps, typical / MAX_STEPS_PER_TYPICAL_RADIAN);
        double dt = count <= FEW_BODIES ? finest : Math.max(finest, budgetDt);
        double speed = Math.min(preferredSpeed, steps * dt);
        return of(Math.min(dt, speed / FRAMES_PER_SECOND), speed, finest);
    }

    /** The time that an orbit takes to turn through a radian: at its present distance, and at its closest. */
    private record Orbit(double timescale, double periapsisTimescale) {
        static Optional<Orbit> of(ParticleRows rows, int body, double g, double softening) {
            int primary = -1;
            double strongest = 0;
            for (int other = 0; other < rows.count(); other++) {
                double squared = squaredDistance(rows, body, other);
                if (squared > 0 && rows.get(Quantity.MASS, other, 1) / squared > strongest) {
                    strongest = rows.get(Quantity.MASS, other, 1) / squared;
                    primary = other;
                }
            }
            if (primary < 0) return Optional.empty();
            double mu = g * (rows.get(Quantity.MASS, body, 1) + rows.get(Quantity.MASS, primary, 1));
            double x = difference(rows, Quantity.X, body, primary);
            double y = difference(rows, Quantity.Y, body, primary);
            double vx = difference(rows, Quantity.VX, body, primary);
            double vy = difference(rows, Quantity.VY, body, primary);
            double distance = Math.sqrt(x * x + y * y);
            double semiLatusRectum = square(x * vy - y * vx) / mu;
            double energy = (vx * vx + vy * vy) / 2 - mu / distance;
            double eccentricity = Math.sqrt(Math.max(0, 1 + 2 * energy * semiLatusRectum / mu));
            double periapsis =
                    Math.max(semiLatusRectum / (1 + eccentricity), Math.max(MIN_PERIAPSIS * distance, softening));
            return Optional.of(
                    new Orbit(timescale(Math.max(distance, softening), mu, energy), timescale(periapsis, mu, energy)));
        }

        private static double timescale(double distance, double mu, double energy) {
            return distance / Math.sqrt(Math.max(mu / distance, 2 * (energy + mu / distance)));
        }
    }

    /** Empty if nothing moves, or the numbers are beyond a scene's. */
    private static Optional<DefaultTiming> of(double dt, double speed, double finestDt) {
        if (!(dt > 1e-55 && finestDt > 1e-55 && speed < 1e55)) return Optional.empty();
        return Optional.of(new DefaultTiming(rounded(dt), rounded(speed), rounded(Math.min(dt, finestDt))));
    }

    /** Down, to 1, 2 or 5 times a power of ten. */
    private static double rounded(double value) {
        int exponent = (int) Math.floor(StrictMath.log10(value));
        double digit = value / StrictMath.pow(10, exponent);
        return Double.parseDouble((digit >= 5 ? "5e" : digit >= 2 ? "2e" : "1e") + exponent);
    }

    static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    private static double square(double value) {
        return value * value;
    }
}
