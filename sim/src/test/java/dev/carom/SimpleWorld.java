package dev.carom;

import dev.carom.internal.util.SplitMix64;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded world of a few balls on a ramp, in a bowl or on a moving bat, whose result should not hang on the step. */
final class SimpleWorld {
    private static final double GRAVITY = 10;
    private static final int STEPS = 120;

    private final Random random;
    final World world = World.builder()
            .threads(1)
            .gravity(0, -GRAVITY)
            .walls(-30, -10, 30, 100)
            .build();
    private double mass;

    SimpleWorld(int seed) {
        random = new Random(SplitMix64.scramble(seed));
        int kind = random.nextInt(4);
        double slope = kind == 0 ? random.nextDouble(0.05, 0.7) : 0;
        switch (kind) {
            case 0 -> addRamp(slope);
            case 1 -> addBowl((int) pick(8, 24, 100));
            case 2 -> world.add(Shape.segment(-9, 0, 9, 0).spin(random.nextDouble(-1, 1)));
            default -> world.add(Shape.segment(-9, 0, 9, 0).velocity(pick(0, 3), random.nextDouble(-3, 8)));
        }
        double restitution = pick(0, 0, 0.3, 0.8, 1);
        double friction = pick(0, 0, 0.5);
        for (int i = random.nextInt(3); i >= 0; i--) {
            double radius = pick(0.2, 0.5);
            double x = -2 * i - random.nextDouble(1, 2);
            double lying = kind == 1
                    ? 10 - Math.sqrt(Math.pow(9.8 - radius, 2) - x * x)
                    : radius * Math.hypot(1, slope) - slope * x;
            mass += world.add(Ball.at(x, lying + pick(0, 0, random.nextDouble(3)))
                            .radius(radius)
                            .mass(pick(1, 1, 5))
                            .velocity(pick(0, random.nextDouble(-6, 6)), 0)
                            .restitution(restitution)
                            .friction(friction))
                    .mass();
        }
    }

    private double pick(double... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void addRamp(double slope) {
        double after = slope - random.nextDouble(-0.2, 0.6);
        world.add(Shape.chain(Outlines.points(-9, 9 * slope, 0, 0, 9, -9 * after)));
    }

    private void addBowl(int segments) {
        world.add(Shape.chain(IntStream.rangeClosed(0, segments)
                .mapToObj(i -> Vec2.polar(10, Math.PI * (1 + (double) i / segments)))
                .map(point -> new Vec2(point.x(), point.y() + 10))
                .toList()));
    }

    /** The energy after two seconds of the default step cut into parts, as the height of the balls that it equals. */
    static double finalHeight(int seed, int parts) {
        SimpleWorld simple = new SimpleWorld(seed);
        Worlds.run(simple.world, STEPS * parts, Worlds.DT / parts);
        return simple.world.energy() / (simple.mass * GRAVITY);
    }
}
