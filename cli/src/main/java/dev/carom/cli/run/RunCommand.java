package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.Charts;
import dev.carom.cli.io.Json;
import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.io.ProgressLine;
import dev.carom.cli.options.LengthOptions;
import dev.carom.cli.options.StepPlan;
import dev.carom.cli.options.WorldConfig;
import dev.carom.cli.options.WorldOptions;
import dev.carom.scenes.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = {"Simulates with no display and prints a summary.", "It takes 600 steps unless told."},
        footer = {
            "  carom run --balls 1M --steps 100",
            "  carom run billiards --time 10 --out final.csv",
            "  carom run --set bounds.edges=periodic --warmup 200 --json",
            "  carom run mixing --stats stats.csv --every 20 --plot mixing.png",
            "  carom run pile --steps 1M --checkpoint pile.carom"
        })
public final class RunCommand extends BaseCommand {
    private static final int DEFAULT_STEPS = 600;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = WorldConfig.SCENE_HELP)
    String name = WorldConfig.DEFAULT_SCENE;

    @Mixin
    LengthOptions length = new LengthOptions();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Mixin
    OutputOptions outputs = new OutputOptions();

    @Option(names = "--json", description = "Prints the result as one JSON object.")
    boolean json;

    @Override
    public void run() {
        WorldConfig config = options.config(name);
        Scene scene = config.load();
        StepPlan plan = length.plan(scene.dt(), 0, DEFAULT_STEPS);
        RunFiles files = outputs.check(scene);
        if (files.plot() != null) Charts.checkFonts("--plot");
        try (World world = scene.newWorld(config::applyTo)) {
            printNotes(scene.notes());
            outputs.replacedCheckpoint(scene).ifPresent(this::warnOfReplacing);
            new OverlapWarning(err(), name).check(world);
            try (InterruptHandler interruption = new InterruptHandler(files.any(), err())) {
                interruption.guard(() -> simulate(world, scene, plan, files, interruption));
            }
        }
    }

    private void warnOfReplacing(Path checkpoint) {
        err().println("carom: warning: " + checkpoint + " holds an earlier run, which this one will replace; to resume"
                + " a run, give its checkpoint in place of the scene");
    }

    private void simulate(World world, Scene scene, StepPlan plan, RunFiles files, InterruptHandler interruption) {
        long firstStep = world.steps();
        CurveSampler curves = new CurveSampler(world, files, plan.steps());
        CheckpointSaver checkpoints = new CheckpointSaver(world, scene, files);
        try (RunLogs logs = new RunLogs(world, files, err())) {
            RunResult result;
            try (ProgressLine progress = new ProgressLine(err(), "steps", plan.warmup() + plan.steps())) {
                result = new RunLoop(world, plan, progress, interruption::isRequested, logs, curves, checkpoints)
                        .complete()
                        .result();
            }
            // The result comes first, so that a full disk does not lose it too.
            out().print(json ? Json.pretty(result.json()) + "\n" : RunSummary.of(scene.title(), result));
            out().flush();
            List<Runnable> writings = new ArrayList<>();
            writings.add(() -> {
                checkpoints.save();
                if (result.interrupted()) err().println("carom: " + ResumeHint.of(result, firstStep, plan, files));
            });
            for (OutputFile file : result.interrupted() ? List.<OutputFile>of() : files.states()) {
                writings.add(() -> file.write(path -> RunFiles.writeState(world, scene, path)));
            }
            writings.addAll(curves.writings(scene.title(), result));
            Attempts.all(writings);
        }
    }
}
