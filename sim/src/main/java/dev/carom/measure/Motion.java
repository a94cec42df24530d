package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.internal.measure.ExactSum;

/**
 * How the balls that are not fixed move, all told.
 *
 * @param vx of their centre of mass
 * @param heat their energy of travel about that centre, which is their count times their temperature
 */
record Motion(int count, double vx, double vy, double heat) {
    static Motion of(Columns balls) {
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
        if (count == 0) return new Motion(0, 0, 0, 0);
        double vx = momentumX.value() / mass.value();
        double vy = momentumY.value() / mass.value();
        ExactSum heat = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (!balls.isFixed(slot)) heat.add(0.5 * balls.mass(slot) * speedSquared(balls, slot, vx, vy));
        }
        return new Motion(count, vx, vy, heat.value());
    }

    /** As seen by someone who moves at this velocity. */
    static double speedSquared(Columns balls, int slot, double frameVx, double frameVy) {
        double vx = balls.vx(slot) - frameVx;
        double vy = balls.vy(slot) - frameVy;
        return vx * vx + vy * vy;
    }

    double temperature() {
        return count == 0 ? 0 : heat / count;
    }
}
