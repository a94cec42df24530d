package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Balls as placement sees them: columns of centres and radii. Placement reorders them; a tag stays with its ball. */
final class Discs {
    /** The least gap that random placement leaves between two balls, as a fraction of the smaller radius. */
    static final double CLEARANCE = 0.002;

    final double[] x;
    final double[] y;
    final double[] radius;
    final int[] tag;

    Discs(int count) {
        this(new double[count], new double[count], new double[count]);
    }

    Discs(double[] x, double[] y, double[] radius) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        this.tag = new int[x.length];
    }

    int count() {
        return x.length;
    }

    void moveTo(int ball, double toX, double toY) {
        x[ball] = toX;
        y[ball] = toY;
    }

    /** The largest radius, or zero if there are no balls. */
    double largest() {
        return Arrays.stream(radius).max().orElse(0);
    }

    /** The area that the first so many cover. */
    double area(int count) {
        double squares = 0;
        for (int ball = 0; ball < count; ball++) squares += radius[ball] * radius[ball];
        return Math.PI * squares;
    }

    /** Permutes the radii and tags at random. */
    void shuffle(SplitMix64 random) {
        for (int ball = count() - 1; ball > 0; ball--) {
            int other = (int) (random.uniform() * (ball + 1));
            double itsRadius = radius[ball];
            radius[ball] = radius[other];
            radius[other] = itsRadius;
            int itsTag = tag[ball];
            tag[ball] = tag[other];
            tag[other] = itsTag;
        }
    }

    /** Sorts a run of balls, stably, by a key below {@code keys}. Returns where the balls of each key end. */
    int[] sort(int from, int to, int keys, IntUnaryOperator keyOfBall) {
        if (keys == 1) return new int[] {to};
        int[] target = new int[to - from];
        int[] ends = new int[keys];
        for (int ball = from; ball < to; ball++) {
            target[ball - from] = keyOfBall.applyAsInt(ball);
            ends[target[ball - from]]++;
        }
        for (int key = 0, start = from; key < keys; key++) {
            int size = ends[key];
            ends[key] = start;
            start += size;
        }
        for (int index = 0; index < target.length; index++) target[index] = ends[target[index]]++;
        double[] spare = new double[target.length];
        for (double[] column : new double[][] {x, y, radius}) {
            System.arraycopy(column, from, spare, 0, spare.length);
            for (int index = 0; index < target.length; index++) column[target[index]] = spare[index];
        }
        for (int index = 0; index < target.length; index++) spare[index] = tag[from + index];
        for (int index = 0; index < target.length; index++) tag[target[index]] = (int) spare[index];
        return ends;
    }
}
