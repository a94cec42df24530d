package dev.carom.cli.run;

import dev.carom.CheckpointException;
import dev.carom.cli.io.Failure;
import dev.carom.cli.options.StepPlan;
import dev.carom.internal.Internals;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Refuses a run whose outputs would replace work that it does not repeat. */
record OverwriteGuard(Scene scene, StepPlan plan, OutputOptions outputs, ResumeCommand resume) {
    private static final int HEADER_BYTES = 24;

    /** Returns the most steps that a checkpoint under {@code --out} holds, which a run cut short must not undo. */
    long check() throws IOException {
        long stepsHeld = 0;
        if (!outputs.overwrite) {
            if (outputs.checkpoint != null) checkCheckpoint(outputs.checkpoint);
            for (Path state : outputs.states) stepsHeld = Math.max(stepsHeld, checkFinalState(state));
        }
        if (scene.isCheckpoint())
            outputs.measurements().forEach((option, files) -> {
                for (Path file : files) checkMeasurements(option, file);
            });
        return stepsHeld;
    }

    private void checkCheckpoint(Path file) throws IOException {
        if (!OutputOptions.holdsData(file) || isScene(scene, file)) return;
        String asked = "--checkpoint " + file;
        long steps = stepsIn(file, asked);
        checkSameScene(file, asked);
        long taken = steps - firstStep();
        // A run that is not part of the way through this plan is taken further by all of its steps.
        if (taken < 0 || taken >= plan.totalSteps()) taken = plan.warmup();
        throw Failure.badInput(asked + ": it holds another run, at step " + NumberText.count(steps)
                + "; add --overwrite to start again, or " + resume.inPlaceOf(scene, taken, file));
    }

    /** A command may be repeated, so this scene's checkpoint is kept only if it is further along. Returns its steps. */
    private long checkFinalState(Path file) throws IOException {
        if (!OutputOptions.isCheckpoint(file) || !OutputOptions.holdsData(file)) return 0;
        try (InputStream in = Files.newInputStream(file)) {
            if (!Internals.resemblesCheckpoint(in.readNBytes(HEADER_BYTES))) return 0;
        }
        String asked = "--out " + file;
        long steps = stepsIn(file, asked);
        checkSameScene(file, asked);
        if (steps <= plan.totalSteps() || steps <= firstStep() + plan.totalSteps()) return steps;
        throw refusal(asked, "a longer run, at step " + NumberText.count(steps));
    }

    /** A checkpoint knows its scene by the title alone. */
    private void checkSameScene(Path file, String asked) {
        String title = Scene.load(file.toString()).title();
        if (!title.equals(scene.title())) throw refusal(asked, "another scene, \"" + title + '"');
    }

    private static Failure refusal(String asked, String content) {
        return Failure.badInput(asked + ": it holds " + content + "; choose another name, or add --overwrite");
    }

    /** A resumed run measures only its own steps, so it could not give back what it replaced. */
    private void checkMeasurements(String option, Path file) {
        if (!OutputOptions.holdsData(file)) return;
        throw Failure.badInput(option + " " + file + ": a resumed run would replace what was measured before the"
                + " checkpoint; give a new name, such as " + resume.nextPart(file) + ", or delete that file");
    }

    /** Whether the file is the checkpoint that is being resumed. */
    static boolean isScene(Scene scene, Path file) throws IOException {
        return scene.isCheckpoint()
                && Files.exists(file)
                && Files.isSameFile(scene.file().orElseThrow(), file);
    }

    /** A checkpoint from a pipe cannot be read again, and counts from 0. */
    private long firstStep() {
        Optional<Path> resumed = scene.file().filter(file -> scene.isCheckpoint() && Files.isRegularFile(file));
        return resumed.map(file -> stepsIn(file, file.toString())).orElse(0L);
    }

    private static long stepsIn(Path file, String asked) {
        try {
            return Internals.steps(CheckpointFile.read(file));
        } catch (CheckpointException | IOException e) {
            throw refusal(asked, "data that cannot be resumed here");
        }
    }
}
