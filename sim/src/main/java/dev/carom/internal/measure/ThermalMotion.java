package dev.carom.internal.measure;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.ExactSum;

/**
 * The velocity of some balls' centre of mass, and their kinetic energy about it. Fixed balls are ignored. It takes two
 * passes: {@link #addMomentum} for each ball, {@link #findVelocity}, and then {@link #addEnergy} for each.
 */
public final class ThermalMotion {
    /** Thermal energy below this share of the common motion's is only the rounding of that velocity. */
    private static final double ROUNDING = 2e-30;

    private final Balls balls;
    private final ExactSum massSum = new ExactSum();
    private final ExactSum momentumX = new ExactSum();
    private final ExactSum momentumY = new ExactSum();
    private final ExactSum energy = new ExactSum();
    private int count;
    private double mass;
    private double vx;
    private double vy;

    public ThermalMotion(Balls balls) {
        this.balls = balls;
    }

    /** That of all the balls. */
    public static ThermalMotion of(Balls balls) {
        ThermalMotion motion = new ThermalMotion(balls);
        for (int slot = 0; slot < balls.count(); slot++) motion.addMomentum(slot);
        motion.findVelocity();
        for (int slot = 0; slot < balls.count(); slot++) motion.addEnergy(slot);
        return motion;
    }

    public void addMomentum(int slot) {
        if (balls.fixed.get(slot) != 0) return;
        count++;
        massSum.add(balls.mass.values[slot]);
        momentumX.add(balls.mass.values[slot] * balls.vx.values[slot]);
        momentumY.add(balls.mass.values[slot] * balls.vy.values[slot]);
    }

    public void findVelocity() {
        if (count == 0) return;
        mass = massSum.value();
        vx = momentumX.value() / mass;
        vy = momentumY.value() / mass;
    }

    public void addEnergy(int slot) {
        if (balls.fixed.get(slot) == 0) energy.add(0.5 * balls.mass.values[slot] * squaredSpeed(slot));
    }

    /** Of a ball, about the centre of mass. */
    public double squaredSpeed(int slot) {
        double relativeX = balls.vx.values[slot] - vx;
        double relativeY = balls.vy.values[slot] - vy;
        return relativeX * relativeX + relativeY * relativeY;
    }

    public int count() {
        return count;
    }

    /** The count times the temperature. */
    public double energy() {
        double thermal = energy.value();
        return thermal <= ROUNDING * commonEnergy(true, true) ? 0 : thermal;
    }

    /** The kinetic energy of the centre of mass, along the chosen axes. */
    double commonEnergy(boolean alongX, boolean alongY) {
        return 0.5 * mass * ((alongX ? vx * vx : 0) + (alongY ? vy * vy : 0));
    }

    /** Zero if there are no balls. */
    public double temperature() {
        return count == 0 ? 0 : energy() / count;
    }
}
