package dev.carom.internal.flight;

import dev.carom.internal.broadphase.DynamicGrid;
import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileDiscs;
import dev.carom.internal.util.Scratch;

/** The discs of a tile in flight, which follow the balls' paths as impacts change them. */
final class PathDiscs extends TileDiscs {
    private final BallPaths paths;
    private final FirstLegs firsts;
    private final Block motion = new Block();

    /** In a later window, where each ball starts it, from the middle. */
    private double[] localX = {};

    private double[] localY = {};

    PathDiscs(StepContext step, TileBalls tileBalls, BallPaths paths) {
        super(step, tileBalls);
        this.paths = paths;
        firsts = paths.firsts;
    }

    @Override
    protected double startX(int entry) {
        return firsts.copied ? firsts.fallingXAt(entry, time) : super.startX(entry);
    }

    @Override
    protected double startY(int entry) {
        return firsts.copied ? firsts.fallingYAt(entry, time) : super.startY(entry);
    }

    /** Finds the extent and the top speed at the start of a later window. */
    void measureAt(double when) {
        time = when;
        localX = locate(space.x, firsts.x, firsts.vx, middleX, localX);
        localY = locate(space.y, firsts.y, firsts.vy, middleY, localY);
        blocks.bound(localX, localY, 0, count(), extent);
        blocks.bound(firsts.vx, firsts.vy, 0, count(), motion.velocities);
        maxSpeed = motion.maxOwnSpeed(space);
    }

    private double[] locate(Axis axis, double[] position, double[] velocity, double middle, double[] scratch) {
        int count = count();
        double[] local = Scratch.fit(scratch, count + Blocks.SIZE);
        double[] start = firsts.start;
        double now = time;
        double origin = middle + axis.drift * now;
        for (int entry = 0; entry < count; entry++)
            local[entry] = position[entry] + velocity[entry] * (now - start[entry]) - origin;
        for (int entry = 0; axis.isPeriodic() && entry < count; entry++) local[entry] = axis.nearest(local[entry]);
        return local;
    }

    @Override
    protected void fillPaths(double scaledDuration) {
        if (!firsts.copied) {
            super.fillPaths(scaledDuration);
            return;
        }
        convert(localX, 0, scale, x);
        convert(localY, 0, scale, y);
        convert(firsts.vx, -space.x.drift, scaledDuration, dx);
        convert(firsts.vy, -space.y.drift, scaledDuration, dy);
    }

    /** No flying ball that is in the index has been further than this from its start, before this window. */
    double earlierTravel() {
        return firsts.furthest + maxSpeed * time;
    }

    /** How far a ball may go from where the window found it, if {@link #addPath} is to be exact enough. */
    double furthestInFloats() {
        return 1 / scale;
    }

    /** What a length in {@link PathBounds} is given beyond its own, once scaled, to cover rounding. */
    double slack() {
        return margin * scale + DynamicGrid.MARGIN;
    }

    /**
     * Tells the dynamic grid of an ordinary ball's new path.
     *
     * @param x the path's middle, from the tile's
     */
    void addPath(DynamicGrid grid, BallPath ball, double x, double y, SweptBox sweep, PathBounds into) {
        double halfX = sweep.endX - sweep.x;
        double halfY = sweep.endY - sweep.y;
        into.disc[sweep.path] = ball.entry;
        bound(into, sweep.path, x, y, ball.radius + sweep.margin + Math.sqrt(halfX * halfX + halfY * halfY));
        grid.grow(into, sweep.path);
    }

    /** Sets the disc that bounds a path, from its middle as measured from the tile's, and its reach from there. */
    void bound(PathBounds into, int path, double x, double y, double reach) {
        into.x[path] = (float) (x * scale);
        into.y[path] = (float) (y * scale);
        into.radius[path] = (float) (reach * scale + slack());
    }

    /** The share of the window that is past at a time. */
    private double elapsedShare(double now) {
        return duration > 0 ? (now - time) / duration : 0;
    }

    /**
     * Drops from a list the balls that have not been struck and whose paths clearly miss those of two balls from now
     * on, and also those two. The floats are in the cache and the columns are not, so this is much cheaper than making
     * the paths.
     *
     * @return how many are left, at the front
     */
    int keepLikely(int[] entries, int count, BallPath a, BallPath b, double now) {
        int others = 0;
        for (int i = 0; i < count; i++) {
            int entry = entries[i];
            entries[others] = entry;
            others += (-(entry ^ a.entry) & -(entry ^ b.entry)) >>> 31;
        }
        double gone = elapsedShare(now);
        double span = duration * scale;
        double pad =
                Box.ROUNDING * (Math.abs(a.vx) + Math.abs(a.vy) + Math.abs(b.vx) + Math.abs(b.vy)) * (time + duration);
        double ax = (a.fallingXAt(space, now) - middleX) * scale;
        double ay = (a.fallingYAt(space, now) - middleY) * scale;
        double bx = (b.fallingXAt(space, now) - middleX) * scale;
        double by = (b.fallingYAt(space, now) - middleY) * scale;
        int kept = 0;
        for (int i = 0; i < others; i++) {
            int entry = entries[i];
            double shiftX = dx[entry];
            double shiftY = dy[entry];
            double atX = x[entry] + shiftX * gone;
            double atY = y[entry] + shiftY * gone;
            double reach = radius[entry] + pad * scale;
            long signs = nears(
                            atX - ax,
                            atY - ay,
                            shiftX - a.fallingVxAt(space, now) * span,
                            shiftY - a.fallingVyAt(space, now) * span,
                            1 - gone,
                            reach + a.radius * scale)
                    | nears(
                            atX - bx,
                            atY - by,
                            shiftX - b.fallingVxAt(space, now) * span,
                            shiftY - b.fallingVyAt(space, now) * span,
                            1 - gone,
                            reach + b.radius * scale);
            entries[kept] = entry;
            kept += (int) (signs >>> 63) | paths.wasStruck(entry);
        }
        return kept;
    }

    /** Below zero if {@link Paths#canTouch} holds for the share of a shift that is left. */
    private static long nears(double x, double y, double dx, double dy, double left, double reach) {
        double slope = (x * dx + y * dy) * left;
        return Double.doubleToRawLongBits(x * x + y * y + (slope - Math.abs(slope)) - reach * reach);
    }
}
