package dev.carom.internal.impacts;

import dev.carom.internal.log.HitLog;
import dev.carom.internal.log.SurfaceImpulses;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;

/** What all the flights of a step share, and only read. */
public final class Stage {
    public final Balls balls;
    public final Blocks blocks;
    public final Space space;
    public final Shapes shapes;
    public final Rest rest;
    public final Strays strays;
    public final HitLog hits;
    public final SurfaceImpulses impulses = new SurfaceImpulses();

    public Encounter encounter = Encounter.BOUNCE;

    /**
     * Whether {@link #restless} holds for this step. Two inelastic balls that rest then have no impact on their first
     * paths, unless both are marked there.
     */
    public boolean knowsRestless;

    public boolean[] restless = {};

    /** Different in each step. With a ball's id and count of impacts, it seeds what a heated wall draws. */
    public long luck;

    public Stage(Balls balls, Blocks blocks, Space space, Shapes shapes, HitLog hits) {
        this.balls = balls;
        this.blocks = blocks;
        this.space = space;
        this.shapes = shapes;
        this.hits = hits;
        rest = new Rest(space);
        strays = new Strays(balls, blocks);
    }

    /** Whether there is nothing that a ball could meet. */
    public boolean isClear() {
        return encounter == Encounter.PASS && shapes.isEmpty() && !space.hasWalls();
    }
}
