package dev.carom;

import dev.carom.internal.fill.Filler;
import dev.carom.internal.util.SplitMix64;
import java.util.Arrays;
import java.util.Objects;

/** Lets fills add their balls to a world. */
record Filling(World world) implements Filler.Target {
    static void fill(World world, SplitMix64 random, Fill... fills) {
        Filler.fill(
                world,
                new Filling(world),
                Arrays.stream(fills)
                        .map(fill -> Objects.requireNonNull(fill, "fill").def)
                        .toList(),
                random);
    }

    @Override
    public void checkFits(double radius) {
        world.state.population.admission.checkFits(radius);
    }

    @Override
    public void reserve(int count) {
        world.state.population.admission.reserve(count);
    }

    @Override
    public void append(double x, double y, double vx, double vy, double radius, double mass, int color) {
        world.state.population.append(x, y, vx, vy, radius, mass, color);
    }
}
