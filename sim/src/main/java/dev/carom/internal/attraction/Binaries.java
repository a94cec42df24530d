package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * Finds a bound pair, such as a planet and its moon, that is also close to something further off and far stronger. The
 * two would get its kicks at different times, which would tear them apart.
 */
final class Binaries {
    /** In GM/r. */
    private static final double FAR_STRONGER = 4;

    /** By slot, of its most weakly bound pair: GM/r, and the squared distance. */
    private double[] weakestBond = {};

    private double[] bondLength = {};

    boolean wouldTear(ClosePairs pairs, Balls balls, ForceLaw law) {
        if (pairs.count() < 2) return false;
        weakestBond = Scratch.fit(weakestBond, balls.count());
        bondLength = Scratch.fit(bondLength, balls.count());
        Arrays.fill(weakestBond, 0, balls.count(), Double.POSITIVE_INFINITY);
        for (int pair = 0; pair < pairs.count(); pair++) noteBond(balls, law, pairs.slot(pair, 0), pairs.slot(pair, 1));
        for (int pair = 0; pair < pairs.count(); pair++) {
            int heavier = pairs.slot(pair, 0);
            int lighter = pairs.slot(pair, 1);
            double squared = squaredDifference(balls.x.values, balls.y.values, heavier, lighter);
            boolean stronger = depth(balls, law, heavier, lighter, squared) > FAR_STRONGER * weakestBond[lighter];
            if (stronger && squared > bondLength[lighter]) return true;
        }
        return false;
    }

    private void noteBond(Balls balls, ForceLaw law, int a, int b) {
        double squared = squaredDifference(balls.x.values, balls.y.values, a, b);
        double depth = depth(balls, law, a, b, squared);
        if (squaredDifference(balls.vx.values, balls.vy.values, a, b) > 2 * depth) return;
        for (int side = 0; side < 2; side++) {
            int slot = side == 0 ? a : b;
            if (depth >= weakestBond[slot]) continue;
            weakestBond[slot] = depth;
            bondLength[slot] = squared;
        }
    }

    /** GM/r. */
    private static double depth(Balls balls, ForceLaw law, int a, int b, double squaredDistance) {
        return law.g() * (balls.mass.values[a] + balls.mass.values[b]) * law.potential(squaredDistance);
    }

    private static double squaredDifference(double[] xs, double[] ys, int a, int b) {
        return (xs[b] - xs[a]) * (xs[b] - xs[a]) + (ys[b] - ys[a]) * (ys[b] - ys[a]);
    }
}
