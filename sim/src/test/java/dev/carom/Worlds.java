package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.internal.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Worlds and assertions that several tests share. */
final class Worlds {
    static final double DT = 1.0 / 60;

    /** A ball's whole state. */
    record Disc(double x, double y, double vx, double vy, double radius, double mass) {
        BallSpec spec() {
            return Ball.at(x, y).velocity(vx, vy).radius(radius).mass(mass);
        }
    }

    private Worlds() {}

    static double sideFor(int count, double packing) {
        return Math.sqrt(count * Math.PI * 0.25 / packing);
    }

    /** Balls of radius 0.5 and mass 1 at temperature 9, in a square. */
    static World gas(World.Builder builder, int count, double packing, Edge edge) {
        double side = sideFor(count, packing);
        World world = builder.bounds(Bounds.of(0, 0, side, side, edge)).build();
        world.fill(Fill.of(count).temperature(9));
        return world;
    }

    static World with(World.Builder builder, List<Disc> discs) {
        World world = builder.build();
        discs.forEach(disc -> world.add(disc.spec()));
        return world;
    }

    static List<Disc> discs(World world) {
        List<Disc> discs = new ArrayList<>();
        for (int id : world.ids()) {
            Ball ball = world.ball(id);
            discs.add(new Disc(ball.x(), ball.y(), ball.vx(), ball.vy(), ball.radius(), ball.mass()));
        }
        return discs;
    }

    /** Up to this many balls of mixed radii and masses, apart and wholly inside a box at the origin. */
    static List<Disc> scatter(Random random, int count, double width, double height, double least, double most) {
        List<Disc> discs = new ArrayList<>();
        for (int attempt = 0; attempt < 20 * count && discs.size() < count; attempt++) {
            double radius = least * Math.pow(most / least, Math.pow(random.nextDouble(), 3));
            double x = random.nextDouble(radius, width - radius);
            double y = random.nextDouble(radius, height - radius);
            if (discs.stream().allMatch(d -> square(d.x - x) + square(d.y - y) > square(d.radius + radius))) {
                double mass = Math.exp(random.nextDouble(-1.5, 1.5));
                discs.add(new Disc(x, y, 3 * random.nextGaussian(), 3 * random.nextGaussian(), radius, mass));
            }
        }
        return discs;
    }

    private static double square(double value) {
        return value * value;
    }

    static void run(World world, int steps, double dt) {
        for (int step = 0; step < steps; step++) world.step(dt);
    }

    /** Runs and closes a world, and sums up all that should not depend on how it was run. */
    static String resultOf(World world, int steps, double dt) {
        try (world) {
            run(world, steps, dt);
            return world.hash() + " " + world.collisions() + " " + world.wallCollisions() + " "
                    + Internals.engine(world).flight.virial.value() + " " + world.energy();
        }
    }

    static void assertClose(double expected, double actual, double relative) {
        assertEquals(expected, actual, relative * Math.abs(expected));
    }
}
