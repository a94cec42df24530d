package dev.carom.internal.storage;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.VectorSupport;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Where the balls are, coarsely: a {@link Block} for each run of slots, for each group of blocks, and for the world.
 *
 * <p>This is how a tile or a query finds its balls without reading the others. It is right for any order of the
 * slots, and quick while {@link SpatialOrder} keeps neighbours together.
 */
public final class Blocks {
    /** Small enough to be compact in space and to stay in the first-level cache between passes. */
    public static final int SIZE = 256;

    /** Blocks in a group, which is also one thread's share of a pass over all balls. */
    private static final int GROUP = 8;

    /** With fewer for each thread, a pass gives each an equal share of the blocks. */
    private static final int FEW_GROUPS = 8;

    /** Something to do to the balls of one block, which must leave its summary true. */
    @FunctionalInterface
    public interface Pass {
        void apply(int from, int to, Block block);
    }

    private final Balls balls;
    private final Workers workers;
    private final boolean simd;
    private final Block whole = new Block();
    private final Pass fullMeasure = this::measureFully;
    private final Workers.Job passOverGroup = (worker, group) -> passOver(group);
    private final Workers.Range passOverBlock = (share, from, to) -> this.pass.apply(from, to, get(from / SIZE));
    private final Workers.Range doShare = this::doShare;
    private Workers.Range sharedWork = (share, from, to) -> {};
    private BoundsKernel kernel = new BoundsKernel();
    private Pass pass = fullMeasure;
    private Block[] blocks = {};
    private Block[] groups = {};
    private long version = -1;
    private long awakeVersion;
    private boolean skipsSleepers;

    public Blocks(Balls balls, Workers workers, boolean simd) {
        this.balls = balls;
        this.workers = workers;
        this.simd = simd;
    }

    /** Brings the summaries up to date. A phase calls it before its workers read them. */
    public void refresh() {
        balls.sleepers.refresh();
        if (version == balls.versions.motion() && awakeVersion == balls.versions.awakeMotion()) return;
        blocks = atLeast(blocks, count());
        groups = atLeast(groups, groupCount());
        run(fullMeasure, version == balls.versions.motion());
        version = balls.versions.motion();
        awakeVersion = balls.versions.awakeMotion();
    }

    private static Block[] atLeast(Block[] old, int count) {
        if (old.length >= count) return old;
        Block[] more = Arrays.copyOf(old, count + count / 8);
        for (int i = old.length; i < more.length; i++) more[i] = new Block();
        return more;
    }

    /** Applies a pass to every block that is not all asleep, on all threads. */
    public void forEach(Pass work) {
        refresh();
        run(work, true);
    }

    /**
     * Gives the work the slots of one block after another, with the blocks split among the threads unless few balls are
     * awake. A thread gets about the balls that it has in the solver, and so finds them in its cache.
     */
    public void share(Workers.Range work, boolean onlyAwake) {
        sharedWork = work;
        skipsSleepers = onlyAwake;
        workers.share(doShare, 0, count(), balls.sleepers.awake() < GROUP * SIZE ? Integer.MAX_VALUE : GROUP / 2);
    }

    private void doShare(int share, int first, int end) {
        for (int block = first; block < end; block++) {
            if (!skipsSleepers || balls.sleepers.isAwake(block)) sharedWork.run(share, from(block), to(block));
        }
    }

    private void run(Pass work, boolean onlyAwake) {
        if (simd && VectorSupport.isWarm() && kernel.getClass() == BoundsKernel.class)
            kernel = VectorSupport.bits() == 512 ? new WideBoundsKernel() : new VectorBoundsKernel();
        pass = work;
        skipsSleepers = onlyAwake;
        if (onlyAwake && balls.sleepers.awake() < GROUP * SIZE) {
            for (int group = 0; group < groupCount(); group++) passOver(group);
        } else if (groupCount() < FEW_GROUPS * workers.count()) {
            share(passOverBlock, onlyAwake);
            for (int group = 0; group < groupCount(); group++) summarise(group);
        } else {
            workers.run(groupCount(), passOverGroup);
        }
        whole.summarise(groups, 0, groupCount());
    }

    private void passOver(int group) {
        int end = Math.min(count(), (group + 1) * GROUP);
        boolean any = false;
        for (int block = group * GROUP; block < end; block++) {
            if (skipsSleepers && !balls.sleepers.isAwake(block)) continue;
            pass.apply(from(block), to(block), blocks[block]);
            any = true;
        }
        if (any) summarise(group);
    }

    private void summarise(int group) {
        groups[group].summarise(blocks, group * GROUP, Math.min(count(), (group + 1) * GROUP));
    }

    /** Renews a block's boxes. */
    public void measure(int from, int to, Block block) {
        kernel.include(balls.x.values, balls.y.values, from, to, block.setEmpty());
        kernel.include(balls.vx.values, balls.vy.values, from, to, block.velocities.setEmpty());
    }

    /** Takes a block's balls along their parabolas, and renews its boxes. */
    public void fly(int from, int to, Block block, Space space, double dt) {
        kernel.include(balls.vx.values, balls.vy.values, from, to, block.velocities.setEmpty());
        kernel.advance(balls, from, to, dt, space.x.fall(dt), space.y.fall(dt), block.setEmpty());
        accelerate(balls.vx.values, from, to, space.x.gravity * dt);
        accelerate(balls.vy.values, from, to, space.y.gravity * dt);
        // Rounding keeps their order.
        block.velocities.shift(space.x.gravity * dt, space.y.gravity * dt);
    }

    private static void accelerate(double[] velocity, int from, int to, double gain) {
        if (gain == 0) return;
        for (int slot = from; slot < to; slot++) velocity[slot] += gain;
    }

    private void measureFully(int from, int to, Block block) {
        measure(from, to, block);
        double[] radius = balls.radius.values;
        block.commonRadius = common(radius, from, to);
        block.commonMass = common(balls.mass.values, from, to);
        double largest = block.commonRadius;
        for (int slot = from; slot < to && block.commonRadius == 0; slot++) {
            if (radius[slot] > largest) largest = radius[slot];
        }
        block.maxRadius = largest;
    }

    private static double common(double[] column, int from, int to) {
        for (int slot = from + 1; slot < to; slot++) {
            if (column[slot] != column[from]) return 0;
        }
        return column[from];
    }

    /** Lists the blocks that may have a centre in the box. */
    public void find(Box box, IntArrayList out) {
        out.clear();
        for (int group = 0; group < groupCount(); group++) {
            if (!groups[group].meets(box)) continue;
            int end = Math.min(count(), (group + 1) * GROUP);
            for (int block = group * GROUP; block < end; block++) {
                if (blocks[block].meets(box)) out.add(block);
            }
        }
    }

    public int count() {
        return (balls.count() + SIZE - 1) / SIZE;
    }

    private int groupCount() {
        return (count() + GROUP - 1) / GROUP;
    }

    public Block get(int block) {
        return blocks[block];
    }

    public Block whole() {
        return whole;
    }

    public int from(int block) {
        return block * SIZE;
    }

    public int to(int block) {
        return Math.min(balls.count(), (block + 1) * SIZE);
    }

    /** Sets a box round a range of points in any two columns. */
    public void bound(double[] xs, double[] ys, int from, int to, Box into) {
        kernel.include(xs, ys, from, to, into.setEmpty());
    }
}
