package dev.carom.internal.tiles;

import dev.carom.internal.flight.TileResult;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;

/** A rectangle of space whose balls one thread flies, along with a halo of its neighbours' balls. */
public final class Tile {
    public final TileResult result = new TileResult();

    /** What it owns, but ending at a periodic edge where that edge is a seam. */
    final Box region = new Box();

    /** The region and its halo. */
    public final Box gathered = new Box();

    /** No part of an owned ball left this box during the step. */
    public final Box cover = new Box();

    public double halo;

    /** Whether it has to be flown, or flown again. */
    public boolean pending;

    public boolean exhausted;

    /** The strategy that ran it. */
    public String strategy = "";

    void own(Box box, Space space) {
        result.owned.set(box);
        region.set(box);
        if (space.x.isPeriodic() && (Double.isFinite(box.minX) || Double.isFinite(box.maxX))) {
            region.minX = Math.max(box.minX, space.x.start());
            region.maxX = Math.min(box.maxX, space.x.end());
        }
        if (space.y.isPeriodic() && (Double.isFinite(box.minY) || Double.isFinite(box.maxY))) {
            region.minY = Math.max(box.minY, space.y.start());
            region.maxY = Math.min(box.maxY, space.y.end());
        }
    }

    public void setHalo(double width) {
        halo = width;
        gathered.set(region).grow(width);
        result.core.set(region.minX + width, region.minY + width, region.maxX - width, region.maxY - width);
    }

    /** Works out the cover from the last flight. */
    public void measureCover(double ordinaryReach) {
        cover.set(region).grow(ordinaryReach);
        for (int i = 0; i < result.ownBorderBalls.size(); i++) cover.include(result.ownBorderBalls.get(i));
    }
}
