package dev.carom.internal.tiles;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;

/** A rectangle of space whose balls one thread takes at a time. */
public final class Tile {
    /** The tile answers for the balls whose centres start here. The owned boxes of all tiles cover the plane. */
    public final Box owned = new Box();

    /** The same, but ending at a periodic edge where that edge is a seam. */
    public final Box region = new Box();

    void own(Box box, Space space) {
        owned.set(box);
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
}
