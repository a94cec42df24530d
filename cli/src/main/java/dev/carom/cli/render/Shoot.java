package dev.carom.cli.render;

import dev.carom.World;
import dev.carom.cli.io.Progress;
import dev.carom.cli.options.Schedule;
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
record Shoot(ViewSettings view, Schedule schedule, double framesPerSecond) {
    /** A frame within this share of a step of the step's end is at its end, but for rounding. */
    private static final double ROUNDING = 1e-9;

    long frames() {
        return Math.max(1, Math.round(schedule.duration() / view.speed() * framesPerSecond));
    }

    /** Steps and frames together. */
    long work() {
        return schedule.warmup() + schedule.steps() + frames();
    }

    void film(World world, Video video, Progress progress) throws IOException {
        WorldPainter painter = new WorldPainter(world, view);
        for (long step = 0; step < schedule.warmup(); step++) {
            painter.step(schedule.dt());
            progress.advance();
        }
        long frame = 1;
        for (long step = 0; step < schedule.steps(); step++) {
            painter.step(schedule.dtOf(step));
            progress.advance();
            double elapsed = step * schedule.dt() + schedule.dtOf(step);
            for (; frame < frames() && timeOf(frame) <= elapsed + ROUNDING * schedule.dt(); frame++) {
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
