package dev.carom.cli.run;

import dev.carom.cli.io.Failure;
import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.options.NumberConverters;
import dev.carom.scenes.ParticleFile;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a run is asked to write. */
final class OutputOptions {
    private static final List<String> TABLE = List.of(".csv");
    private static final List<String> CHECKPOINT = List.of(RunFiles.CHECKPOINT);
    private static final List<String> STATE = Stream.concat(
                    ParticleFile.WRITABLE_EXTENSIONS.stream(), CHECKPOINT.stream())
            .toList();

    @Option(
            names = "--out",
            paramLabel = "F",
            description = "Writes the final state, as .csv, .xyz, .dump or .carom. May be repeated.")
    List<Path> states = new ArrayList<>();

    @Option(
            names = "--trajectory",
            paramLabel = "F",
            description = "Writes a frame every K steps, as .csv, .xyz or .dump. May be repeated.")
    List<Path> trajectories = new ArrayList<>();

    @Option(names = "--stats", paramLabel = "F.csv", description = "Writes a row of measurements every K steps.")
    @Nullable
    Path stats;

    @Option(
            names = "--every",
            paramLabel = "K",
            converter = NumberConverters.PositiveCount.class,
            description = "For --trajectory and --stats. Default: 10.")
    int every = 10;

    @Option(names = "--collisions", paramLabel = "F.csv", description = "Writes a row for each impact, in time order.")
    @Nullable
    Path collisions;

    @Option(names = "--speeds", paramLabel = "F.csv", description = "Writes the histogram of speeds, and Maxwell's.")
    @Nullable
    Path speeds;

    @Option(names = "--rdf", paramLabel = "F.csv", description = "Writes the radial distribution, g(r).")
    @Nullable
    Path rdf;

    @Option(names = "--plot", paramLabel = "F.png", description = "Draws the measurements.")
    @Nullable
    Path plot;

    @Option(
            names = "--checkpoint",
            paramLabel = "F.carom",
            description = "Saves the run as it goes, at its end and on Ctrl-C.")
    @Nullable
    Path checkpoint;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "K",
            converter = NumberConverters.PositiveCount.class,
            description = "Saves every K steps. Default: every five minutes.")
    @Nullable
    Integer checkpointEvery;

    RunFiles check(Scene scene) {
        if (checkpointEvery != null && checkpoint == null) {
            throw Failure.badInput("--checkpoint-every needs a file to save to; add --checkpoint run.carom");
        }
        OutputValidator outputs = OutputValidator.of(scene);
        RunFiles files = new RunFiles(
                states.stream().map(path -> outputs.add("--out", path, STATE)).toList(),
                trajectories.stream()
                        .map(path -> outputs.add("--trajectory", path, ParticleFile.WRITABLE_EXTENSIONS))
                        .toList(),
                add(outputs, "--stats", stats, TABLE),
                every,
                add(outputs, "--collisions", collisions, TABLE),
                add(outputs, "--speeds", speeds, TABLE),
                add(outputs, "--rdf", rdf, TABLE),
                add(outputs, "--plot", plot, List.of(".png")),
                checkpoint != null && scene.isCheckpoint()
                        ? outputs.addInPlaceOfScene("--checkpoint", checkpoint, CHECKPOINT)
                        : add(outputs, "--checkpoint", checkpoint, CHECKPOINT),
                checkpointEvery);
        if (scene.isCheckpoint()) {
            trajectories.forEach(path -> keepEarlier("--trajectory", path));
            keepEarlier("--stats", stats);
            keepEarlier("--collisions", collisions);
            keepEarlier("--speeds", speeds);
            keepEarlier("--rdf", rdf);
        }
        return files;
    }

    /** A resumed run measures only its own steps, so it could not give back what it replaced. */
    private static void keepEarlier(String option, @Nullable Path path) {
        if (path == null || !holdsData(path)) return;
        throw Failure.badInput(option + " " + path + ": a resumed run would replace what was measured before the"
                + " checkpoint; give a new name, such as " + nextPart(path) + ", or delete that file");
    }

    /** A pipe or a device holds none. */
    private static boolean holdsData(Path path) {
        return Files.isRegularFile(path) && path.toFile().length() > 0;
    }

    /** The first of NAME-2, NAME-3 and so on that is free. The path has one of the known endings. */
    private static Path nextPart(Path path) {
        String name = path.toString();
        int dot = name.lastIndexOf('.');
        for (int part = 2; ; part++) {
            Path next = Path.of(name.substring(0, dot) + "-" + part + name.substring(dot));
            if (!Files.exists(next)) return next;
        }
    }

    /** The checkpoint of some other run, if this one is going to save over it. */
    Optional<Path> replacedCheckpoint(Scene scene) {
        return Optional.ofNullable(checkpoint).filter(OutputOptions::holdsData).filter(path -> !isFileOf(scene, path));
    }

    private static boolean isFileOf(Scene scene, Path path) {
        try {
            return scene.file().isPresent() && Files.isSameFile(scene.file().orElseThrow(), path);
        } catch (IOException gone) {
            return false;
        }
    }

    private static @Nullable OutputFile add(
            OutputValidator outputs, String option, @Nullable Path path, List<String> extensions) {
        return path == null ? null : outputs.add(option, path, extensions);
    }
}
