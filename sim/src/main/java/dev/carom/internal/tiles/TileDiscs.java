package dev.carom.internal.tiles;

import dev.carom.broadphase.Paths;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * A tile's ordinary balls over a window of time, as floats for the broadphase. They are measured from the tile's
 * middle and scaled by a power of two, so their precision does not depend on where the tile is or on its units.
 */
public class TileDiscs implements Paths {
    /** Eight times the rounding of a float, as a fraction of the tile's size. */
    private static final double FLOAT_MARGIN = 0x1p-21;

    private final Balls balls;
    protected final Blocks blocks;
    protected final Space space;
    private final TileBalls tileBalls;

    protected float[] x = {};
    protected float[] y = {};
    protected float[] dx = {};
    protected float[] dy = {};
    protected float[] radius = {};
    protected double margin;

    /** When the window starts and ends, and how long it is. */
    public double time;

    public double until;
    public double duration;

    public double middleX;
    public double middleY;
    public double scale;

    /** Where the centres start, from the middle, unscaled. */
    protected final Box extent = new Box();

    /** Along either axis, of the balls that are in the index. */
    public double maxSpeed;

    public double travel;

    /** How far a held ball's path, which curves in the falling frame, can leave the straight one. */
    public double sag;

    /** What each radius has been given beyond its own. */
    protected double extraRadius;

    public TileDiscs(StepContext step, TileBalls tileBalls) {
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
        this.tileBalls = tileBalls;
    }

    /** Finds the extent and the top speed at the start of the step. */
    public void measureStart() {
        time = 0;
        extent.set(tileBalls.summary);
        middleX = 0.5 * (extent.minX + extent.maxX);
        middleY = 0.5 * (extent.minY + extent.maxY);
        extent.shift(-middleX, -middleY);
        maxSpeed = tileBalls.summary.maxOwnSpeed(space);
    }

    /** About how far it is from one ball to the next, if they are spread evenly. */
    public double spacing() {
        double overArea = Math.sqrt(extent.width() * extent.height() / count());
        return Math.max(Math.max(overArea, extent.longSide() / count()), tileBalls.summary.maxRadius);
    }

    /** Takes the paths from the time last measured to this one, so that discs touch across a gap. */
    void fill(double end, double gap) {
        int room = count() + Blocks.SIZE + GatherKernel.OVERRUN;
        if (x.length < room) allocate(Scratch.above(room));
        until = end;
        duration = until - time;
        travel = maxSpeed * duration;
        sag = 1.5 * space.fall(duration);
        extraRadius = 0.5 * gap + (balls.motionState.isAllocated() || time > 0 ? sag : 0);
        double size = extent.magnitude() + tileBalls.summary.maxRadius + travel + extraRadius;
        double distance = Math.abs(middleX) + Math.abs(middleY) + space.x.period() + space.y.period();
        margin = extraRadius
                + FLOAT_MARGIN * size
                + Box.ROUNDING * (distance + maxSpeed * until)
                + space.driftRounding(until);
        scale = Math.scalb(1.0, -Math.getExponent(size + margin));
        fillPaths(duration * scale);
        if (haveOneRadius()) Arrays.fill(radius, 0, count(), maxRadius());
        else fillRadii();
    }

    private void allocate(int capacity) {
        x = new float[capacity];
        y = new float[capacity];
        dx = new float[capacity];
        dy = new float[capacity];
        radius = new float[capacity];
    }

    protected void fillPaths(double scaledDuration) {
        // Those of partial blocks are still in the cache. But the kernel overwrites the first few.
        int overrun = Math.min(count(), tileBalls.inWholeBlocks + GatherKernel.OVERRUN);
        fillSingly(overrun, count(), scaledDuration);
        for (int entry = 0; entry < tileBalls.inWholeBlocks; entry += Blocks.SIZE) fillBlock(entry, scaledDuration);
        fillSingly(tileBalls.inWholeBlocks, overrun, scaledDuration);
        for (int entry = tileBalls.unwrapped; entry < count(); entry++)
            place(entry, balls.x.values[tileBalls.slots[entry]], balls.y.values[tileBalls.slots[entry]]);
    }

    private void fillBlock(int entry, double scaledDuration) {
        GatherKernel kernel = tileBalls.kernel;
        int slot = tileBalls.slots[entry];
        kernel.convert(balls.x.values, slot, -middleX, scale, x, entry);
        kernel.convert(balls.y.values, slot, -middleY, scale, y, entry);
        kernel.convert(balls.vx.values, slot, -space.x.drift, scaledDuration, dx, entry);
        kernel.convert(balls.vy.values, slot, -space.y.drift, scaledDuration, dy, entry);
    }

    /** Writes {@code (value + shift) * factor} from a column that goes by entry, and has a block to spare. */
    protected final void convert(double[] column, double shift, double factor, float[] into) {
        for (int entry = 0; entry < count(); entry += Blocks.SIZE)
            tileBalls.kernel.convert(column, entry, shift, factor, into, entry);
    }

    private void fillSingly(int from, int to, double scaledDuration) {
        for (int entry = from; entry < to; entry++) {
            int slot = tileBalls.slots[entry];
            x[entry] = (float) ((balls.x.values[slot] - middleX) * scale);
            y[entry] = (float) ((balls.y.values[slot] - middleY) * scale);
            dx[entry] = (float) ((balls.vx.values[slot] - space.x.drift) * scaledDuration);
            dy[entry] = (float) ((balls.vy.values[slot] - space.y.drift) * scaledDuration);
        }
    }

    private void fillRadii() {
        for (int entry = 0; entry < tileBalls.inWholeBlocks; entry += Blocks.SIZE)
            tileBalls.kernel.convert(balls.radius.values, tileBalls.slots[entry], margin, scale, radius, entry);
        for (int entry = tileBalls.inWholeBlocks; entry < count(); entry++)
            radius[entry] = (float) ((radiusOf(entry) + margin) * scale);
    }

    /** Where a ball is at the start of the window. */
    protected double startX(int entry) {
        return balls.x.values[tileBalls.slots[entry]];
    }

    protected double startY(int entry) {
        return balls.y.values[tileBalls.slots[entry]];
    }

    public final double radiusOf(int entry) {
        return balls.radius.values[tileBalls.slots[entry]];
    }

    private void place(int entry, double worldX, double worldY) {
        x[entry] = (float) (space.x.nearest(worldX - middleX) * scale);
        y[entry] = (float) (space.y.nearest(worldY - middleY) * scale);
    }

    /** How far a disc can reach beyond the extent, unscaled. */
    public final double maxReach() {
        return tileBalls.summary.maxRadius + 2 * margin;
    }

    @Override
    public final int count() {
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
    public boolean haveOneRadius() {
        return blocks.whole().commonRadius > 0;
    }

    @Override
    public float maxTravel() {
        return travel == 0 ? 0 : Math.nextUp((float) (travel * scale));
    }
}
