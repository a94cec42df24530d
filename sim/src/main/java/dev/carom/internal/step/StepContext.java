package dev.carom.internal.step;

import dev.carom.CollisionMode;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.VelocityUndo;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.SplitMix64;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.VectorSupport;

/** What the phases of a step share. Workers only read it. */
public final class StepContext implements Stored {
    public final Balls balls = new Balls();
    public final Space space;
    public final Workers workers;
    public final Blocks blocks;
    public final Shapes shapes;
    public final ContactThresholds thresholds;
    public final VelocityUndo undo;

    /** The impacts of the flight, in their true order: all if they are wanted, and those that links must answer. */
    public final ImpactLog impacts = new ImpactLog();

    public final Waypoints waypoints = new Waypoints();
    public final SurfaceImpulses impulses = new SurfaceImpulses();

    public final JoinedPairs joinedPairs = new JoinedPairs();
    public final Drag drag = new Drag();

    /** For what heated walls draw. */
    public final long seed;

    /** Whether kernels on doubles may use vectors. */
    public final boolean simd;

    public boolean shapesAreLinked;

    /** Whether the flight sums the virial of its impacts as a tensor too. */
    public boolean wantsVirialTensor;

    /** Whether any ball grows in this step. The flight then finds in the column the radii of the step's end. */
    public boolean grows;

    private CollisionMode collisionMode = CollisionMode.BOUNCE;

    /** Steps committed. Each part of a step that pauses counts as one. */
    private long advances;

    public StepContext(Space space, int threads, boolean simd, long seed) {
        this.space = space;
        this.seed = seed;
        this.simd = simd && VectorSupport.suitsDoubles();
        workers = new Workers(threads);
        blocks = new Blocks(balls, workers, this.simd);
        undo = new VelocityUndo(balls, blocks);
        shapes = new Shapes(space);
        thresholds = new ContactThresholds(space);
    }

    public void begin(double dt) {
        blocks.refresh();
        shapes.begin(dt);
        thresholds.begin(dt);
        drag.begin(dt);
        impulses.pending.clear();
        waypoints.all.clear();
        waypoints.wanted = !shapes.sensors.isEmpty() || space.hasExits();
        undo.clear();
    }

    public void commit() {
        impulses.commit();
        thresholds.usualStep.record(thresholds.dt);
        advances++;
    }

    public CollisionMode collisionMode() {
        return collisionMode;
    }

    public void setCollisionMode(CollisionMode mode) {
        if (mode != collisionMode) balls.versions.placed();
        collisionMode = mode;
    }

    /** Different in each step. With a ball's id and count of impacts, it seeds what a heated wall draws. */
    public long stepSeed() {
        return SplitMix64.scramble(SplitMix64.scramble(seed) + advances);
    }

    /** Whether there is nothing that a ball could meet. */
    public boolean isClear() {
        return collisionMode == CollisionMode.NONE && shapes.isEmpty() && !space.hasWalls();
    }

    @Override
    public void visit(FieldVisitor fields) {
        advances = fields.count("advances", advances);
        thresholds.usualStep.visit(fields);
    }
}
