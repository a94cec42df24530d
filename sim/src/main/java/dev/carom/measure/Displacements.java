package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.SampleClock;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.ExactSum;
import java.util.Arrays;

/**
 * How far the balls have come since this was made. A ball that crosses a periodic edge is followed as if it had gone
 * straight on. Balls that are added later do not count, nor do those that have been removed.
 */
public final class Displacements {
    /** The balls' progress along x or along y, by their place in {@link #ids}. */
    private static final class UnwrappedAxis {
        final double period;

        /** Where each ball started, moved by a period whenever the ball is. */
        final double[] start;

        final double[] position;
        final double[] velocity;

        UnwrappedAxis(double period, int count) {
            this.period = period;
            start = new double[count];
            position = new double[period > 0 ? count : 0];
            velocity = new double[position.length];
        }

        void begin(int ball, double at, double speed) {
            start[ball] = at;
            if (period == 0) return;
            position[ball] = at;
            velocity[ball] = speed;
        }

        /** Takes the image that is nearest to where the ball was heading, so that a fast one may lap the box. */
        void unwrap(int ball, double at, double speed, double elapsed) {
            if (period == 0) return;
            double jump = at - (position[ball] + 0.5 * (velocity[ball] + speed) * elapsed);
            if (Math.abs(jump) > 0.5 * period) start[ball] += period * Math.rint(jump / period);
            position[ball] = at;
            velocity[ball] = speed;
        }
    }

    private final World world;
    private final Columns balls;
    private final int[] ids;
    private final UnwrappedAxis alongX;
    private final UnwrappedAxis alongY;
    private final Space space;
    private final double startTime;
    private final SampleClock clock;

    /** Takes where the balls are now as their start. */
    public Displacements(World world) {
        this.world = world;
        balls = world.columns();
        ids = world.ids();
        space = Internals.engine(world).space;
        alongX = new UnwrappedAxis(space.x.period(), ids.length);
        alongY = new UnwrappedAxis(space.y.period(), ids.length);
        startTime = world.time();
        clock = new SampleClock(world);
        for (int slot = 0; slot < balls.count(); slot++) {
            int ball = indexOf(slot);
            alongX.begin(ball, balls.x(slot), balls.vx(slot));
            alongY.begin(ball, balls.y(slot), balls.vy(slot));
        }
    }

    /** Below zero for a ball that came later. */
    private int indexOf(int slot) {
        int id = balls.id(slot);
        if (ids.length == 0 || id > ids[ids.length - 1]) return -1;
        int unlessSomeAreMissing = id - ids[0];
        boolean guessed = unlessSomeAreMissing >= 0 && ids[ids.length - 1] - ids[0] == ids.length - 1;
        return guessed ? unlessSomeAreMissing : Arrays.binarySearch(ids, id);
    }

    /**
     * Call this after each step. It takes a pass over the balls if an edge is periodic, and otherwise does nothing.
     *
     * @throws IllegalStateException if the world has gone back in time since the last call, or if an edge is periodic
     *     and a step was missed
     */
    public void sample() {
        double elapsed = clock.advance(space.isPeriodic() ? 1 : Long.MAX_VALUE);
        if (elapsed == 0 || !space.isPeriodic()) return;
        for (int slot = 0; slot < balls.count(); slot++) {
            int ball = indexOf(slot);
            if (ball < 0) continue;
            alongX.unwrap(ball, balls.x(slot), balls.vx(slot), elapsed);
            alongY.unwrap(ball, balls.y(slot), balls.vy(slot), elapsed);
        }
    }

    /** The time since the start. */
    public double duration() {
        return world.time() - startTime;
    }

    /** The mean squared displacement. Its error is from the scatter among the balls, taken as independent. */
    public Estimate meanSquare() {
        sample();
        int count = 0;
        ExactSum squares = new ExactSum();
        ExactSum fourths = new ExactSum();
        for (int slot = 0; slot < balls.count(); slot++) {
            int ball = indexOf(slot);
            if (ball < 0 || balls.isFixed(slot)) continue;
            double dx = balls.x(slot) - alongX.start[ball];
            double dy = balls.y(slot) - alongY.start[ball];
            double square = dx * dx + dy * dy;
            count++;
            squares.add(square);
            fourths.add(square * square);
        }
        if (count == 0) return BlockSums.UNDEFINED;
        double mean = squares.value() / count;
        double variance = Math.max(0, fourths.value() / count - mean * mean);
        return new Estimate(mean, count == 1 ? Double.NaN : Math.sqrt(variance / (count - 1)));
    }
}
