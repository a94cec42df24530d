package dev.carom.internal.flight;

import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.AwakeRegion;
import dev.carom.internal.tiles.Outliers;
import dev.carom.internal.tiles.Tiling;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Lists, for {@link SeamCheck}, the struck balls, outliers and free shapes that came near a tile's seams. It also notes
 * any that left the {@link AwakeRegion}.
 */
final class BorderBalls {
    private static final double MARGIN = 1 + 0x1p-20;

    private final StepContext step;
    private final Space space;
    private final Outliers outliers;
    private final AwakeRegion region;
    private final Box range = new Box();
    private final Box sight = new Box();
    private final Box scratch = new Box();
    private final IntArrayList near = new IntArrayList(256);

    BorderBalls(StepContext step, Tiling tiling) {
        this.step = step;
        space = step.space;
        outliers = tiling.outliers;
        region = tiling.region;
    }

    /** Takes a ball's last path to the end of the step, and lists the ball unless it is owned and kept to the core. */
    void add(BallPath path, TileResult result) {
        double dt = step.thresholds.dt;
        path.moveTo(space, dt);
        double fall = path.flies() && !path.extras.wasHeld ? 0 : space.fall(dt);
        range.setAround(path.startX, path.startY, reach(path.radius + path.excursion + fall));
        boolean owned = result.owned.owns(path.startX, path.startY);
        if (owned && !region.isWhole()) {
            sight.setAround(path.startX, path.startY, MARGIN * (path.radius + path.excursion + space.fall(dt)));
            result.leftRegion |= !region.holds(sight.grow(step.blocks.whole().maxRadius), scratch, near);
        }
        list(owned, path.history, result);
    }

    /** The same for a free shape, whose sweep is kept if it is owned and was struck. */
    void add(BodySweep sweep, TileResult result) {
        range.set(sweep.range).grow(MARGIN * space.fall(step.thresholds.dt));
        boolean owned = result.owns(sweep.body);
        if (owned && sweep.impacts > 0) result.struckShapes.add().set(sweep);
        if (owned && !region.isWhole() && (sweep.impacts > 0 || !(sweep.flies || sweep.sleeps())))
            result.leftRegion |= !region.holds(sight.set(range).grow(step.blocks.whole().maxRadius), scratch, near);
        list(owned, sweep.history, result);
    }

    private void list(boolean owned, long history, TileResult result) {
        if (owned ? result.core.holds(range) : !space.meet(result.rim, range)) return;
        (owned ? result.ownBorderBalls : result.foreignBorderBalls).add(range, SplitMix64.scramble(history + 1));
    }

    private double reach(double extent) {
        return Branchless.maxAbs(extent * MARGIN + space.driftRounding(step.thresholds.dt), outliers.ordinaryReach());
    }

    /** Sets the box that a foreign ball must start in to be listed, if no part of it gets further than this. */
    void findExterior(double extent, TileResult result, Box into) {
        into.set(result.rim).grow(1.01 * reach(extent));
    }

    /** Sets the box in which a ball must start to be sure to stay unlisted, if no part of it gets further than this. */
    void findInterior(double extent, double margin, TileResult result, Box into) {
        double reach = 1.01 * reach(extent) + margin;
        Box core = result.core;
        into.set(core.minX + reach, core.minY + reach, core.maxX - reach, core.maxY - reach);
    }
}
