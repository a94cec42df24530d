package dev.carom.internal.motion;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;

/**
 * Coulomb friction with a table that is seen from above. What flies loses half of a step's speed before the flight, and
 * half after it. What rests loses it from the path and the velocity that the solver gave. No loss passes zero, so a
 * weaker force moves nothing.
 */
public final class TableFriction implements Stored {
    /** A disc's spin slows by 4/3 of the deceleration over its radius. A shape counts as the disc of its inertia. */
    private static final double AT_RIM = 4.0 / 3;

    /** A speed that passes the loss by less than this share of it is rounding. */
    private static final double ROUNDING = 1e-9;

    public double deceleration;

    private final StepContext step;
    private final Balls balls;
    private final Blocks.Pass slowBefore = this::slowBefore;
    private final Blocks.Pass slowAfter = this::slowAfter;

    /** The speed that a whole step takes. */
    private double loss;

    public TableFriction(StepContext step) {
        this.step = step;
        balls = step.balls;
    }

    @Override
    public void visit(FieldVisitor fields) {
        deceleration = fields.number("friction", deceleration, ValueRange.NOT_NEGATIVE);
    }

    /** Once the solver has given its paths. */
    public void beforeFlight() {
        if (deceleration == 0) return;
        loss = deceleration * step.thresholds.dt;
        step.undo.save();
        step.blocks.forEach(slowBefore);
        for (int i = 0; i < step.shapes.free.size(); i++) {
            Body body = step.shapes.free.get(i);
            if (body.sweep.flies) slowFlying(body.sweep);
            else if (!body.asleep) slowHeld(body.sweep);
            step.shapes.index(body);
        }
    }

    /** Once the forces have given their second kick. */
    public void afterFlight() {
        if (deceleration == 0) return;
        step.blocks.forEach(slowAfter);
        for (int i = 0; i < step.shapes.free.size(); i++) {
            Body body = step.shapes.free.get(i);
            if (!body.sweep.flies) continue;
            double kept = kept(length(body.vx, body.vy), loss / 2);
            body.vx *= kept;
            body.vy *= kept;
            body.spin *= kept(Math.abs(body.spin), spinLoss(body) / 2);
        }
    }

    private void slowBefore(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (balls.sleepers.isStatic(slot)) continue;
            if (balls.motionState.get(slot) == MotionState.FLYING) slowFlying(slot);
            else slowHeld(slot);
        }
        step.blocks.measure(from, to, block);
    }

    /** It is the mean velocity of the parabola that is slowed. */
    private void slowFlying(int slot) {
        double fallX = 0.5 * step.space.x.gravity * step.thresholds.dt;
        double fallY = 0.5 * step.space.y.gravity * step.thresholds.dt;
        double meanX = balls.vx.values[slot] + fallX;
        double meanY = balls.vy.values[slot] + fallY;
        boolean coasts = fallX == 0 && fallY == 0 && balls.accelerationX(slot) == 0 && balls.accelerationY(slot) == 0;
        double kept = keptOnPath(length(meanX, meanY), loss, coasts);
        balls.vx.values[slot] = kept * meanX - fallX;
        balls.vy.values[slot] = kept * meanY - fallY;
        double spin = balls.spin.get(slot);
        if (spin != 0) balls.spin.values[slot] *= keptOnPath(Math.abs(spin), spinLoss(slot), true);
    }

    private void slowFlying(BodySweep sweep) {
        double fallX = 0.5 * sweep.accelerationX * step.thresholds.dt;
        double fallY = 0.5 * sweep.accelerationY * step.thresholds.dt;
        double kept = keptOnPath(length(sweep.vx + fallX, sweep.vy + fallY), loss, fallX == 0 && fallY == 0);
        sweep.vx = kept * (sweep.vx + fallX) - fallX;
        sweep.vy = kept * (sweep.vy + fallY) - fallY;
        sweep.spin *= keptOnPath(Math.abs(sweep.spin), spinLoss(sweep.body), sweep.body.pushTorque == 0);
        sweep.launch();
    }

    private void slowHeld(int slot) {
        double endX = balls.vx.values[slot] + balls.pendingVx.values[slot];
        double endY = balls.vy.values[slot] + balls.pendingVy.values[slot];
        double atEnd = kept(length(endX, endY), loss);
        double onPath = kept(length(balls.vx.values[slot], balls.vy.values[slot]), step.thresholds.pathShare() * loss);
        balls.vx.values[slot] *= onPath;
        balls.vy.values[slot] *= onPath;
        balls.pendingVx.values[slot] = atEnd * endX - balls.vx.values[slot];
        balls.pendingVy.values[slot] = atEnd * endY - balls.vy.values[slot];
        slowSpin(slot, 1);
    }

    private void slowHeld(BodySweep sweep) {
        double share = step.thresholds.pathShare();
        double atEnd = kept(length(sweep.vx, sweep.vy), loss);
        double onPath = kept(length(sweep.pathVx, sweep.pathVy), share * loss);
        double pathSpin = sweep.pathSpin * kept(Math.abs(sweep.pathSpin), share * spinLoss(sweep.body));
        sweep.vx *= atEnd;
        sweep.vy *= atEnd;
        sweep.spin *= kept(Math.abs(sweep.spin), spinLoss(sweep.body));
        sweep.holdOnPath(onPath * sweep.pathVx, onPath * sweep.pathVy, pathSpin);
    }

    private void slowAfter(int from, int to, Block block) {
        for (int slot = from; slot < to; slot++) {
            if (balls.motionState.get(slot) != MotionState.FLYING) continue;
            double kept = kept(length(balls.vx.values[slot], balls.vy.values[slot]), loss / 2);
            balls.vx.values[slot] *= kept;
            balls.vy.values[slot] *= kept;
            slowSpin(slot, 0.5);
        }
        step.blocks.measure(from, to, block);
    }

    private void slowSpin(int slot, double shareOfStep) {
        double spin = balls.spin.get(slot);
        if (spin != 0) balls.spin.values[slot] *= kept(Math.abs(spin), shareOfStep * spinLoss(slot));
    }

    private double spinLoss(int slot) {
        return AT_RIM * loss / balls.radius.values[slot];
    }

    private double spinLoss(Body body) {
        return AT_RIM * loss * Math.sqrt(0.5 * body.inverseInertia / Math.max(body.inverseMassX, body.inverseMassY));
    }

    /** The share of a speed that a step's path keeps. What coasts to a stop within it goes just as far as it should. */
    private static double keptOnPath(double speed, double lost, boolean coasts) {
        return coasts && speed < lost ? 0.5 * speed / lost : kept(speed, lost / 2);
    }

    private static double kept(double speed, double lost) {
        return speed > lost * (1 + ROUNDING) ? 1 - lost / speed : 0;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
