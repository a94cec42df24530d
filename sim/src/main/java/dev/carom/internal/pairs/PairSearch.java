package dev.carom.internal.pairs;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.Tiling;
import java.util.Arrays;

/** Finds all that is close together, tile by tile on all threads. */
public final class PairSearch {
    private final StepContext step;
    private final Tiling tiling;
    private final TilePairSearch[] searches;
    private final Workers.Job searchTile = this::searchTile;
    private GapLimit limit = new GapLimit();
    private ProximityListener[] listeners = {};

    public PairSearch(StepContext step, Tiling tiling) {
        this.step = step;
        this.tiling = tiling;
        searches = new TilePairSearch[step.workers.count()];
        Arrays.setAll(searches, worker -> new TilePairSearch(step, tiling));
    }

    /** Reports to one listener for each thread. Some of what is reported may be further apart than the limit. */
    public void find(GapLimit gapLimit, ProximityListener[] threadListeners) {
        if (step.isClear() || step.balls.count() == 0) return;
        limit = gapLimit;
        listeners = threadListeners;
        tiling.update(limit.dt);
        if (limit.withSleepers) tiling.region.takeAll();
        step.workers.run(tiling.count(), searchTile);
    }

    private void searchTile(int worker, int tile) {
        searches[worker].find(tiling.get(tile), tiling.index(worker), limit, listeners[worker]);
    }

    /** Draws the broadphase's cells or nodes, tile by tile. */
    public void outline(Broadphase.Outline out) {
        if (step.balls.count() == 0) return;
        tiling.update(0);
        tiling.region.takeAll();
        for (int i = 0; i < tiling.count(); i++) searches[0].outline(tiling.get(i), tiling.index(0), out);
    }
}
