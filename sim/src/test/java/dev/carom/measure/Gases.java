package dev.carom.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Side;
import dev.carom.Wall;
import dev.carom.World;

/** Worlds and assertions that the tests of measurements share. */
final class Gases {
    static final double TEMPERATURE = 9;

    private Gases() {}

    /** Balls of diameter 1 and mass 1, in a square. Vectors are off, since they are slow until they are compiled. */
    static World gas(World.Builder builder, int count, double packing, Edge edge) {
        double side = Math.sqrt(count * Math.PI * 0.25 / packing);
        World world =
                builder.simd(false).bounds(Bounds.of(0, 0, side, side, edge)).build();
        world.fill(Fill.of(count).temperature(TEMPERATURE));
        return world;
    }

    static World gas(int count, double packing, Edge edge) {
        return gas(World.builder().threads(1), count, packing, edge);
    }

    static World heatedGas(int seed, int count, double packing) {
        double side = Math.sqrt(count * Math.PI * 0.25 / packing);
        Bounds bounds = Bounds.of(0, 0, side, side, Edge.WALL);
        for (Side wall : Side.values()) bounds = bounds.with(wall, Wall.plain().temperature(TEMPERATURE));
        World world =
                World.builder().threads(1).simd(false).seed(seed).bounds(bounds).build();
        world.fill(Fill.of(count).temperature(TEMPERATURE));
        return world;
    }

    static void run(World world, int steps, double dt, Runnable... afterEach) {
        for (int step = 0; step < steps; step++) {
            world.step(dt);
            for (Runnable sample : afterEach) sample.run();
        }
    }

    static void assertClose(double expected, double actual, double relative) {
        assertEquals(expected, actual, relative * Math.abs(expected));
    }
}
