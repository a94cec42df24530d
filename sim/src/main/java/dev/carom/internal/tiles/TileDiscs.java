package dev.carom.internal.tiles;

import dev.carom.broadphase.Paths;
import dev.carom.internal.broadphase.Tracker;
import dev.carom.internal.flight.BallPath;
import dev.carom.internal.flight.BallPaths;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;

/**
 * A tile's ordinary balls over a window of time, as floats for the broadphase. They are measured from the tile's
 * middle and scaled by a power of two, so their precision does not depend on where the tile is or on its units.
 */
public final class TileDiscs implements Paths {
    /** Eight times the rounding of a float, as a fraction of the tile's size. */
    private static final double FLOAT_MARGIN = 0x1p-21;

    private final Balls balls;
    private final Space space;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private float[] x = {};
    private float[] y = {};
    private float[] dx = {};
    private float[] dy = {};
    private float[] radius = {};
    private double margin;
    private double time;
    private double duration;

    public double middleX;
    public double middleY;
    public double scale;

    /** Where the centres start, from the middle, unscaled. */
    final Box extent = new Box();

    /** Along either axis, of the balls that are not roaming. */
    public double maxSpeed;

    public double travel;

    /** How far a held ball's path, which curves in the falling frame, can leave the straight one. */
    public double sag;

    /** What each radius has been given beyond its own. */
    double extraRadius;

    public TileDiscs(Balls balls, Space space, TileBalls tileBalls, BallPaths paths) {
        this.balls = balls;
        this.space = space;
        this.tileBalls = tileBalls;
        this.paths = paths;
    }

    /** Finds the extent and the top speed at the start of the step. */
    public void measureStart() {
        time = 0;
        extent.set(tileBalls.summary);
        middleX = 0.5 * (extent.minX + extent.maxX);
        middleY = 0.5 * (extent.minY + extent.maxY);
        extent.shift(-middleX, -middleY);
        maxSpeed = tileBalls.summary.maxSpeed;
    }

    /** Finds them at a later time, at which the courses are anchored. */
    public void measureAt(double when) {
        time = when;
        extent.setEmpty();
        maxSpeed = 0;
        for (int entry = 0; entry < count(); entry++) {
            BallPath path = paths.of(entry);
            extent.include(space.x.nearest(path.anchorX - middleX), space.y.nearest(path.anchorY - middleY));
            if (!path.unindexed)
                maxSpeed = Math.max(
                        maxSpeed, BallPath.farther(path.fallingVxAt(space, when), path.fallingVyAt(space, when)));
        }
    }

    /** About how far it is from one ball to the next, if they are spread evenly. */
    public double spacing() {
        double overArea = Math.sqrt(extent.width() * extent.height() / count());
        return Math.max(Math.max(overArea, extent.longSide() / count()), tileBalls.summary.maxRadius);
    }

    /** Takes the paths from the time of the last survey to this one, so that discs touch across a gap. */
    void fill(double until, double gap) {
        if (x.length < count()) allocate(count() + count() / 2);
        duration = until - time;
        travel = maxSpeed * duration;
        sag = 1.5 * space.fall(duration);
        extraRadius = 0.5 * gap + (balls.motionState.isAllocated() || time > 0 ? sag : 0);
        double size = extent.magnitude() + tileBalls.summary.maxRadius + travel + extraRadius;
        double distance = Math.abs(middleX) + Math.abs(middleY) + space.x.period() + space.y.period();
        margin = extraRadius + FLOAT_MARGIN * size + Box.ROUNDING * (distance + maxSpeed * until);
        scale = Math.scalb(1.0, -Math.getExponent(size + margin));
        if (time > 0) fillFromPaths((until - time) * scale);
        else fillFromColumns(until * scale);
    }

    private void allocate(int capacity) {
        x = new float[capacity];
        y = new float[capacity];
        dx = new float[capacity];
        dy = new float[capacity];
        radius = new float[capacity];
    }

    private void fillFromColumns(double scaledDuration) {
        int[] slots = tileBalls.slots;
        double[] startX = balls.x.values;
        double[] startY = balls.y.values;
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        double[] radii = balls.radius.values;
        for (int entry = 0, count = count(); entry < count; entry++) {
            int slot = slots[entry];
            x[entry] = (float) ((startX[slot] - middleX) * scale);
            y[entry] = (float) ((startY[slot] - middleY) * scale);
            dx[entry] = (float) (vx[slot] * scaledDuration);
            dy[entry] = (float) (vy[slot] * scaledDuration);
            radius[entry] = (float) ((radii[slot] + margin) * scale);
        }
        if (!tileBalls.wraps) return;
        for (int entry = 0; entry < count(); entry++) place(entry, startX[slots[entry]], startY[slots[entry]]);
    }

    private void fillFromPaths(double scaledDuration) {
        for (int entry = 0; entry < count(); entry++) {
            BallPath path = paths.of(entry);
            place(entry, path.anchorX, path.anchorY);
            dx[entry] = path.unindexed ? 0 : (float) (path.fallingVxAt(space, time) * scaledDuration);
            dy[entry] = path.unindexed ? 0 : (float) (path.fallingVyAt(space, time) * scaledDuration);
            radius[entry] = (float) ((path.radius + margin) * scale);
        }
    }

    private void place(int entry, double worldX, double worldY) {
        x[entry] = (float) (space.x.nearest(worldX - middleX) * scale);
        y[entry] = (float) (space.y.nearest(worldY - middleY) * scale);
    }

    /** Tells a tracker of an ordinary ball's new course. */
    public void redirect(BallPath ball, Tracker tracker) {
        double startX = (space.x.nearest(ball.anchorX - middleX) + (ball.xAt(time) - ball.anchorX)) * scale;
        double startY = (space.y.nearest(ball.anchorY - middleY) + (ball.yAt(time) - ball.anchorY)) * scale;
        double speed = (Math.abs(ball.vx) + Math.abs(ball.vy)) * scale;
        // The margin was set for slower paths than this may be.
        double size = Math.abs(startX) + Math.abs(startY) + speed * duration;
        double reach = (ball.radius + margin) * scale + FLOAT_MARGIN * size + Box.ROUNDING * speed * (time + duration);
        if (ball.flies() && size + reach <= Tracker.LARGEST) {
            float shiftX = (float) (ball.vx * scale * duration);
            float shiftY = (float) (ball.vy * scale * duration);
            tracker.redirect(ball.entry, (float) startX, (float) startY, shiftX, shiftY, (float) reach);
        } else {
            tracker.lose(ball.entry);
        }
    }

    /** The share of the window that is past at a time. */
    public double elapsedShare(double now) {
        return duration > 0 ? (now - time) / duration : 0;
    }

    /**
     * Drops from a list the balls that have not been struck and whose paths clearly miss those of two balls from now
     * on, and also those two. The floats are in the cache and the columns are not, so this is much cheaper than making
     * the courses.
     *
     * @return how many are left, at the front
     */
    public int keepLikely(int[] entries, int count, BallPath a, BallPath b, double now) {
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
        double ax = (a.xAt(now) - middleX) * scale;
        double ay = (a.yAt(now) - middleY) * scale;
        double bx = (b.xAt(now) - middleX) * scale;
        double by = (b.yAt(now) - middleY) * scale;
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
                            shiftX - a.vx * span,
                            shiftY - a.vy * span,
                            1 - gone,
                            reach + a.radius * scale)
                    | nears(
                            atX - bx,
                            atY - by,
                            shiftX - b.vx * span,
                            shiftY - b.vy * span,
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

    /** How far a disc can reach beyond the extent, unscaled. */
    double maxReach() {
        return tileBalls.summary.maxRadius + 2 * margin;
    }

    @Override
    public int count() {
        return tileBalls.ordinary;
    }

    @Override
    public float[] x() {
        return x;
    }

    @Override
    public float[] y() {
        return y;
    }

    @Override
    public float[] dx() {
        return dx;
    }

    @Override
    public float[] dy() {
        return dy;
    }

    @Override
    public float[] radius() {
        return radius;
    }

    @Override
    public float minX() {
        return (float) ((extent.minX - margin) * scale);
    }

    @Override
    public float minY() {
        return (float) ((extent.minY - margin) * scale);
    }

    @Override
    public float maxX() {
        return (float) ((extent.maxX + margin) * scale);
    }

    @Override
    public float maxY() {
        return (float) ((extent.maxY + margin) * scale);
    }

    @Override
    public float maxRadius() {
        return (float) ((tileBalls.summary.maxRadius + margin) * scale);
    }

    @Override
    public float maxTravel() {
        return Math.nextUp((float) (travel * scale));
    }
}
