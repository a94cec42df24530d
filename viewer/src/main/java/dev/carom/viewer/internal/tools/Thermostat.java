package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.internal.util.Maxwell;
import dev.carom.internal.util.SplitMix64;
import java.util.stream.IntStream;

/** Sets a world's temperature once, by velocity rescaling. The momentum is kept. */
final class Thermostat {
    /** Heating by more than this factor draws new velocities: a resting pile's would only be magnified noise. */
    private static final double MAX_RESCALING = 1000;

    private Thermostat() {}

    static void set(World world, double temperature) {
        Columns balls = world.columns();
        int[] slots = BallTemplate.looseSlots(balls);
        if (slots.length < 2) throw new IllegalArgumentException("a temperature takes at least two loose balls");
        double[] mass = IntStream.of(slots).mapToDouble(balls::mass).toArray();
        double[] vx = IntStream.of(slots).mapToDouble(balls::vx).toArray();
        double[] vy = IntStream.of(slots).mapToDouble(balls::vy).toArray();
        double driftX = Maxwell.removeDrift(mass, vx);
        double driftY = Maxwell.removeDrift(mass, vy);
        double now = world.temperature();
        double factor = 1;
        if (temperature > MAX_RESCALING * now) Maxwell.draw(mass, vx, vy, temperature, new SplitMix64(world.steps()));
        else if (now > 0) factor = Math.sqrt(temperature / now);
        for (int at = 0; at < slots.length; at++)
            balls.setVelocity(slots[at], driftX + factor * vx[at], driftY + factor * vy[at]);
    }
}
