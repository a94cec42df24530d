package dev.carom.internal.engine;

import dev.carom.CollisionMode;
import dev.carom.broadphase.Broadphase;
import dev.carom.internal.attraction.Substeps;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.flight.ParallelFlight;
import dev.carom.internal.growth.Growth;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.measure.Totals;
import dev.carom.internal.merging.Mergers;
import dev.carom.internal.motion.Drift;
import dev.carom.internal.motion.ForceFields;
import dev.carom.internal.motion.Kicks;
import dev.carom.internal.motion.TableFriction;
import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSearch;
import dev.carom.internal.sensors.Sensors;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.sleep.Sleep;
import dev.carom.internal.solver.ContactSolver;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.SpatialOrder;
import dev.carom.internal.thermostat.HeatBath;
import dev.carom.internal.tiles.Tiling;
import dev.carom.internal.util.NumberText;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.ToDoubleFunction;

/** The phases of a step, and {@link #advance}, which runs them in turn. It trusts its input. */
public final class Engine {
    /** No step may take a coordinate or a speed beyond this, so that their fourth powers stay finite. */
    private static final double FURTHEST = 1e70;

    /** In radii. At this, a step of a thousand bounces still keeps its energy to about 1e-9. */
    private static final double LONGEST_FALL = 0x1p26;

    public final StepContext step;
    public final Balls balls;
    public final Space space;
    public final Shapes shapes;
    public final Tiling tiling;
    public final PairSearch pairs;
    public final ContactManager contacts;
    public final Kicks forces;
    public final ForceFields fields;
    public final TableFriction table;
    public final HeatBath bath;
    public final Growth growth;
    public final Substeps substeps;
    public final LinkKicks links;
    private final ToDoubleFunction<ImpactRecord> linksAllow;
    public final ContactSolver solver;
    public final Sleep sleep;
    public final ParallelFlight flight;
    public final Drift drift;
    public final Mergers mergers;
    public final Sensors sensors;
    public final SpatialOrder order;
    public final Totals totals;

    private final IntArrayList overloaded = new IntArrayList(256);
    private boolean halfDone;

    /** A tile size of zero lets the engine choose. */
    public Engine(StepContext step, boolean simd, Broadphase strategy, int tileSize) {
        this.step = step;
        balls = step.balls;
        space = step.space;
        shapes = step.shapes;
        tiling = new Tiling(step, strategy, tileSize);
        pairs = new PairSearch(step, tiling);
        contacts = new ContactManager(step, new NeighborList(step, pairs));
        forces = new Kicks(step, simd);
        substeps = new Substeps(step, forces.attraction);
        links = new LinkKicks(step);
        linksAllow = links::longestStep;
        solver = new ContactSolver(step, contacts, links);
        sleep = new Sleep(step, contacts, solver, links);
        fields = new ForceFields(step, sleep.waker);
        table = new TableFriction(step);
        bath = new HeatBath(step);
        growth = new Growth(step, contacts);
        flight = new ParallelFlight(step, tiling, forces.attraction.closePairs);
        drift = new Drift(step, forces.attraction);
        mergers = new Mergers(step, pairs);
        sensors = new Sensors(step);
        order = new SpatialOrder(balls, step.blocks, space, step.workers);
        totals = new Totals(balls, space, shapes);
    }

    /** How much of what is left of a step the next {@link #advance} may take. */
    public double nextSubstep(double left) {
        if (forces.attraction.law() == null) return left;
        links.refresh();
        // Balls that are about to merge may be very close.
        if (step.collisionMode() == CollisionMode.MERGE) begin(left);
        return substeps.next(left);
    }

    /**
     * Takes a step, or the first part of one in which springs bounce or laps are many, and returns its length. One that
     * fails before the commit has changed nothing, except to merge or wake balls.
     */
    public double advance(double longest) {
        for (double dt = flight.longestStep(longest); ; ) {
            begin(dt);
            if (!sleep.begin()) {
                idle(dt);
                return dt;
            }
            double allowed = findPaths();
            if (allowed == dt) {
                finish(dt);
                return dt;
            }
            undo();
            dt = allowed;
        }
    }

    /** Returns how long a step they hold for. */
    private double findPaths() {
        try {
            solveContacts();
            links.kickBeforeFlight();
            table.beforeFlight();
            if (growth.enlarge()) checkGrowth();
            flight.resolve(contacts.quietSpeed());
            double allowed = flight.longestAsFlown();
            return links.islands.all.isEmpty() ? allowed : Math.min(allowed, flight.least(linksAllow));
        } catch (RuntimeException | Error failure) {
            undo();
            throw failure;
        }
    }

    private void undo() {
        step.undo.restore();
        links.undo();
        growth.undo();
    }

    private void finish(double dt) {
        commit(dt);
        drift.moveRest();
        links.kickAfterFlight();
        sleep.end(forces.attraction.law() != null || bath.thermostat != null);
        mergers.merge();
        if (sensors.isEmpty()) drift.removeEscaped();
        fields.end(forces.attraction.followsChords());
        forces.kickAfterFlight();
        table.afterFlight();
        bath.apply();
        sensors.update(dt);
        end();
    }

    /** A solve that strikes a sleeper hard is done again with that one awake, and each time with more round it. */
    private void solveContacts() {
        for (int layers = 0; ; layers = 2 * layers + 1) {
            findContacts();
            solver.begin();
            forces.kickBeforeFlight();
            solver.solve();
            if (!solver.findOverloaded(overloaded)) return;
            step.undo.restore();
            shapes.begin(step.thresholds.dt);
            sleep.waker.wake(overloaded, layers);
        }
    }

    private void findContacts() {
        while (true) {
            sleep.spread();
            contacts.update();
            if (!sleep.shapes.findTouched()) return;
            step.undo.restore();
            sleep.shapes.wakeTouched();
        }
    }

    private void idle(double dt) {
        halfDone = true;
        step.impacts.clear();
        sleep.report();
        step.commit();
        sensors.update(dt);
        end();
    }

    private void begin(double dt) {
        checkRange(dt);
        order.sortIfDue();
        step.begin(dt);
        sensors.begin();
        mergers.mergeEdited();
        checkFall(dt);
        checkGrowth();
        forces.attraction.refresh();
        growth.begin();
        fields.begin();
    }

    private void commit(double dt) {
        halfDone = true;
        solver.commit();
        // From here on some balls may have moved and others not, unless any sleep.
        flight.commit(drift.begin(dt));
        contacts.commit(flight.anyHeld, flight.anyImpact);
        sleep.report();
        sleep.waker.wake(overloaded, 0);
        sleep.waker.wake(flight.struckSleepers, 0);
        sleep.shapes.wakeStruck();
        step.commit();
        order.charge(flight.ballsRead);
    }

    private void end() {
        // With sensors, balls leave only now, so that one which crossed a sensor on its way out has been seen.
        if (!sensors.isEmpty()) drift.removeEscaped();
        halfDone = false;
    }

    /** Whether a step failed after its commit, as when memory ran out, and left the state in between two steps. */
    public boolean isHalfDone() {
        return halfDone;
    }

    /** Says that the whole state has been replaced. */
    public void restored() {
        halfDone = false;
    }

    /** The summary of where the balls are, up to date. */
    public Blocks blocks() {
        step.blocks.refresh();
        return step.blocks;
    }

    private void checkRange(double dt) {
        Block all = blocks().whole();
        double speed = all.maxSpeed() + (Math.abs(space.x.gravity) + Math.abs(space.y.gravity)) * dt;
        if (balls.count() == 0 || (speed <= FURTHEST && all.magnitude() + speed * dt <= FURTHEST)) return;
        throw new StepFailure("a step of " + NumberText.exact(dt) + " would take a ball beyond 1e70; use other units");
    }

    /** Walls and shapes are met in a frame that falls all through the step, where rounding grows with the fall. */
    private void checkFall(double dt) {
        if (space.fall(dt) <= LONGEST_FALL * blocks().whole().maxRadius || balls.count() == 0) return;
        if (shapes.isEmpty() && !space.hasWalls()) return;
        throw new StepFailure("in a step this long a ball could fall over 60 million radii, and its bounces "
                + "would lose their precision; take shorter steps");
    }

    private void checkGrowth() {
        double largest = blocks().whole().maxRadius;
        if (step.collisionMode() == CollisionMode.NONE || space.hasRoomFor(largest, largest)) return;
        if (space.hasRoomFor(largest, secondLargestRadius())) return;
        throw new StepFailure("a ball has outgrown the bounds, which must be its diameter wide between walls, "
                + "and the two largest diameters between periodic edges; widen them, or use fewer balls");
    }

    private double secondLargestRadius() {
        double first = 0;
        double second = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            second = Math.max(second, Math.min(first, balls.radius.values[slot]));
            first = Math.max(first, balls.radius.values[slot]);
        }
        return second;
    }
}
