package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.World;
import java.util.Random;

/** Gives a world a temperature, and keeps its momentum. */
final class Thermostat {
    /** Heated more than this many times over, a world has no motion worth scaling: a pile's tremor, or none. */
    private static final double MOST_SCALING = 1000;

    private Thermostat() {}

    /** @param loose how many balls are not fixed */
    static void set(World world, int loose, double temperature) {
        if (loose < 2) throw new IllegalArgumentException("a temperature takes at least two loose balls");
        Columns balls = world.columns();
        double[] drift = drift(balls);
        if (temperature > MOST_SCALING * world.temperature()) shake(balls, temperature, new Random(world.steps()));
        double now = world.temperature();
        if (now == 0) return;
        double[] mean = drift(balls);
        double factor = Math.sqrt(temperature / now);
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            balls.setVelocity(
                    slot,
                    drift[0] + factor * (balls.vx(slot) - mean[0]),
                    drift[1] + factor * (balls.vy(slot) - mean[1]));
        }
    }

    private static void shake(Columns balls, double temperature, Random random) {
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            double spread = Math.sqrt(temperature / balls.mass(slot));
            balls.setVelocity(slot, spread * random.nextGaussian(), spread * random.nextGaussian());
        }
    }

    /** The velocity of the loose balls' centre of mass. */
    private static double[] drift(Columns balls) {
        double mass = 0;
        double momentumX = 0;
        double momentumY = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            mass += balls.mass(slot);
            momentumX += balls.mass(slot) * balls.vx(slot);
            momentumY += balls.mass(slot) * balls.vy(slot);
        }
        return new double[] {momentumX / mass, momentumY / mass};
    }
}
