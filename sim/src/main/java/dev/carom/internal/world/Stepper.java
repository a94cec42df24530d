package dev.carom.internal.world;

import dev.carom.ForceField;
import dev.carom.World;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.step.ImpactLog;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps a world's clock, and runs a step: hooks, emitters and scheduled actions, with the engine between them. */
public final class Stepper implements Stored {
    /** A part of a step that is shorter than this fraction of it is only rounding. */
    private static final double SHORTEST_PART = 1e-9;

    public final Hooks hooks = new Hooks();
    public final Schedule schedule = new Schedule();
    public final HookUndo hookUndo;

    /** Carom's own observers, which are no part of the state. They run after each step of which any part was taken. */
    public final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Those of all parts of the last step, on the world's clock. */
    public final ImpactLog impacts = new ImpactLog();

    private final WorldState state;
    private final Engine engine;
    private long steps;
    private double time;

    /** What rounding has left out of the time, so that sixty sixtieths make exactly one. */
    private double timeError;

    private boolean closed;

    /** Whether time has passed, or an action has run, since this step's hooks. They cannot be undone then. */
    private boolean underWay;

    /** How many hooks and scheduled actions the world had when it was saved, if it comes from a checkpoint. */
    private int savedHooks;

    private int savedActions;

    /** How many hooks it has ever been given. Here and in a checkpoint, a force field counts as one. */
    private long givenHooks;

    Stepper(WorldState state) {
        this.state = state;
        engine = state.engine;
        hookUndo = new HookUndo(engine.balls, engine.shapes);
    }

    public double time() {
        return time;
    }

    public long steps() {
        return steps;
    }

    @Override
    public void visit(FieldVisitor fields) {
        time = fields.number("time", time, ValueRange.NOT_NEGATIVE);
        timeError = fields.number("time_error", timeError);
        steps = fields.count("steps", steps);
    }

    public void close() {
        closed = true;
        engine.step.workers.close();
    }

    public void add(World.Hook hook) {
        hooks.add(hook);
        givenHooks++;
    }

    public void addField(ForceField field) {
        engine.fields.all.add(field);
        givenHooks++;
    }

    /** Force fields included. */
    public int hookCount() {
        return hooks.count() + engine.fields.all.size();
    }

    public void expectCode(int hookCount, int actionCount) {
        savedHooks = hookCount;
        savedActions = actionCount;
    }

    /** Without its code, a resumed world would silently take another course. */
    public void checkHasCode(String what) {
        if (givenHooks >= savedHooks && schedule.added() >= savedActions) return;
        throw new IllegalStateException("this world cannot " + what + " yet: it was saved with code that a checkpoint"
                + " cannot hold, and has been given " + givenHooks + " of its " + savedHooks + " hooks and "
                + schedule.added() + " of its " + savedActions
                + " scheduled actions; add the rest with onStep, addField and"
                + " schedule, or resume it withoutCode()");
    }

    public void step(World world, double dt) {
        if (closed) throw new IllegalStateException("this world is closed");
        state.checkBetweenSteps("step the world");
        state.guard.beginStep();
        double start = time;
        long before = steps;
        try {
            state.checkWhole();
            checkHasCode("step");
            run(world, dt);
        } finally {
            hookUndo.setRecording(false);
            state.moves.end(world, underWay);
            if (underWay) endStep();
            else if (steps == before) hookUndo.undo();
            state.guard.endStep();
            for (int i = 0; (steps != before || time != start) && i < listeners.size(); i++)
                listeners.get(i).run();
        }
    }

    private void run(World world, double dt) {
        double start = time;
        double corrected = dt + timeError;
        double end = start + corrected;
        double tolerance = SHORTEST_PART * dt + 4 * Math.ulp(end);
        runDue(world, tolerance);
        hookUndo.setRecording(true);
        hooks.run(world, dt);
        hookUndo.setRecording(false);
        // Only now, so that hooks can read the last step's records.
        clearRecords();
        state.moves.begin(world, dt);
        while (true) {
            underWay |= schedule.nextTime() <= time + tolerance;
            schedule.runUntil(time + tolerance, world);
            double pause = Math.min(schedule.nextTime(), state.emitters.nextPause(time + tolerance, dt));
            if (pause >= end - tolerance) break;
            advance(pause - time);
            underWay = true;
            time = pause;
            timeError = 0;
            runDue(world, tolerance);
        }
        advance(dt - (time - start));
        state.moves.end(world, true);
        endStep();
        steps++;
        time = end;
        timeError = corrected - (end - start);
        state.population.dropIndexIfStale();
        state.contacts.endStep();
        engine.fields.rethrow();
        schedule.runUntil(end + tolerance, world);
    }

    /** A step that fails once it is under way ends there, as a shorter one, and its forces end with it. */
    private void endStep() {
        engine.forces.clearPushes();
        hookUndo.clear();
        underWay = false;
    }

    private void runDue(World world, double tolerance) {
        schedule.runUntil(time + tolerance, world);
        state.emitters.emitDue(time, tolerance);
    }

    void clearRecords() {
        impacts.clear();
        engine.sensors.entries.clear();
        state.shapes.forgetRemoved();
        engine.balls.removed.age();
    }

    private void advance(double dt) {
        state.contacts.invalidate();
        if (engine.balls.count() == 0 && engine.shapes.bodies.isEmpty()) return;
        engine.substeps.begin(dt);
        double done = 0;
        try {
            while (done < dt) {
                double left = dt - done;
                engine.fields.start = time + done;
                double substep = engine.advance(engine.nextSubstep(left));
                if (engine.step.impacts.wanted) logImpacts(time + done);
                state.shapes.removeEscaped(engine.sensors.removedShapes);
                done = substep == left ? dt : done + substep;
            }
        } finally {
            if (done > 0 && done < dt) {
                underWay = true;
                time += done;
                timeError = 0;
            }
        }
    }

    private void logImpacts(double since) {
        int first = impacts.count();
        impacts.addAll(engine.step.impacts, false);
        for (int index = first; index < impacts.count(); index++) impacts.get(index).time += since;
    }
}
