package dev.carom.internal.tiles;

import dev.carom.internal.space.Axis;
import dev.carom.internal.step.StepContext;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Chooses each axis's {@link Axis#drift}: the median of a sample, if large, and no wall or shape bars it. */
final class SharedDrift {
    private static final int SAMPLES = 15;

    private final StepContext step;
    private final double[] sample = new double[SAMPLES];

    SharedDrift(StepContext step) {
        this.step = step;
    }

    void choose() {
        choose(step.space.x, step.balls.vx.values);
        choose(step.space.y, step.balls.vy.values);
    }

    private void choose(Axis axis, double[] velocities) {
        axis.drift = 0;
        int count = step.balls.count();
        if (count < SAMPLES || !step.shapes.isEmpty() || step.balls.sleepers.count() > 0) return;
        if (Double.isFinite(axis.lowWall) || Double.isFinite(axis.highWall)) return;
        for (int i = 0; i < SAMPLES; i++) sample[i] = velocities[(int) ((i + 0.5) * count / SAMPLES)];
        DoubleArrays.quickSort(sample);
        double median = sample[SAMPLES / 2];
        if (Math.abs(median) > sample[3 * SAMPLES / 4] - sample[SAMPLES / 4]) axis.drift = median;
    }
}
