package dev.carom;

import dev.carom.internal.fill.Discs;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.DiscPoint;
import dev.carom.internal.util.Maxwell;
import dev.carom.internal.util.SplitMix64;

/** The masses and velocities of one fill's balls. */
final class FillMotion {
    final double[] mass;
    final double[] vx;
    final double[] vy;

    private final DiscPoint point = new DiscPoint();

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

    static FillMotion draw(Fill.Keys keys, Discs discs, Region region, SplitMix64 random) {
        FillMotion motion = new FillMotion(discs.count());
        for (int ball = 0; ball < discs.count(); ball++) {
            motion.mass[ball] = mass(keys, keys.weight.draw(random), discs.radius[ball]);
        }
        if (keys.traits.fixed) return motion;
        if (keys.temperature > 0) Maxwell.draw(motion.mass, motion.vx, motion.vy, keys.temperature, random);
        for (int ball = 0; ball < discs.count(); ball++) {
            if (keys.speed.max() > 0) motion.addSpeed(ball, keys.speed.draw(random), random);
            motion.vx[ball] += keys.vx + keys.expansion * (discs.x[ball] - region.centerX);
            motion.vy[ball] += keys.vy + keys.expansion * (discs.y[ball] - region.centerY);
            Checks.finite("the velocity x that its keys add up to", motion.vx[ball]);
            Checks.finite("the velocity y that its keys add up to", motion.vy[ball]);
        }
        return motion;
    }

    private void addSpeed(int ball, double speed, SplitMix64 random) {
        double scale = speed / Math.sqrt(point.draw(random));
        vx[ball] += point.x * scale;
        vy[ball] += point.y * scale;
    }
}
