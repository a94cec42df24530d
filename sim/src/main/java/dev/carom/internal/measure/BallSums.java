package dev.carom.internal.measure;

import dev.carom.Impacts;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.ExactSum;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/**
 * What the averages need a pass over the balls for, at one moment.
 *
 * @param thermal the kinetic energy of travel about the centre of mass
 * @param kinetic the same, plus that of the centre of mass along each axis that is not periodic, since walls feel it
 * @param ideal N·T for the compressibility: {@code kinetic}, scaled to the degrees of freedom that share it
 * @param shortfall what the centre of mass lacks of its equipartition energy, along axes with two walls
 * @param speeds the sum of all speeds
 * @param fixed the ids of the fixed balls
 */
public record BallSums(double thermal, double kinetic, double ideal, double shortfall, double speeds, IntSet fixed) {
    public static BallSums of(Balls balls, Space space) {
        ExactSum speeds = new ExactSum();
        IntSet fixed = new IntOpenHashSet();
        for (int slot = 0; slot < balls.count(); slot++) {
            double vx = balls.vx.values[slot];
            double vy = balls.vy.values[slot];
            if (balls.fixed.get(slot) != 0) fixed.add(balls.id.values[slot]);
            else speeds.add(Math.sqrt(vx * vx + vy * vy));
        }
        ThermalMotion motion = ThermalMotion.of(balls);
        double thermal = motion.energy;
        double kinetic = thermal + motion.commonEnergy(!space.x.isPeriodic(), !space.y.isPeriodic());
        double freedoms = 2.0 * motion.count - (space.x.isPeriodic() ? 1 : 0) - (space.y.isPeriodic() ? 1 : 0);
        double ideal = freedoms > 0 ? kinetic * (2.0 * motion.count / freedoms) : 0;
        boolean wallsX = Double.isFinite(space.x.highWall - space.x.lowWall);
        boolean wallsY = Double.isFinite(space.y.highWall - space.y.lowWall);
        double share = 0.5 * thermal / Math.max(1, motion.count - 1);
        double shortfall = (wallsX ? share : 0) + (wallsY ? share : 0) - motion.commonEnergy(wallsX, wallsY);
        return new BallSums(thermal, kinetic, ideal, shortfall, speeds.value(), fixed);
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
