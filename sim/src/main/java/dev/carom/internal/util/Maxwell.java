package dev.carom.internal.util;

/** Velocities from Maxwell's distribution, for balls of the given masses. Boltzmann's constant is 1. */
public final class Maxwell {
    private Maxwell() {}

    /** Draws velocities with exactly this kinetic energy per ball and, for two balls or more, no net momentum. */
    public static void draw(double[] mass, double[] vx, double[] vy, double temperature, SplitMix64 random) {
        DiscPoint point = new DiscPoint();
        for (int ball = 0; ball < mass.length; ball++) {
            // Marsaglia's polar method: both components are normal, here with variance 1 / mass.
            double squared = point.draw(random);
            double scale = Math.sqrt(-2 * StrictMath.log(squared) / (squared * mass[ball]));
            vx[ball] = point.x * scale;
            vy[ball] = point.y * scale;
        }
        // The second pass takes out what rounding left, which matters when one ball far outweighs the rest.
        for (int pass = 0; pass < 2 && mass.length > 1; pass++) {
            removeDrift(mass, vx);
            removeDrift(mass, vy);
        }
        rescale(mass, vx, vy, temperature);
    }

    /** Subtracts the centre of mass's velocity from one component of the velocities, and returns it. */
    public static double removeDrift(double[] mass, double[] velocity) {
        double momentum = 0;
        double total = 0;
        for (int ball = 0; ball < mass.length; ball++) {
            momentum += mass[ball] * velocity[ball];
            total += mass[ball];
        }
        double drift = momentum / total;
        for (int ball = 0; ball < mass.length; ball++) velocity[ball] -= drift;
        return drift;
    }

    /** Scales the velocities, not all zero, to this kinetic energy per ball. */
    public static void rescale(double[] mass, double[] vx, double[] vy, double temperature) {
        double energy = 0;
        for (int ball = 0; ball < mass.length; ball++) {
            energy += mass[ball] * (vx[ball] * vx[ball] + vy[ball] * vy[ball]) / 2;
        }
        double scale = Math.sqrt(temperature * mass.length / energy);
        for (int ball = 0; ball < mass.length; ball++) {
            vx[ball] *= scale;
            vy[ball] *= scale;
        }
    }
}
