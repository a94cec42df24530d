package dev.carom.bench;

import dev.carom.Attraction;
import dev.carom.CollisionMode;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import dev.carom.bench.results.Score;
import dev.carom.scenes.Scene;

/** Turns the benchmarks' parameters into scenes and settings. */
final class Worlds {
    static final String ALL_CORES = Score.ALL_CORES;

    /** The steps in which {@code pile} falls and lands, with its default number of balls. */
    private static final int LANDING_STEPS = 900;

    private static final int PILE_BALLS = 10_000;

    private Worlds() {}

    static Scene gas(int balls) {
        return Scene.load("gas").withBalls(balls);
    }

    static Scene gas(int balls, String packing) {
        return Scene.load("gas").with("bounds.packing", packing).withBalls(balls);
    }

    /** It is kept awake, so that every contact is solved. */
    static Scene pile(int balls) {
        return Scene.load("pile").with("sleep", "false").withBalls(balls);
    }

    /** An exponential disc of bodies at rest, with a mass of 1 in all, which attract and never collide. */
    static World disc(int balls, int threads) {
        World world =
                World.builder().collisions(CollisionMode.NONE).threads(threads).build();
        world.fill(Fill.of(balls)
                .radius(1e-6)
                .mass(1.0 / balls)
                .region(Region.disc(0, 0, 10))
                .falloff(1));
        world.setAttraction(Attraction.of(1));
        return world;
    }

    /** A larger pile is taller by the square root of its count, and a fall's time goes as the root of its height. */
    static int landingSteps(int balls) {
        return (int) Math.round(LANDING_STEPS * Math.pow((double) balls / PILE_BALLS, 0.25));
    }

    static World landed(Scene pile, String threads) {
        World world = pile.newWorld(builder -> builder.threads(threads(threads)));
        for (int step = landingSteps(world.count()); step > 0; step--) world.step(pile.dt());
        return world;
    }

    static int threads(String parameter) {
        return parameter.equals(ALL_CORES) ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(parameter);
    }

    static boolean simd(String parameter) {
        return switch (parameter) {
            case "on" -> true;
            case "off" -> false;
            default -> throw new IllegalArgumentException("simd must be on or off, but is " + parameter);
        };
    }
}
