package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.util.Scratch;

/**
 * A flat copy of a tile's paths as they were at the start of a later window, in the falling frame. A step may have
 * hundreds of windows, in each of which few paths change, so only those are read again.
 */
final class Anchors {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int VX = 2;
    private static final int VY = 3;
    private static final int SINCE = 4;
    private static final int RADIUS = 5;
    private static final int FIELDS = 6;

    private final Space space;
    private final BallPaths paths;
    private double[] values = {};
    private double time;

    Anchors(Space space, BallPaths paths) {
        this.space = space;
        this.paths = paths;
    }

    /** Brings so many entries up to a time. Unless all are wanted, those with no change were copied in this step. */
    void update(int count, double when, boolean all) {
        values = Scratch.fit(values, FIELDS * count);
        time = when;
        for (int entry = 0; entry < count; entry++) {
            if (all || paths.hasChanged(entry)) copy(paths.of(entry), FIELDS * entry);
        }
    }

    private void copy(BallPath path, int at) {
        values[at + RADIUS] = path.radius;
        values[at + SINCE] = time;
        values[at + X] = path.fallingXAt(space, time);
        values[at + Y] = path.fallingYAt(space, time);
        values[at + VX] = path.unindexed ? 0 : path.fallingVxAt(space, time);
        values[at + VY] = path.unindexed ? 0 : path.fallingVyAt(space, time);
        // A held ball's path curves in this frame.
        paths.setChanged(path.entry, path.unindexed || !path.flies());
    }

    double x(int entry) {
        return values[FIELDS * entry + X] + vx(entry) * (time - values[FIELDS * entry + SINCE]);
    }

    double y(int entry) {
        return values[FIELDS * entry + Y] + vy(entry) * (time - values[FIELDS * entry + SINCE]);
    }

    /** Zero for a ball that is not in the index. */
    double vx(int entry) {
        return values[FIELDS * entry + VX];
    }

    double vy(int entry) {
        return values[FIELDS * entry + VY];
    }

    double radius(int entry) {
        return values[FIELDS * entry + RADIUS];
    }
}
