package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.flight.ImpactBudget;
import dev.carom.internal.storage.Block;
import dev.carom.internal.util.NumberText;
import java.util.ArrayList;
import java.util.List;

/** Keeps a world's clock, and runs a step: hooks, emitters and scheduled actions, with the engine between them. */
final class Stepper {
    /** No step may take a coordinate or a speed beyond this, so that their fourth powers stay finite. */
    private static final double FURTHEST = 1e70;

    /** A part of a step that is shorter than this fraction of it is only rounding. */
    private static final double SLIVER = 1e-9;

    final List<World.Hook> hooks = new ArrayList<>();
    final Schedule schedule = new Schedule();
    final Emitters emitters;
    final Impacts impacts;
    final SensorEntries entries;
    long steps;
    double time;

    /** What rounding has left out of the time, so that sixty sixtieths make exactly one. */
    double timeError;

    boolean closed;

    private final Engine engine;
    private final ShapeSet shapes;
    private final Sensing sensing;
    private final HeldPushes pushes;
    private final Exits exits;
    private boolean stepping;

    /** How many hooks and scheduled actions the world had when it was saved, if it comes from a checkpoint. */
    private int savedHooks;

    private int savedActions;

    Stepper(Engine engine, Population population, ShapeSet shapes) {
        this.engine = engine;
        this.shapes = shapes;
        emitters = new Emitters(engine, population, shapes);
        impacts = new Impacts(shapes);
        entries = new SensorEntries(shapes);
        sensing = new Sensing(engine, population, shapes.sensors, entries);
        pushes = new HeldPushes(engine);
        exits = new Exits(engine);
    }

    void checkBetweenSteps(String what) {
        if (!stepping) return;
        throw new IllegalStateException("a hook or a scheduled action cannot " + what + "; do that between steps");
    }

    void expect(int hookCount, int actionCount) {
        savedHooks = hookCount;
        savedActions = actionCount;
    }

    /** Without its code, a resumed world would take another course with no word of it. */
    void checkExpected(String what) {
        if (hooks.size() >= savedHooks && schedule.added() >= savedActions) return;
        throw new IllegalStateException("this world cannot " + what + " yet: it was saved with code that a checkpoint"
                + " cannot hold, and has been given " + hooks.size() + " of its " + savedHooks + " hooks and "
                + schedule.added() + " of its " + savedActions + " scheduled actions; add the rest with onStep and"
                + " schedule, or resume it withoutCode()");
    }

    void step(World world, double dt) {
        if (closed) throw new IllegalStateException("this world is closed");
        checkBetweenSteps("step the world");
        checkExpected("step");
        stepping = true;
        try {
            run(world, dt);
        } finally {
            stepping = false;
        }
    }

    private void run(World world, double dt) {
        double start = time;
        double corrected = dt + timeError;
        double end = start + corrected;
        double sliver = SLIVER * dt + 4 * Math.ulp(end);
        schedule.runUntil(start + sliver, world);
        emitters.emitDue(start, sliver);
        for (int i = 0; i < hooks.size(); i++) hooks.get(i).beforeStep(world, dt);
        // Only now, so that hooks can read the last step's records.
        clearRecords();
        while (true) {
            schedule.runUntil(time + sliver, world);
            double pause = Math.min(schedule.nextTime(), emitters.nextPause(time + sliver, dt));
            if (pause >= end - sliver) break;
            advanceToPause(pause);
            schedule.runUntil(time + sliver, world);
            emitters.emitDue(time, sliver);
        }
        advance(dt - (time - start));
        steps++;
        time = end;
        timeError = corrected - (end - start);
        schedule.runUntil(end + sliver, world);
    }

    void clearRecords() {
        impacts.clear();
        entries.clear();
        shapes.forgetRemoved();
    }

    private void advanceToPause(double pause) {
        pushes.hold();
        advance(pause - time);
        pushes.applyAgain();
        time = pause;
        timeError = 0;
    }

    private void advance(double dt) {
        if (engine.balls.count() == 0 && shapes.all.isEmpty()) return;
        if (engine.balls.count() > 0) checkRange(dt);
        boolean sensed = !shapes.sensors.isEmpty();
        if (sensed) {
            sensing.beforeMove();
            exits.close();
        }
        try {
            engine.advance(dt);
        } catch (ImpactBudget.Exceeded e) {
            throw new StepException(String.valueOf(e.getMessage()));
        } finally {
            if (sensed) exits.open();
        }
        if (engine.impacts.wanted) impacts.append(engine.impacts, time);
        if (sensed) {
            sensing.afterMove(dt);
            exits.removeLeavers();
        }
    }

    private void checkRange(double dt) {
        Block all = engine.blocks().whole();
        double speed = all.maxSpeed + (Math.abs(engine.space.x.gravity) + Math.abs(engine.space.y.gravity)) * dt;
        if (speed > FURTHEST || all.magnitude() + speed * dt > FURTHEST) {
            throw new StepException(
                    "a step of " + NumberText.exact(dt) + " would take a ball beyond 1e70; use other units");
        }
    }
}
