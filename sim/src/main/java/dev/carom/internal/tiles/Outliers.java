package dev.carom.internal.tiles;

import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The few balls, if any, that are far larger or faster than the rest in this step. They are kept out of the
 * broadphase and away from seams, so that they set nobody's cell size or halo. The choice affects speed only.
 */
public final class Outliers {
    /** Every search reads every outlier, so there are few, unless leaving them in would cost far more. */
    public static final int MOST = 16;

    private static final double EXTREME_RATIO = 64;

    /** A ball stands out when it reaches this many times as far as a typical one. */
    private static final double OUTLIER_RATIO = 2;

    /** In a world this small, any ball can be tested against any other. */
    private static final int FEW_BALLS = 32;

    private final Balls balls;
    private final Blocks blocks;
    private final Space space;
    private final double[] sample = new double[7];
    private final IntArrayList slots = new IntArrayList(MOST + 1);
    private double dt;
    private double sag;
    private double limit;
    private double ordinaryReach;

    public Outliers(Balls balls, Blocks blocks, Space space) {
        this.space = space;
        this.balls = balls;
        this.blocks = blocks;
    }

    /** Held balls do not fall, so in the falling frame they go further by the given sag. */
    public void choose(double duration, double heldSag) {
        dt = duration;
        sag = heldSag;
        double furthest = blocks.whole().reach(space, dt);
        if (balls.count() > FEW_BALLS) {
            for (limit = OUTLIER_RATIO * typicalReach(); OUTLIER_RATIO * limit < furthest; limit *= 2) {
                if (collect(furthest > EXTREME_RATIO * limit ? MOST + 2 * Math.sqrt(balls.count()) : MOST)) return;
            }
        }
        slots.clear();
        limit = Double.POSITIVE_INFINITY;
        ordinaryReach = furthest;
    }

    private double typicalReach() {
        int stride = balls.count() / sample.length;
        for (int i = 0; i < sample.length; i++) sample[i] = reach(i * stride + stride / 2);
        DoubleArrays.quickSort(sample);
        return sample[sample.length / 2];
    }

    /** Lists the balls over the limit, and says whether they are few enough. */
    private boolean collect(double most) {
        slots.clear();
        ordinaryReach = 0;
        for (int block = 0; block < blocks.count(); block++) {
            double blockReach = blocks.get(block).reach(space, dt);
            if (blockReach <= limit) {
                ordinaryReach = Math.max(ordinaryReach, blockReach);
                continue;
            }
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                double reach = reach(slot);
                if (reach > limit) slots.add(slot);
                else if (reach > ordinaryReach) ordinaryReach = reach;
                if (slots.size() > most) return false;
            }
        }
        return true;
    }

    /** How far from its centre any part of a ball gets, along either axis, if it meets nothing. */
    public double reach(int slot) {
        return balls.radius.values[slot] + space.ownSpeed(balls.vx.values[slot], balls.vy.values[slot]) * dt;
    }

    /** The most that {@link #reach} is for a ball that is not an outlier, with a margin for rounding. */
    public double ordinaryReach() {
        return (ordinaryReach + sag + space.driftRounding(dt)) * (1 + 0x1p-20);
    }

    boolean mayBeIn(int block) {
        return blocks.get(block).reach(space, dt) > limit;
    }

    boolean includes(int slot) {
        return reach(slot) > limit;
    }

    public int count() {
        return slots.size();
    }

    public int slot(int index) {
        return slots.getInt(index);
    }
}
