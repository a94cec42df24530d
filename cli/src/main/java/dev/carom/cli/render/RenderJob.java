package dev.carom.cli.render;

import dev.carom.World;
import dev.carom.cli.io.Attempts;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.io.ProgressLine;
import dev.carom.cli.options.StepPlan;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.Video;
import dev.carom.viewer.WorldPainter;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a run's steps once, and the frames of each output among them. The frames do not change the steps, so the run is
 * that of {@code carom run}. They are evenly spaced, and the last shows the very end.
 */
final class RenderJob implements Closeable {
    /** A frame within this share of a step of the step's end is at its end, but for rounding. */
    private static final double ROUNDING = 1e-9;

    private record Output(Path file, Video video, double framesPerSecond, long frames) {}

    private final ViewSettings view;
    private final StepPlan plan;
    private final List<Output> outputs = new ArrayList<>();

    RenderJob(ViewSettings view, StepPlan plan) {
        this.view = view;
        this.plan = plan;
    }

    void addOutput(Path file, double framesPerSecond) throws IOException {
        double seconds = OutputValidator.hasExtension(file, ".png") ? 0 : plan.duration() / view.speed();
        long frames = Math.max(1, Math.round(seconds * framesPerSecond));
        outputs.add(new Output(file, Video.create(file, framesPerSecond), framesPerSecond, frames));
    }

    /** Writes the files, and prints a line for each. */
    void render(World world, PrintWriter out) throws IOException {
        WorldPainter painter = new WorldPainter(world, view);
        long[] framesAdded = new long[outputs.size()];
        try (ProgressLine progress = new ProgressLine("steps", plan.totalSteps())) {
            for (long step = -plan.warmup(); step < plan.steps(); step++) {
                painter.step(plan.dtOf(step));
                double elapsed = step * plan.dt() + plan.dtOf(step);
                for (int i = 0; i < outputs.size() && step >= 0; i++) {
                    framesAdded[i] = addFrames(outputs.get(i), framesAdded[i], painter, world.time(), elapsed);
                }
                progress.advance();
            }
        }
        Attempts attempts = new Attempts();
        for (Output output : outputs) attempts.run(() -> finish(output, painter, out));
        attempts.throwIfFailed();
    }

    /** Adds the frames that fall in the last step, but for the final one, and returns how many there are so far. */
    private long addFrames(Output output, long added, WorldPainter painter, double now, double elapsed)
            throws IOException {
        long frame = added + 1;
        for (; frame < output.frames(); frame++) {
            double age = elapsed - frame * view.speed() / output.framesPerSecond();
            if (age < -ROUNDING * plan.dt()) break;
            output.video().add(painter.imageAt(now - age));
        }
        return frame - 1;
    }

    private void finish(Output output, WorldPainter painter, PrintWriter out) throws IOException {
        output.video().add(painter.image());
        output.video().close();
        out.println("wrote " + output.file() + " from " + NumberText.count(output.frames(), "frame") + " of "
                + view.width() + "x" + view.height());
    }

    /** Discards what is unfinished, so that half a video never takes the place of a whole one. */
    @Override
    public void close() throws IOException {
        for (Output output : outputs) output.video().discard();
    }
}
