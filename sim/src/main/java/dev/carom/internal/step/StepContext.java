package dev.carom.internal.step;

import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.tiles.Outliers;

/** What all the flights of a step share, and only read. */
public final class StepContext {
    public final Balls balls;
    public final Blocks blocks;
    public final Space space;
    public final Shapes shapes;
    public final ContactThresholds thresholds;
    public final Outliers outliers;
    public final ImpactLog impacts;
    public final SurfaceImpulses impulses = new SurfaceImpulses();

    public Encounter collisionMode = Encounter.BOUNCE;

    /**
     * Whether {@link #restless} holds for this step. Two inelastic balls that rest then have no impact on their first
     * paths, unless both are marked there.
     */
    public boolean knowsRestless;

    public boolean[] restless = {};

    /** Different in each step. With a ball's id and count of impacts, it seeds what a heated wall draws. */
    public long stepSeed;

    public StepContext(Balls balls, Blocks blocks, Space space, Shapes shapes, ImpactLog hits) {
        this.balls = balls;
        this.blocks = blocks;
        this.space = space;
        this.shapes = shapes;
        this.impacts = hits;
        thresholds = new ContactThresholds(space);
        outliers = new Outliers(balls, blocks);
    }

    /** Whether there is nothing that a ball could meet. */
    public boolean isClear() {
        return collisionMode == Encounter.PASS && shapes.isEmpty() && !space.hasWalls();
    }
}
