package dev.carom.internal.flight;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.Pool;

/**
 * Decides whether a tile's flight agrees with its neighbours'.
 *
 * <p>A tile passes if every foreign ball that came into its cover was gathered by it, and had there the very path
 * that its owner found. If all tiles pass, together they hold the true flight of the world. For suppose they are right
 * up to some impact, in the order of {@code Impact}: then each tile that owns one of its balls has both on their true
 * paths, so it predicts that impact, and no false one can come first.
 */
final class SeamCheck {
    private SeamCheck() {}

    /** Any thread may check any tile, once all have been flown. */
    static boolean agree(TileTask tile, Pool<TileTask> tiles, Space space, double ordinaryReach, Box scratch) {
        // Unstruck balls are not listed. All of them that matter are within this box.
        if (!tile.gathered.holds(scratch.set(tile.cover).grow(ordinaryReach))) return false;
        // Struck foreign balls are listed only within the rim.
        if (!tile.result.rim.holds(tile.cover)) return false;
        long owners = 0;
        for (int i = 0; i < tiles.size(); i++) {
            TileTask other = tiles.get(i);
            if (other == tile || !space.meet(other.cover, tile.cover)) continue;
            if (intrudes(tile, other, space) || intrudes(other, tile, space)) return false;
            owners += other.result.ownBorderBalls.historyHash(tile.cover, space);
        }
        return owners == tile.result.foreignBorderBalls.historyHash(tile.cover, space);
    }

    /** Whether one tile's balls got to where the other lists no border balls. */
    private static boolean intrudes(TileTask intruder, TileTask host, Space space) {
        return !host.result.core.isEmpty() && space.meet(intruder.cover, host.result.core);
    }
}
