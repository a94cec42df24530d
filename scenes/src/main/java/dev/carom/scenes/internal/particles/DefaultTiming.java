package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A step and a playback speed that suit some balls, whatever their units. Each is 1, 2 or 5 times a power of ten.
 *
 * @param speed simulated time for each second on the clock
 */
public record DefaultTiming(double dt, double speed) {
    private static final DefaultTiming DEFAULT = new DefaultTiming(1.0 / 60, 1);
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

    private static final double SECONDS_PER_TYPICAL_ORBIT = 8;

    /** How many pairs the search for orbits may look at. */
    private static final double PAIR_BUDGET = 5e7;

    /**
     * For balls that collide. Any step is exact for them, so it is chosen for smooth playback.
     *
     * @param temperature that the balls are given in place of their own velocities; NaN for none
     */
    public static DefaultTiming ofCollisions(Particles file, double gravity, double temperature) {
        ParticleFrame frame = file.balls();
        if (frame.count() == 0) return DEFAULT;
        double diameter = 2 * file.medianRadius();
        double width = file.bounds().map(Bounds::width).orElseGet(() -> frame.span(Quantity.X) + diameter);
        double height = file.bounds().map(Bounds::height).orElseGet(() -> frame.span(Quantity.Y) + diameter);
        double squares = 0;
        double maxAcceleration = 0;
        for (int row = 0; row < frame.count(); row++) {
            double mass = frame.get(Quantity.MASS, row);
            squares += Double.isNaN(temperature) ? squaredSpeed(frame, row) : 2 * temperature / mass;
            double force =
                    Math.sqrt(square(frame.get(Quantity.FORCE_X, row)) + square(frame.get(Quantity.FORCE_Y, row)));
            maxAcceleration = Math.max(maxAcceleration, force / mass);
        }
        double extent = Math.max(width, height);
        double typical = Math.sqrt(squares / frame.count() + (gravity + maxAcceleration) * extent);
        double spacing = Math.sqrt(width * height / frame.count());
        double distancePerSecond = Math.max(DIAMETERS_PER_SECOND * diameter, SPACINGS_PER_SECOND * spacing);
        double dt = Math.min(distancePerSecond, EXTENTS_PER_SECOND * extent) / typical / FRAMES_PER_SECOND;
        if (dt > MAX_DT || (dt > MAX_PILE_DT && isPile(frame))) return DEFAULT;
        return of(FRAMES_PER_SECOND * dt).orElse(DEFAULT);
    }

    private static double squaredSpeed(ParticleFrame frame, int row) {
        return square(frame.get(Quantity.VX, row)) + square(frame.get(Quantity.VY, row));
    }

    /** Whether most balls both move and overlap another. Those of a billiard rack overlap, but do not move. */
    private static boolean isPile(ParticleFrame frame) {
        int samples = Math.min(PILE_SAMPLES, frame.count());
        long overlapping = IntStream.range(0, samples)
                .map(i -> (int) ((long) i * frame.count() / samples))
                .filter(row -> squaredSpeed(frame, row) > 0)
                .filter(row -> frame.rows().anyMatch(other -> other != row && overlap(frame, row, other)))
                .count();
        return 2 * overlapping > samples;
    }

    private static boolean overlap(ParticleFrame frame, int one, int other) {
        return squaredDistance(frame, one, other)
                < square(frame.get(Quantity.RADIUS, one) + frame.get(Quantity.RADIUS, other));
    }

    private static double squaredDistance(ParticleFrame frame, int one, int other) {
        return square(difference(frame, Quantity.X, one, other)) + square(difference(frame, Quantity.Y, one, other));
    }

    private static double difference(ParticleFrame frame, Quantity quantity, int one, int other) {
        return frame.get(quantity, one) - frame.get(quantity, other);
    }

    /** For bodies that attract, each taken to orbit the one that pulls it hardest. Empty if none does. */
    public static Optional<DefaultTiming> ofOrbits(Particles bodies, double g, double softening) {
        int count = bodies.count();
        if (count < 2) return Optional.empty();
        int stride = (int) Math.ceil(Math.min(count / 20.0, square(count) / PAIR_BUDGET));
        double[] timescales = IntStream.iterate(0, row -> row < count, row -> row + stride)
                .mapToDouble(row -> timescale(bodies.balls(), row, g, softening))
                .filter(Double::isFinite)
                .toArray();
        if (timescales.length == 0) return Optional.empty();
        return of(2 * Math.PI * median(DoubleStream.of(timescales)) / SECONDS_PER_TYPICAL_ORBIT);
    }

    /** The time that a body's orbit now takes to turn through a radian, or infinity if nothing pulls it. */
    private static double timescale(ParticleFrame frame, int body, double g, double softening) {
        int primary = -1;
        double strongest = 0;
        for (int other = 0; other < frame.count(); other++) {
            double squared = squaredDistance(frame, body, other);
            if (squared > 0 && frame.get(Quantity.MASS, other) / squared > strongest) {
                strongest = frame.get(Quantity.MASS, other) / squared;
                primary = other;
            }
        }
        if (primary < 0) return Double.POSITIVE_INFINITY;
        double mu = g * (frame.get(Quantity.MASS, body) + frame.get(Quantity.MASS, primary));
        double distance = Math.max(softening, Math.sqrt(squaredDistance(frame, body, primary)));
        double squaredSpeed = square(difference(frame, Quantity.VX, body, primary))
                + square(difference(frame, Quantity.VY, body, primary));
        return distance / Math.sqrt(Math.max(mu / distance, squaredSpeed));
    }

    /** Empty if nothing moves, or the numbers are beyond a scene's. */
    private static Optional<DefaultTiming> of(double speed) {
        double dt = speed / FRAMES_PER_SECOND;
        return dt > 1e-55 && speed < 1e55
                ? Optional.of(new DefaultTiming(rounded(dt), rounded(speed)))
                : Optional.empty();
    }

    /** Down, to 1, 2 or 5 times a power of ten. */
    private static double rounded(double value) {
        int exponent = (int) Math.floor(StrictMath.log10(value));
        double digit = value / StrictMath.pow(10, exponent);
        return Double.parseDouble((digit >= 5 ? "5e" : digit >= 2 ? "2e" : "1e") + exponent);
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    private static double square(double value) {
        return value * value;
    }
}
