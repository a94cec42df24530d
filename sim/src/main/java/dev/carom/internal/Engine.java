package dev.carom.internal;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.attraction.AttractionForce;
import dev.carom.internal.attraction.ForceLaw;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.SavedContacts;
import dev.carom.internal.flight.ImpactBudget;
import dev.carom.internal.flight.ParallelFlight;
import dev.carom.internal.measure.Totals;
import dev.carom.internal.merging.Mergers;
import dev.carom.internal.motion.Drift;
import dev.carom.internal.motion.Kicks;
import dev.carom.internal.queries.Overlaps;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.Encounter;
import dev.carom.internal.step.ImpactLog;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.SurfaceImpulses;
import dev.carom.internal.step.UsualStep;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.SpatialOrder;
import dev.carom.internal.storage.VelocityUndo;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** The parts of a world, and the step that runs them in turn. It trusts its input. */
public final class Engine {
    /** In radii. At this, a step of a thousand bounces still keeps its energy to about 1e-9. */
    private static final double LONGEST_FALL = 0x1p26;

    public final Balls balls = new Balls();
    public final Space space;
    public final Workers workers;
    public final Totals totals;
    public final ParallelFlight flight;
    public final Shapes shapes;
    public final SurfaceImpulses impulses;
    public final ContactManager contacts;
    public final AttractionForce attracting;

    /** The impacts of the last step, in their true order. */
    public final ImpactLog impacts = new ImpactLog();

    /** The rate at which the velocities of balls decay. */
    public double drag;

    /** For what heated walls draw. */
    public long seed;

    public long steps;
    public long contactNanos;
    public long moveNanos;

    private final Blocks blocks;
    private final StepContext step;
    private final SpatialOrder order;
    private final Mergers mergers;
    private final Kicks kicks;
    private final VelocityUndo undo = new VelocityUndo(balls);
    private final Drift drift;

    /** Whether balls may have been put in touch by hand. */
    private boolean edited;

    /** What a step leaves for the next, beside the balls and the shapes. */
    public static final class Saved {
        private final SavedContacts contacts;
        private final ExactSum virial = new ExactSum();
        private final UsualStep usualStep = new UsualStep();
        private final long collisions;
        private final long wallCollisions;
        private final long steps;
        private final @Nullable ForceLaw law;
        private final Encounter encounter;

        private Saved(Engine engine) {
            contacts = engine.contacts.loads();
            virial.add(engine.flight.virial);
            collisions = engine.flight.collisions;
            wallCollisions = engine.flight.wallCollisions;
            usualStep.copyFrom(engine.step.thresholds.usualStep);
            steps = engine.steps;
            law = engine.attracting.law();
            encounter = engine.encounter();
        }
    }

    public Engine(Space space, int threads, boolean simd, Broadphase strategy, int tileSize) {
        this.space = space;
        shapes = new Shapes(space);
        workers = new Workers(threads);
        totals = new Totals(balls, space, shapes);
        blocks = new Blocks(balls, workers, simd);
        step = new StepContext(balls, blocks, space, shapes, impacts);
        impulses = step.impulses;
        order = new SpatialOrder(balls, blocks, workers);
        kicks = new Kicks(balls, blocks);
        drift = new Drift(balls, blocks, space);
        flight = new ParallelFlight(step, workers, strategy, tileSize);
        contacts = new ContactManager(step, flight, workers);
        attracting = new AttractionForce(balls, blocks, workers, simd);
        mergers = new Mergers(step, flight, threads);
    }

    /** Whether the Vector API is there: it takes {@code --add-modules=jdk.incubator.vector}. */
    public static boolean hasVectors() {
        try {
            // The boot layer is not asked, since it knows nothing of a module that was loaded after Java started.
            Class.forName("jdk.incubator.vector.Vector", false, Engine.class.getClassLoader());
        } catch (ClassNotFoundException absent) {
            return false;
        }
        return VectorSupport.isFast();
    }

    /** Takes a step. If it throws, it has changed nothing, except to merge balls that were put in touch. */
    public void advance(double dt) {
        order.refreshIfStale();
        begin(dt);
        if (edited && mergers.mergeTouching()) ballsMoved();
        blocks.refresh();
        checkFall(dt);
        impulses.pending.clear();
        checkGrowth();
        attracting.refresh();
        long start = System.nanoTime();
        undo.saveIf(contacts.look() || kicks.areNeeded(drag) || attracting.law() != null);
        try {
            contacts.settle();
            kicks.kick(dt / 2, drag);
            attracting.kickBeforeFlight(dt);
            contacts.solve();
            blocks.refresh();
            contactNanos += System.nanoTime() - start;
            flight.resolve(dt);
        } catch (RuntimeException | Error e) {
            undo.restore();
            attracting.invalidate();
            blocks.invalidate();
            throw e;
        }
        contacts.commit(flight.anyHeld);
        impulses.commit();
        order.charge(flight.ballsRead);
        move(dt);
        step.thresholds.usualStep.record(dt);
        steps++;
        edited = false;
    }

    private void begin(double dt) {
        blocks.refresh();
        shapes.begin(dt);
        step.thresholds.begin(dt);
        step.stepSeed = SplitMix64.scramble(SplitMix64.scramble(seed) + steps);
    }

    /** Walls and shapes are met in a frame that falls all through the step, where rounding grows with the fall. */
    private void checkFall(double dt) {
        if (space.fall(dt) <= LONGEST_FALL * blocks.whole().maxRadius || balls.count() == 0) return;
        if (shapes.isEmpty() && !space.hasWalls()) return;
        throw new ImpactBudget.Exceeded("in a step this long a ball could fall over 60 million radii, and its bounces "
                + "would lose their precision; take shorter steps");
    }

    private void checkGrowth() {
        double largest = blocks.whole().maxRadius;
        if (step.collisionMode != Encounter.MERGE || (space.x.hasRoomFor(largest) && space.y.hasRoomFor(largest)))
            return;
        throw new ImpactBudget.Exceeded("a merged ball has outgrown the bounds, which must be a diameter wide between "
                + "walls and two between periodic edges; widen them, or use fewer balls");
    }

    private void move(double dt) {
        long start = System.nanoTime() - attracting.nanos;
        shapes.commit();
        drift.moveAll(dt);
        attracting.undoSolverHalfKick();
        if (mergers.mergeCollided()) ballsMoved();
        if (mergers.mergeTouching()) ballsMoved();
        blocks.refresh();
        drift.removeEscaped();
        blocks.refresh();
        attracting.kickAfterFlight();
        kicks.kick(dt / 2, drag);
        kicks.endPushes();
        moveNanos += System.nanoTime() - attracting.nanos - start;
    }

    public Encounter encounter() {
        return step.collisionMode;
    }

    public void setEncounter(Encounter encounter) {
        if (encounter != step.collisionMode) ballsMoved();
        step.collisionMode = encounter;
    }

    public UsualStep usualStep() {
        return step.thresholds.usualStep;
    }

    public Saved save() {
        return new Saved(this);
    }

    /** Call this after putting back the balls and the shapes. */
    public void restore(Saved saved) {
        shapes.changed();
        ballsAdded();
        contacts.resume(saved.contacts);
        flight.virial.clear();
        flight.virial.add(saved.virial);
        flight.collisions = saved.collisions;
        flight.wallCollisions = saved.wallCollisions;
        step.thresholds.usualStep.copyFrom(saved.usualStep);
        steps = saved.steps;
        attracting.setLaw(saved.law);
        step.collisionMode = saved.encounter;
    }

    /** The summary of where the balls are, up to date. */
    public Blocks blocks() {
        blocks.refresh();
        return blocks;
    }

    /** Says that velocities were set by hand. */
    public void ballsChanged() {
        blocks.invalidate();
    }

    /** Says that balls were added or removed. */
    public void ballsAdded() {
        blocks.invalidate();
        flight.invalidate();
        contacts.watch();
        attracting.invalidate();
        edited = true;
    }

    /** Says that a ball or a shape that was there already has been moved or resized by hand. */
    public void ballsMoved() {
        ballsAdded();
        contacts.watchForOverlaps();
    }

    public double contactVirial() {
        return contacts.cache.virial();
    }

    public double deepestOverlap() {
        return overlaps().deepest();
    }

    public int overlappingBalls() {
        return overlaps().balls();
    }

    private Overlaps overlaps() {
        begin(0);
        return Overlaps.measure(step, flight, workers.count());
    }

    public void outline(Broadphase.Outline out) {
        blocks.refresh();
        if (balls.count() > 0) flight.outline(out);
    }
}
