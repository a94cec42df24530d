package dev.carom.internal.flight;

import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.Tile;

/** A tile's flight in one step: its halo, its result, and whether that has been accepted. */
final class TileTask {
    final TileResult result;

    /** The tile's region and its halo. */
    final Box gathered = new Box();

    /** No part of an owned ball left this box during the step. */
    final Box cover = new Box();

    private final Box region = new Box();
    double halo;

    /** Whether it has to be flown, or flown again. */
    boolean pending;

    boolean overBudget;

    /** The name of the broadphase that ran it. */
    String strategy = "";

    TileTask(StepContext step) {
        result = new TileResult(step);
    }

    void begin(Tile tile, double haloWidth, double bandWidth) {
        result.owned.set(tile.owned);
        region.set(tile.region);
        setHalo(haloWidth, bandWidth);
        pending = true;
    }

    /** Balls are compared with the neighbours' in a band to either side of each seam. */
    void setHalo(double width, double band) {
        halo = width;
        gathered.set(region).grow(width);
        result.rim.set(region).grow(band);
        result.core.set(region.minX + band, region.minY + band, region.maxX - band, region.maxY - band);
    }

    /** How far the cover reaches beyond the seams. */
    double overhang() {
        double most = 0;
        if (cover.minX < region.minX) most = region.minX - cover.minX;
        if (cover.minY < region.minY) most = Math.max(most, region.minY - cover.minY);
        if (cover.maxX > region.maxX) most = Math.max(most, cover.maxX - region.maxX);
        if (cover.maxY > region.maxY) most = Math.max(most, cover.maxY - region.maxY);
        return most;
    }

    /** Works out the cover from the last flight. */
    void measureCover(double ordinaryReach) {
        cover.set(region).grow(ordinaryReach);
        cover.include(result.ownBorderBalls.bounds);
    }
}
