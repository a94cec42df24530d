package dev.carom.internal.pairs;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** How far balls have moved since they were marked. A pile that bobs as a whole has hardly moved within itself. */
final class Displacement {
    private final Balls balls;
    private final Blocks blocks;
    private final Space space;
    private final Blocks.Pass measureBlock = (from, to, block) -> measure(from, to);

    /** For each block, a box that holds how each of its balls has moved. */
    private final Pool<Box> moves = new Pool<>(Box::new);

    private final Box all = new Box();
    private final Box scratch = new Box();
    private final IntArrayList nearBlocks = new IntArrayList(256);
    private double[] markX = {};
    private double[] markY = {};
    private double[] shiftX = {};
    private double[] shiftY = {};

    Displacement(Balls balls, Blocks blocks, Space space) {
        this.balls = balls;
        this.blocks = blocks;
        this.space = space;
    }

    /** It holds until a ball changes its slot; or, without the sleepers, until one wakes or falls asleep. */
    void mark(boolean withSleepers) {
        markX = Scratch.fit(markX, balls.count());
        markY = Scratch.fit(markY, balls.count());
        shiftX = Scratch.fit(shiftX, balls.count());
        shiftY = Scratch.fit(shiftY, balls.count());
        moves.clear();
        for (int block = 0; block < blocks.count(); block++) {
            moves.add().setAround(0, 0, 0);
            if (!withSleepers && !balls.sleepers.isAwake(block)) continue;
            int from = blocks.from(block);
            System.arraycopy(balls.x.values, from, markX, from, blocks.to(block) - from);
            System.arraycopy(balls.y.values, from, markY, from, blocks.to(block) - from);
        }
    }

    void measure() {
        blocks.forEach(measureBlock);
        all.setEmpty();
        for (int block = 0; block < blocks.count(); block++) all.include(moves.get(block));
    }

    /** Blocks that are all asleep are not measured otherwise, and some may just have become so. */
    void measureSleepers() {
        blocks.refresh();
        for (int block = 0; block < blocks.count(); block++) {
            if (!balls.sleepers.isAwake(block)) measure(blocks.from(block), blocks.to(block));
        }
    }

    private void measure(int from, int to) {
        subtract(balls.x.values, markX, shiftX, from, to);
        subtract(balls.y.values, markY, shiftY, from, to);
        blocks.bound(shiftX, shiftY, from, to, moves.get(from / Blocks.SIZE));
    }

    private static void subtract(double[] position, double[] mark, double[] shift, int from, int to) {
        for (int slot = from; slot < to; slot++) shift[slot] = position[slot] - mark[slot];
    }

    /** No ball has moved further than this. */
    double maximum() {
        return Math.sqrt(2) * all.magnitude() + rounding();
    }

    /**
     * Of two balls that can touch or nearly so, one has not moved further than this as seen from the other; unless it
     * is more than enough, when the truth may be more still.
     */
    double relative(double enough) {
        double whole = diagonal(all) + rounding();
        if (whole <= enough || space.isPeriodic()) return whole;
        double widest = 0;
        double reach = 3 * blocks.whole().reach(space, 0);
        for (int block = 0; block < blocks.count() && widest <= enough; block++) {
            if (!balls.sleepers.isAwake(block)) continue;
            blocks.find(scratch.set(blocks.get(block)).grow(reach), nearBlocks);
            for (int i = 0; i < nearBlocks.size(); i++) {
                scratch.set(moves.get(block)).include(moves.get(nearBlocks.getInt(i)));
                widest = Math.max(widest, diagonal(scratch));
            }
        }
        return widest + rounding();
    }

    private double rounding() {
        return Box.ROUNDING * (blocks.whole().magnitude() + blocks.whole().maxRadius);
    }

    private static double diagonal(Box box) {
        return Math.sqrt(box.width() * box.width() + box.height() * box.height());
    }
}
