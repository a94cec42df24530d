package dev.carom.internal.measure;

import dev.carom.Columns;
import dev.carom.internal.util.ExactSum;

/**
 * How the balls that are not fixed move, all told.
 *
 * @param vx of their centre of mass
 * @param heat their energy of travel about that centre, which is their count times their temperature
 */
public record ThermalMotion(int count, double vx, double vy, double heat) {
    /** The share of the energy of their common motion that the rounding of its velocity can pass off as heat. */
    private static final double ROUNDING = 1e-30;

    public static ThermalMotion of(Columns balls) {
        int count = 0;
        ExactSum mass = new ExactSum();
        ExactSum momentumX = new ExactSum();
        ExactSum momentumY = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            count++;
            mass.add(balls.mass(slot));
            momentumX.add(balls.mass(slot) * balls.vx(slot));
            momentumY.add(balls.mass(slot) * balls.vy(slot));
        }
        if (count == 0) return new ThermalMotion(0, 0, 0, 0);
        double vx = momentumX.value() / mass.value();
        double vy = momentumY.value() / mass.value();
        ExactSum heat = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (!balls.isFixed(slot)) heat.add(0.5 * balls.mass(slot) * speedSquared(balls, slot, vx, vy));
        }
        return new ThermalMotion(count, vx, vy, beyondRounding(heat.value(), mass.value(), vx, vy));
    }

    /** Balls that all move as one have no heat at all. */
    public static double beyondRounding(double heat, double mass, double vx, double vy) {
        return heat <= ROUNDING * mass * (vx * vx + vy * vy) ? 0 : heat;
    }

    /** As seen by someone who moves at this velocity. */
    public static double speedSquared(Columns balls, int slot, double frameVx, double frameVy) {
        double vx = balls.vx(slot) - frameVx;
        double vy = balls.vy(slot) - frameVy;
        return vx * vx + vy * vy;
    }

    public double temperature() {
        return count == 0 ? 0 : heat / count;
    }
}
