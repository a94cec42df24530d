package dev.carom.internal.motion;

import dev.carom.ForceField;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.sleep.Waker;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program's force fields, by the velocity Verlet method. They are evaluated at both ends of a step, and {@link Kicks}
 * gives a flying ball half of each. Everything else takes the first force for the whole step, and is then corrected by
 * a share of the difference.
 */
public final class ForceFields {
    /** A sleeper wakes once the force on it has changed by this share of its weight. */
    private static final double WAKING = 0.001;

    public final List<ForceField> all = new ArrayList<>();

    /** When the coming step starts, on the world's clock. */
    public double start;

    private final StepContext step;
    private final Balls balls;
    private final Waker waker;
    private final FieldProbe probe = new FieldProbe();
    private boolean evaluating;

    /** What a field threw after the commit, where a step cannot stop. */
    private @Nullable RuntimeException failure;

    private static final class FieldProbe implements ForceField.Probe {
        private int slot;
        private double x;
        private double y;
        private double mass;
        private double time;
        private double forceX;
        private double forceY;

        @Override
        public double x() {
            return x;
        }

        @Override
        public double y() {
            return y;
        }

        @Override
        public double mass() {
            return mass;
        }

        @Override
        public double time() {
            return time;
        }

        @Override
        public int slot() {
            return slot;
        }

        @Override
        public void applyForce(double moreX, double moreY) {
            forceX += Checks.finite("a field's force", moreX);
            forceY += Checks.finite("a field's force", moreY);
        }
    }

    public ForceFields(StepContext step, Waker waker) {
        this.step = step;
        this.waker = waker;
        balls = step.balls;
    }

    /** Whether a program's field is running now. */
    public boolean isEvaluating() {
        return evaluating;
    }

    /** Finds the forces at a step's start, and wakes what they have changed on. A field that is gone gives none. */
    public void begin() {
        if (all.isEmpty() && !balls.fieldX.isAllocated()) return;
        rethrow();
        balls.fieldX.allocate();
        balls.fieldY.allocate();
        probe.time = start;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.fixed.get(slot) != 0) continue;
            evaluate(slot);
            if (balls.sleepers.has(slot) && !wakes(balls.fieldX.values[slot], balls.fieldY.values[slot])) continue;
            waker.wake(slot);
            store(slot);
        }
        for (int i = 0; i < step.shapes.free.size(); i++) {
            Body body = step.shapes.free.get(i);
            evaluate(body);
            if (body.asleep && !all.isEmpty() && !wakes(body.fieldX, body.fieldY)) continue;
            waker.wake(body);
            store(body);
        }
        step.shapes.begin(step.thresholds.dt);
        if (!all.isEmpty()) return;
        balls.fieldX.release();
        balls.fieldY.release();
    }

    private boolean wakes(double oldX, double oldY) {
        double change = Math.abs(probe.forceX - oldX) + Math.abs(probe.forceY - oldY);
        return change > WAKING * probe.mass * step.thresholds.gravity();
    }

    /**
     * Finds the forces at a step's end. If a field throws, the rest keep their first ones.
     *
     * @param chords whether attraction has given the balls that fly the whole of their first force
     */
    public void end(boolean chords) {
        if (all.isEmpty()) return;
        double dt = step.thresholds.dt;
        // With the share that the solver's path has left, the step keeps areas in phase space, and so energy.
        double ifHeld = dt * (1 - step.thresholds.pathShare());
        probe.time = start + dt;
        try {
            correctBalls(chords ? dt / 2 : 0, ifHeld);
            correctShapes(dt / 2, ifHeld);
        } catch (RuntimeException thrown) {
            failure = thrown;
        }
        balls.versions.awakeVelocitiesChanged();
    }

    private void correctBalls(double ifFlying, double ifHeld) {
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.sleepers.isStatic(slot)) continue;
            evaluate(slot);
            double gain = (balls.motionState.get(slot) == MotionState.FLYING ? ifFlying : ifHeld) / probe.mass;
            balls.vx.values[slot] += gain * (probe.forceX - balls.fieldX.values[slot]);
            balls.vy.values[slot] += gain * (probe.forceY - balls.fieldY.values[slot]);
            store(slot);
        }
    }

    private void correctShapes(double ifFlying, double ifHeld) {
        for (int i = 0; i < step.shapes.free.size(); i++) {
            Body body = step.shapes.free.get(i);
            if (body.asleep) continue;
            evaluate(body);
            double duration = body.sweep.flies ? ifFlying : ifHeld;
            body.vx += duration * body.inverseMassX * (probe.forceX - body.fieldX);
            body.vy += duration * body.inverseMassY * (probe.forceY - body.fieldY);
            store(body);
        }
    }

    /** Throws what a field threw at the end of the last step, if it did. */
    public void rethrow() {
        RuntimeException thrown = failure;
        failure = null;
        if (thrown != null) throw thrown;
    }

    private void store(int slot) {
        balls.fieldX.values[slot] = probe.forceX;
        balls.fieldY.values[slot] = probe.forceY;
    }

    private void store(Body body) {
        body.fieldX = probe.forceX;
        body.fieldY = probe.forceY;
    }

    private void evaluate(int slot) {
        evaluate(slot, balls.x.values[slot], balls.y.values[slot], balls.mass.values[slot]);
    }

    private void evaluate(Body body) {
        evaluate(ForceField.Probe.NO_SLOT, body.x, body.y, 1 / Math.max(body.inverseMassX, body.inverseMassY));
    }

    private void evaluate(int slot, double x, double y, double mass) {
        probe.slot = slot;
        probe.x = x;
        probe.y = y;
        probe.mass = mass;
        probe.forceX = 0;
        probe.forceY = 0;
        evaluating = true;
        try {
            for (int i = 0; i < all.size(); i++) all.get(i).evaluate(probe);
        } finally {
            evaluating = false;
        }
    }
}
