package dev.carom.internal.measure;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.ExactSum;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** Sums over all that can move: the balls that are not fixed, and the free shapes. */
public final class Totals {
    private final Balls balls;
    private final Space space;
    private final Shapes shapes;

    public Totals(Balls balls, Space space, Shapes shapes) {
        this.balls = balls;
        this.space = space;
        this.shapes = shapes;
    }

    /** That of turning included. */
    public double kineticEnergy() {
        double energy = sumOverBalls(slot -> 0.5
                        * (balls.vx.values[slot] * balls.vx.values[slot]
                                + balls.vy.values[slot] * balls.vy.values[slot]))
                + sumOverFreeShapes(body -> {
                    double turning = body.inverseInertia == 0 ? 0 : body.spin * body.spin / body.inverseInertia;
                    return 0.5 * (mass(body) * (body.vx * body.vx + body.vy * body.vy) + turning);
                });
        if (!balls.spin.isAllocated()) return energy;
        return energy
                + sumOverBalls(slot -> {
                    double rim = balls.spin.values[slot] * balls.radius.values[slot];
                    return 0.25 * rim * rim;
                });
    }

    /** That of gravity and of constant forces, zero at the origin. */
    public double potentialEnergy() {
        double work = sumOverFreeShapes(body -> body.forceX * body.x + body.forceY * body.y);
        if (balls.haveForces()) {
            work += sumOverBalls(slot ->
                    (balls.forceX.get(slot) * balls.x.values[slot] + balls.forceY.get(slot) * balls.y.values[slot])
                            / balls.mass.values[slot]);
        }
        if (space.x.gravity != 0 || space.y.gravity != 0) {
            work += space.x.gravity * massMomentX() + space.y.gravity * massMomentY();
        }
        return work == 0 ? 0 : -work;
    }

    /** False if gravity or a constant force acts along a periodic axis, round which a ball gains energy for ever. */
    public boolean hasPotential() {
        return hasPotential(space.x, balls.forceX::get) && hasPotential(space.y, balls.forceY::get);
    }

    private boolean hasPotential(Axis axis, IntToDoubleFunction force) {
        if (!axis.isPeriodic()) return true;
        return axis.gravity == 0 && sumOverBalls(slot -> Math.abs(force.applyAsDouble(slot))) == 0;
    }

    public double momentumX() {
        return sumOverBalls(balls.vx::get) + sumOverFreeShapes(body -> mass(body) * body.vx);
    }

    public double momentumY() {
        return sumOverBalls(balls.vy::get) + sumOverFreeShapes(body -> mass(body) * body.vy);
    }

    /** About the origin, that of turning included. */
    public double angularMomentum() {
        return sumOverBalls(slot -> balls.x.values[slot] * balls.vy.values[slot]
                        - balls.y.values[slot] * balls.vx.values[slot]
                        + 0.5 * balls.radius.values[slot] * balls.radius.values[slot] * balls.spin.get(slot))
                + sumOverFreeShapes(body -> mass(body) * (body.x * body.vy - body.y * body.vx)
                        + (body.inverseInertia == 0 ? 0 : body.spin / body.inverseInertia));
    }

    public double totalMass() {
        return sumOverBalls(slot -> 1) + sumOverFreeShapes(Totals::mass);
    }

    /** The sum of mass times x. */
    public double massMomentX() {
        return sumOverBalls(balls.x::get) + sumOverFreeShapes(body -> mass(body) * body.x);
    }

    public double massMomentY() {
        return sumOverBalls(balls.y::get) + sumOverFreeShapes(body -> mass(body) * body.y);
    }

    /** The sum of mass times this. */
    private double sumOverBalls(IntToDoubleFunction perMass) {
        ExactSum sum = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.fixed.get(slot) == 0) sum.add(balls.mass.values[slot] * perMass.applyAsDouble(slot));
        }
        return sum.value();
    }

    private double sumOverFreeShapes(ToDoubleFunction<Body> term) {
        double sum = 0;
        for (Body body : shapes.bodies) {
            if (body.isFree()) sum += term.applyAsDouble(body);
        }
        return sum;
    }

    private static double mass(Body body) {
        return 1 / Math.max(body.inverseMassX, body.inverseMassY);
    }
}
