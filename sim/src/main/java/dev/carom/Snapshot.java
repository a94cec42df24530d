package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.storage.SavedBalls;
import java.util.List;

/**
 * A copy in memory of a world's whole state: balls with all their columns, shapes, contacts, sensors, emitters, the
 * actions still to run, time, gravity, drag and random numbers. It never changes, so its world can {@linkplain
 * World#restore restore} it any number of times, and then runs on to the same bits.
 *
 * <p>Restoring leaves the hooks as they are, and empties the last step's impacts and sensor entries. Ids that were
 * given out after the snapshot are given out again, so drop the handles on those balls and shapes.
 */
public final class Snapshot {
    private final Engine owner;
    private final SavedBalls balls;
    private final ShapeSet.Saved shapes;
    private final Engine.Saved contacts;
    private final List<Emitters.Saved> emitters;
    private final List<Schedule.Entry> actions;
    private final long steps;
    private final double time;
    private final double timeError;
    private final double gravityX;
    private final double gravityY;
    private final double drag;
    private final long random;

    Snapshot(Engine engine, ShapeSet shapeSet, Stepper stepper, long random) {
        stepper.checkBetweenSteps("take a snapshot");
        owner = engine;
        balls = engine.balls.save();
        shapes = shapeSet.save();
        contacts = engine.save();
        emitters = stepper.emitters.save();
        actions = stepper.schedule.save();
        steps = stepper.steps;
        time = stepper.time;
        timeError = stepper.timeError;
        gravityX = engine.space.x.gravity;
        gravityY = engine.space.y.gravity;
        drag = engine.drag;
        this.random = random;
    }

    /** The world's time when it was taken. */
    public double time() {
        return time;
    }

    /** Returns the state of the random numbers. */
    long restore(Engine engine, ShapeSet shapeSet, Stepper stepper) {
        if (engine != owner) throw new IllegalArgumentException("this snapshot belongs to another world");
        stepper.checkBetweenSteps("restore a snapshot");
        engine.balls.restore(balls);
        shapeSet.restore(shapes);
        engine.restore(contacts);
        stepper.emitters.restore(emitters);
        stepper.schedule.restore(actions);
        stepper.clearRecords();
        stepper.steps = steps;
        stepper.time = time;
        stepper.timeError = timeError;
        engine.space.x.gravity = gravityX;
        engine.space.y.gravity = gravityY;
        engine.drag = drag;
        return random;
    }
}
