package dev.carom.cli.render;

import dev.carom.World;
import dev.carom.cli.io.ProgressLine;
import dev.carom.cli.options.StepPlan;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.Video;
import dev.carom.viewer.WorldPainter;
import java.io.IOException;

/**
 * Takes a run's steps, and its frames among them. The frames have no say in the steps, so the run is that of {@code
 * carom run}. They are evenly spaced, and the last shows the very end.
 *
 * @param framesPerSecond 0 for the last frame alone
 */
record RenderJob(ViewSettings view, StepPlan plan, double framesPerSecond) {
    /** A frame within this share of a step of the step's end is at its end, but for rounding. */
    private static final double ROUNDING = 1e-9;

    long frames() {
        return Math.max(1, Math.round(plan.duration() / view.speed() * framesPerSecond));
    }

    /** Steps and frames together. */
    long work() {
        return plan.warmup() + plan.steps() + frames();
    }

    void render(World world, Video video, ProgressLine progress) throws IOException {
        WorldPainter painter = new WorldPainter(world, view);
        for (long step = 0; step < plan.warmup(); step++) {
            painter.step(plan.dt());
            progress.advance();
        }
        long frame = 1;
        for (long step = 0; step < plan.steps(); step++) {
            painter.step(plan.dtOf(step));
            progress.advance();
            double elapsed = step * plan.dt() + plan.dtOf(step);
            for (; frame < frames() && timeOf(frame) <= elapsed + ROUNDING * plan.dt(); frame++) {
                video.add(painter.imageAt(world.time() - (elapsed - timeOf(frame))));
                progress.advance();
            }
        }
        video.add(painter.image());
        progress.advance();
    }

    private double timeOf(long frame) {
        return frame * view.speed() / framesPerSecond;
    }
}
