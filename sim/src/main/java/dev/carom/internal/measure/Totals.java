package dev.carom.internal.measure;

import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import java.util.function.IntToDoubleFunction;

/** Sums over all balls. */
public final class Totals {
    private final Balls balls;
    private final Space space;

    public Totals(Balls balls, Space space) {
        this.balls = balls;
        this.space = space;
    }

    /** Kinetic energy, as seen by someone who moves at this velocity. */
    public double kineticEnergy(double frameVx, double frameVy) {
        return sum(slot -> {
            double vx = balls.vx.values[slot] - frameVx;
            double vy = balls.vy.values[slot] - frameVy;
            return 0.5 * balls.mass.values[slot] * (vx * vx + vy * vy);
        });
    }

    /** Zero for a ball at the origin. */
    public double potentialEnergy() {
        if (space.x.gravity == 0 && space.y.gravity == 0) return 0;
        return -(space.x.gravity * weighted(balls.x) + space.y.gravity * weighted(balls.y));
    }

    public double temperature() {
        if (balls.count() == 0) return 0;
        double mass = sum(slot -> balls.mass.values[slot]);
        return kineticEnergy(weighted(balls.vx) / mass, weighted(balls.vy) / mass) / balls.count();
    }

    /** The sum of a column times the mass. */
    public double weighted(Column.Doubles column) {
        return sum(slot -> balls.mass.values[slot] * column.values[slot]);
    }

    private double sum(IntToDoubleFunction term) {
        ExactSum sum = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) sum.add(term.applyAsDouble(slot));
        return sum.value();
    }
}
