package dev.carom;

import dev.carom.internal.fill.Discs;
import dev.carom.internal.random.Dice;

/** The masses and velocities of one fill's balls. */
final class FillMotion {
    final double[] mass;
    final double[] vx;
    final double[] vy;

    /** A point drawn uniformly from the unit disc, less its centre. */
    private double pointX;

    private double pointY;

    FillMotion(int count) {
        mass = new double[count];
        vx = new double[count];
        vy = new double[count];
    }

    static void checkMasses(Fill.Keys keys) {
        String name = "the mass that this density and radius give";
        Checks.positive(name, mass(keys, keys.weight.min(), keys.radius.min()));
        Checks.positive(name, mass(keys, keys.weight.max(), keys.radius.max()));
    }

    private static double mass(Fill.Keys keys, double weight, double radius) {
        return keys.weightIsDensity ? weight * Math.PI * radius * radius : weight;
    }

    static FillMotion draw(Fill.Keys keys, Discs discs, Region region, Dice dice) {
        FillMotion motion = new FillMotion(discs.count());
        for (int ball = 0; ball < discs.count(); ball++) {
            motion.mass[ball] = mass(keys, keys.weight.draw(dice), discs.radius[ball]);
        }
        if (keys.traits.fixed) return motion;
        if (keys.temperature > 0) motion.heat(keys.temperature, dice);
        for (int ball = 0; ball < discs.count(); ball++) {
            if (keys.speed.max() > 0) motion.addSpeed(ball, keys.speed.draw(dice), dice);
            motion.vx[ball] += keys.vx + keys.expansion * (discs.x[ball] - region.centerX);
            motion.vy[ball] += keys.vy + keys.expansion * (discs.y[ball] - region.centerY);
            Checks.finite("the velocity x that its keys add up to", motion.vx[ball]);
            Checks.finite("the velocity y that its keys add up to", motion.vy[ball]);
        }
        return motion;
    }

    private void heat(double temperature, Dice dice) {
        for (int ball = 0; ball < mass.length; ball++) {
            // Marsaglia's polar method: both components are normal, here with variance 1 / mass.
            double squared = drawPoint(dice);
            double scale = Math.sqrt(-2 * StrictMath.log(squared) / (squared * mass[ball]));
            vx[ball] = pointX * scale;
            vy[ball] = pointY * scale;
        }
        // The second time takes out what rounding left, which matters when one ball far outweighs the rest.
        for (int time = 0; time < 2 && mass.length > 1; time++) {
            stopDrift(vx);
            stopDrift(vy);
        }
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

    private void stopDrift(double[] velocity) {
        double momentum = 0;
        double total = 0;
        for (int ball = 0; ball < mass.length; ball++) {
            momentum += mass[ball] * velocity[ball];
            total += mass[ball];
        }
        double drift = momentum / total;
        for (int ball = 0; ball < mass.length; ball++) velocity[ball] -= drift;
    }

    private void addSpeed(int ball, double speed, Dice dice) {
        double scale = speed / Math.sqrt(drawPoint(dice));
        vx[ball] += pointX * scale;
        vy[ball] += pointY * scale;
    }

    /** Returns the square of the point's distance from the centre. */
    private double drawPoint(Dice dice) {
        while (true) {
            pointX = 2 * dice.uniform() - 1;
            pointY = 2 * dice.uniform() - 1;
            double squared = pointX * pointX + pointY * pointY;
            if (squared < 1 && squared > 0) return squared;
        }
    }
}
