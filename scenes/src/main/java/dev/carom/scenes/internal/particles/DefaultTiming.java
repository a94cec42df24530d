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
    private static final DefaultTiming USUAL = new DefaultTiming(1.0 / 60, 1, 1.0 / 60);
    private static final int FRAMES_A_SECOND = 60;

    /** A second takes a ball this many diameters in a crowd, or spacings in a thin gas, but not across the picture. */
    private static final double DIAMETERS_A_SECOND = 15;

    private static final double SPACINGS_A_SECOND = 3;
    private static final double PICTURES_A_SECOND = 0.4;

    /** Longer steps than these would only magnify what is left of a motion that has died: in a pile, and anywhere. */
    private static final double LONGEST_STEP_OF_A_PILE = 1;

    private static final double LONGEST_STEP = 1e6;

    /** How many balls are looked at to tell a pile. */
    private static final int WITNESSES = 32;

    /** Leapfrog then keeps the energy of an orbit to a few parts in ten thousand. */
    private static final double STEPS_A_RADIAN = 50;

    /** Among many bodies a few are always very close, and must not bring the picture to a stop. */
    private static final int FEW_BODIES = 50;

    private static final double MOST_STEPS_A_TYPICAL_RADIAN = 1000;
    private static final double SECONDS_A_TYPICAL_ORBIT = 8;

    /** A body that falls straight at another is taken to miss it by this share of their distance. */
    private static final double CLOSEST_PASS = 0.02;

    /** How many pulls of one body on another the search for orbits, and a second of playback, may take. */
    private static final double AFFORDABLE_PULLS = 5e7;

    private static final double MOST_STEPS_A_SECOND = 2000;

    /**
     * For balls that collide. Any step is exact for them, so it is chosen for the eye.
     *
     * @param temperature that the balls are given in place of their own velocities; NaN for none
     */
    public static DefaultTiming ofCollisions(Particles balls, double gravity, double temperature) {
        ParticleRows rows = balls.rows;
        if (rows.count() == 0) return USUAL;
        double diameter = 2 * balls.medianRadius();
        double width = balls.bounds().map(Bounds::width).orElseGet(() -> rows.span(Quantity.X) + diameter);
        double height = balls.bounds().map(Bounds::height).orElseGet(() -> rows.span(Quantity.Y) + diameter);
        double squares = IntStream.range(0, rows.count())
                .mapToDouble(row -> Double.isNaN(temperature)
                        ? square(rows.get(Quantity.VX, row, 0)) + square(rows.get(Quantity.VY, row, 0))
                        : 2 * temperature / rows.get(Quantity.MASS, row, 1))
                .sum();
        double picture = Math.max(width, height);
        double typical = Math.sqrt(squares / rows.count() + (gravity + strongestPush(rows)) * picture);
        double spacing = Math.sqrt(width * height / rows.count());
        double way = Math.max(DIAMETERS_A_SECOND * diameter, SPACINGS_A_SECOND * spacing);
        double dt = Math.min(way, PICTURES_A_SECOND * picture) / typical / FRAMES_A_SECOND;
        if (dt > LONGEST_STEP || (dt > LONGEST_STEP_OF_A_PILE && isPile(balls))) return USUAL;
        return of(dt, FRAMES_A_SECOND * dt, dt).orElse(USUAL);
    }

    /** The greatest acceleration that a ball has from a force of its own. */
    private static double strongestPush(ParticleRows rows) {
        if (!rows.has(Quantity.FORCE_X) && !rows.has(Quantity.FORCE_Y)) return 0;
        return IntStream.range(0, rows.count())
                .mapToDouble(row -> Math.sqrt(
                                square(rows.get(Quantity.FORCE_X, row, 0)) + square(rows.get(Quantity.FORCE_Y, row, 0)))
                        / rows.get(Quantity.MASS, row, 1))
                .max()
                .orElse(0);
    }

    /** Whether most balls creep while they press on another. Those of a rack that waits for the cue do not creep. */
    private static boolean isPile(Particles balls) {
        ParticleRows rows = balls.rows;
        int witnesses = Math.min(WITNESSES, rows.count());
        long pressed = IntStream.range(0, witnesses)
                .map(i -> (int) ((long) i * rows.count() / witnesses))
                .filter(row -> rows.get(Quantity.VX, row, 0) != 0 || rows.get(Quantity.VY, row, 0) != 0)
                .filter(row -> pressesOnAnother(balls, row))
                .count();
        return 2 * pressed > witnesses;
    }

    private static boolean pressesOnAnother(Particles balls, int row) {
        return IntStream.range(0, balls.count())
                .anyMatch(other -> other != row
                        && squaredDistance(balls.rows, row, other) < square(balls.radius(row) + balls.radius(other)));
    }

    private static double squaredDistance(ParticleRows rows, int one, int other) {
        return square(gap(rows, Quantity.X, one, other)) + square(gap(rows, Quantity.Y, one, other));
    }

    private static double gap(ParticleRows rows, Quantity field, int one, int other) {
        return rows.get(field, one, 0) - rows.get(field, other, 0);
    }

    /** For bodies that attract, each taken to orbit the one that pulls it hardest. Empty if none does. */
    public static Optional<DefaultTiming> ofOrbits(Particles bodies, double g, double softening) {
        int count = bodies.count();
        if (count < 2) return Optional.empty();
        int stride = (int) Math.ceil(Math.min(count / 20.0, square(count) / AFFORDABLE_PULLS));
        Orbit[] orbits = IntStream.iterate(0, row -> row < count, row -> row + stride)
                .mapToObj(row -> Orbit.of(bodies.rows, row, Math.abs(g), softening))
                .flatMap(Optional::stream)
                .toArray(Orbit[]::new);
        if (orbits.length == 0) return Optional.empty();
        double typical = median(Arrays.stream(orbits).mapToDouble(Orbit::radian).toArray());
        double finest =
                Arrays.stream(orbits).mapToDouble(Orbit::quickestRadian).min().orElseThrow() / STEPS_A_RADIAN;
        double steps = Math.max(FRAMES_A_SECOND, Math.min(MOST_STEPS_A_SECOND, 4 * AFFORDABLE_PULLS / square(count)));
        double lively = 2 * Math.PI * typical / SECONDS_A_TYPICAL_ORBIT;
        double affordable = Math.min(lively / steps, typical / MOST_STEPS_A_TYPICAL_RADIAN);
        double dt = count <= FEW_BODIES ? finest : Math.max(finest, affordable);
        double speed = Math.min(lively, steps * dt);
        return of(Math.min(dt, speed / FRAMES_A_SECOND), speed, finest);
    }

    /** The time that an orbit takes to turn through a radian: at its present distance, and at its closest. */
    private record Orbit(double radian, double quickestRadian) {
        static Optional<Orbit> of(ParticleRows rows, int body, double g, double softening) {
            int centre = -1;
            double strongest = 0;
            for (int other = 0; other < rows.count(); other++) {
                double squared = squaredDistance(rows, body, other);
                if (squared > 0 && rows.get(Quantity.MASS, other, 1) / squared > strongest) {
                    strongest = rows.get(Quantity.MASS, other, 1) / squared;
                    centre = other;
                }
            }
            if (centre < 0) return Optional.empty();
            double pull = g * (rows.get(Quantity.MASS, body, 1) + rows.get(Quantity.MASS, centre, 1));
            double x = gap(rows, Quantity.X, body, centre);
            double y = gap(rows, Quantity.Y, body, centre);
            double vx = gap(rows, Quantity.VX, body, centre);
            double vy = gap(rows, Quantity.VY, body, centre);
            double distance = Math.sqrt(x * x + y * y);
            double semiLatus = square(x * vy - y * vx) / pull;
            double energy = (vx * vx + vy * vy) / 2 - pull / distance;
            double eccentricity = Math.sqrt(Math.max(0, 1 + 2 * energy * semiLatus / pull));
            double closest = Math.max(semiLatus / (1 + eccentricity), Math.max(CLOSEST_PASS * distance, softening));
            return Optional.of(
                    new Orbit(radian(Math.max(distance, softening), pull, energy), radian(closest, pull, energy)));
        }

        private static double radian(double distance, double pull, double energy) {
            return distance / Math.sqrt(Math.max(pull / distance, 2 * (energy + pull / distance)));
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
