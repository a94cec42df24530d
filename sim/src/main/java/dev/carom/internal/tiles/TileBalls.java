package dev.carom.internal.tiles;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.VectorSupport;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The balls whose centres start in a box, each once, however the box lies across periodic edges. A ball's place in
 * this list is its <em>entry</em>. Ordinary balls come first, and then the outliers.
 */
public final class TileBalls {
    private final Balls balls;
    private final Blocks blocks;
    private final Space space;
    private final Outliers outliers;
    private final AwakeRegion region;
    private final IntArrayList found = new IntArrayList(256);
    private final IntArrayList outlierSlots = new IntArrayList(Outliers.MOST);
    private final boolean simd;
    private final Box wanted = new Box();
    private final Box whole = new Box();

    /** The part of that in which a block's balls are wanted. */
    private final Box image = new Box();

    private final Box taken = new Box();
    private final Box part = new Box();

    GatherKernel kernel = new GatherKernel();

    public int[] slots = {};
    public int ordinary;
    public int count;

    /** The entries below this are whole blocks, one after another. */
    public int inWholeBlocks;

    /** The entries below this were not found through a periodic edge. */
    int unwrapped;

    /** How many balls were looked at. */
    public int read;

    /** A summary of the ordinary balls, at the periodic images that lie in the box. */
    public final Block summary = new Block();

    /** Keeps some reads from being optimised away. */
    double prefetched;

    public TileBalls(StepContext step, Tiling tiling) {
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
        simd = step.simd;
        outliers = tiling.outliers;
        region = tiling.region;
    }

    public void gather(Box box) {
        if (simd && VectorSupport.isWarm() && kernel.getClass() == GatherKernel.class)
            kernel = new VectorGatherKernel();
        count = 0;
        read = 0;
        outlierSlots.clear();
        summary.clear();
        boolean allX = spansPeriod(space.x, box.width());
        boolean allY = spansPeriod(space.y, box.height());
        int imagesX = space.x.isPeriodic() && !allX ? 1 : 0;
        int imagesY = space.y.isPeriodic() && !allY ? 1 : 0;
        wanted.setEverything();
        if (!allX) wanted.set(box.minX, wanted.minY, box.maxX, wanted.maxY);
        if (!allY) wanted.set(wanted.minX, box.minY, wanted.maxX, box.maxY);
        inWholeBlocks = gatherImage(0, 0);
        unwrapped = count;
        for (int i = -imagesX; i <= imagesX; i++) {
            for (int j = -imagesY; j <= imagesY; j++) {
                if (i != 0 || j != 0) gatherImage(i * space.x.period(), j * space.y.period());
            }
        }
        ordinary = count;
        for (int i = 0; i < outlierSlots.size(); i++) slots[count++] = outlierSlots.getInt(i);
    }

    /** Whether two images of a range this long could both hold one ball. */
    private static boolean spansPeriod(Axis axis, double length) {
        return axis.isPeriodic() && length > 0.9 * axis.period();
    }

    /** Takes whole blocks first, and returns the count after those. */
    private int gatherImage(double shiftX, double shiftY) {
        whole.set(wanted).shift(shiftX, shiftY);
        blocks.find(whole, found);
        int most = Math.min(balls.count(), count + found.size() * Blocks.SIZE) + Blocks.SIZE;
        if (slots.length < most) slots = Arrays.copyOf(slots, most + most / 4);
        taken.setEmpty();
        int partial = 0;
        for (int i = 0; i < found.size(); i++) {
            int block = found.getInt(i);
            if (image.set(whole).clipTo(region.of(block)).isEmpty()) continue;
            if (isWhole(block)) take(block);
            else found.set(partial++, block);
        }
        int inWhole = count;
        for (int i = 0; i < partial; i++) prefetch(blocks.from(found.getInt(i)));
        for (int i = 0; i < partial; i++) take(found.getInt(i));
        taken.shift(-shiftX, -shiftY);
        summary.include(taken);
        return inWhole;
    }

    /** Lists the whole blocks whose balls all start in a box that a tile owns. */
    public void listOwnBlocks(Box owned, IntArrayList out) {
        out.clear();
        for (int entry = 0; entry < inWholeBlocks; entry += Blocks.SIZE) {
            Block block = blocks.get(slots[entry] / Blocks.SIZE);
            if (owned.owns(block.minX, block.minY) && owned.owns(block.maxX, block.maxY))
                out.add(slots[entry] / Blocks.SIZE);
        }
    }

    /** Brings the motion of a block's balls into the cache, from a slot on. */
    private void prefetch(int slot) {
        prefetched += balls.prefetchMotion(slot, Math.min(balls.count(), slot + Blocks.SIZE));
    }

    private boolean isWhole(int index) {
        return whole.holds(blocks.get(index))
                && region.of(index).holds(blocks.get(index))
                && !outliers.mayBeIn(index)
                && blocks.to(index) - blocks.from(index) == Blocks.SIZE;
    }

    private void take(int index) {
        image.set(whole).clipTo(region.of(index));
        Block block = blocks.get(index);
        int from = blocks.from(index);
        int to = blocks.to(index);
        read += to - from;
        if (outliers.mayBeIn(index)) {
            takeAmongOutliers(from, to);
            return;
        }
        if (image.holds(block)) {
            kernel.listAll(from, slots, count);
            count += to - from;
            taken.include(block);
        } else {
            takeThoseInside(block, from, to);
        }
        summary.maxRadius = Math.max(summary.maxRadius, block.maxRadius);
        summary.velocities.include(block.velocities);
    }

    private void takeThoseInside(Block block, int from, int to) {
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        int end = kernel.listInside(x, y, from, to, image, slots, count);
        // Only a block with a far-flung ball is worth a closer look than its box.
        if (block.longSide() < 2 * Blocks.SIZE * block.maxRadius) {
            if (end > count) taken.include(part.set(block).clipTo(image));
        } else {
            for (int entry = count; entry < end; entry++) taken.include(x[slots[entry]], y[slots[entry]]);
        }
        count = end;
    }

    private void takeAmongOutliers(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            if (GatherKernel.inside(balls.x.values[slot], balls.y.values[slot], image) == 0) continue;
            if (outliers.includes(slot)) {
                outlierSlots.add(slot);
                continue;
            }
            slots[count++] = slot;
            taken.include(balls.x.values[slot], balls.y.values[slot]);
            summary.maxRadius = Math.max(summary.maxRadius, balls.radius.values[slot]);
            summary.velocities.include(balls.vx.values[slot], balls.vy.values[slot]);
        }
    }
}
