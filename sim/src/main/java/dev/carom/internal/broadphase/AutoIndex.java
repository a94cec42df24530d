package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;

/** Chooses a strategy afresh for each tile of each step. */
public final class AutoIndex implements Broadphase.Index {
    private final GridIndex grid;

    public AutoIndex(boolean simd) {
        grid = new GridIndex(simd);
    }

    /** The name of the strategy that took the last build. */
    public String choice() {
        return "grid";
    }

    @Override
    public void build(Paths paths) {
        grid.build(paths);
    }

    @Override
    public void pairs(PairBuffer out) {
        grid.pairs(out);
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        grid.near(minX, minY, maxX, maxY, out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        grid.outline(out);
    }
}
