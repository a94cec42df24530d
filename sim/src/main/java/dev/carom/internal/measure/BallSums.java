package dev.carom.internal.measure;

import dev.carom.Columns;
import dev.carom.Impacts;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.util.ExactSum;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/**
 * What {@link Averages} needs a pass over the balls for.
 *
 * @param heat see {@link ThermalMotion}
 * @param speeds the sum of all speeds
 * @param fixed the ids of the fixed balls
 */
public record BallSums(double heat, double speeds, double contactVirial, IntSet fixed) {
    public static BallSums of(World world) {
        Columns balls = world.columns();
        ExactSum speeds = new ExactSum();
        IntSet fixed = new IntOpenHashSet();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) fixed.add(balls.id(slot));
            else speeds.add(Math.sqrt(ThermalMotion.speedSquared(balls, slot, 0, 0)));
        }
        if (!fixed.isEmpty()) world.recordImpacts(true);
        return new BallSums(
                ThermalMotion.of(balls).heat(),
                speeds.value(),
                Internals.engine(world).contactVirial(),
                fixed);
    }

    /** Such an impact ends one ball's flight, where any other ends two. */
    public int hitsOnFixedBalls(Impacts impacts) {
        if (fixed.isEmpty()) return 0;
        int hits = 0;
        for (int i = 0; i < impacts.count(); i++) {
            int other = impacts.otherBall(i);
            if (other != Impacts.NO_BALL && (fixed.contains(other) || fixed.contains(impacts.ball(i)))) hits++;
        }
        return hits;
    }
}
