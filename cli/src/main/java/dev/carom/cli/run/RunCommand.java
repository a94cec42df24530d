package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.Json;
import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.io.Progress;
import dev.carom.cli.options.LengthOptions;
import dev.carom.cli.options.Schedule;
import dev.carom.cli.options.Setup;
import dev.carom.cli.options.WorldOptions;
import dev.carom.scenes.Scene;
import dev.carom.scenes.StateCsv;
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
            "  carom run --set bounds.edges=periodic --warmup 200 --json"
        })
public final class RunCommand extends BaseCommand {
    private static final int DEFAULT_STEPS = 600;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = Setup.SCENE_HELP)
    String name = Setup.DEFAULT_SCENE;

    @Mixin
    LengthOptions length = new LengthOptions();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Option(names = "--out", paramLabel = "F.csv", description = "Writes the final state. May be repeated.")
    List<Path> outputs = new ArrayList<>();

    @Option(names = "--json", description = "Prints the result as one JSON object.")
    boolean json;

    @Override
    public void run() {
        Setup setup = options.setup(name);
        Scene scene = setup.load();
        Schedule schedule = length.schedule(scene.dt(), 0, DEFAULT_STEPS);
        List<OutputFile> files = OutputFile.checked("--out", outputs, ".csv", name);
        try (World world = scene.newWorld(setup::tune)) {
            new OverlapWarning(err(), name).check(world);
            RunResult result;
            try (Progress progress = new Progress(err(), "steps", schedule.warmup() + schedule.steps())) {
                result = new Run(world, schedule, progress).complete();
            }
            // The result comes first, so that a full disk does not lose it too.
            out().print(json ? Json.pretty(result) + "\n" : Summary.of(scene.title(), result));
            for (OutputFile file : files) file.write(path -> StateCsv.write(world, path));
        }
    }
}
