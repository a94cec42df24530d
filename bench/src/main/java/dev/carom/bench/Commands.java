package dev.carom.bench;

import dev.carom.World;
import dev.carom.bench.peers.Heat;
import dev.carom.bench.peers.Race;
import dev.carom.bench.results.Comparison;
import dev.carom.bench.results.Origin;
import dev.carom.bench.results.Plot;
import dev.carom.bench.results.Results;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** What {@code carom bench} does beside running JMH. */
@Command(
        name = "carom bench",
        customSynopsis = {"carom bench [JMH arguments]", "       carom bench COMMAND [--help]"},
        description = "Runs the benchmarks, or with no arguments the quick set, and saves the results in "
                + "bench-results or where -rff says.",
        footer = "")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class Commands {
    private final PrintStream out;
    private final PrintStream err;

    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    enum PeerScene {
        GAS,
        PILE
    }

    Commands(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    @Command(
            description = "Races Carom against JBox2D, dyn4j and, where it is installed, LAMMPS.",
            showDefaultValues = true)
    void peers(
            @Parameters(
                            paramLabel = "SCENE",
                            split = ",",
                            defaultValue = "gas,pile",
                            description = "gas, pile or both.")
                    List<PeerScene> scenes,
            @Option(names = "--balls", paramLabel = "N", defaultValue = "10000", description = "How many balls.")
                    String balls,
            @Option(
                            names = "--steps",
                            paramLabel = "N",
                            defaultValue = "60",
                            description = "How many steps are timed, after as many that are not.")
                    int steps,
            @Option(names = "--rounds", paramLabel = "N", defaultValue = "3", description = "Turns for each engine.")
                    int rounds,
            @Option(
                            names = "--seconds",
                            paramLabel = "S",
                            defaultValue = "1",
                            description = "A turn is repeated until it has lasted this long.")
                    double seconds)
            throws IOException {
        int count = count(balls);
        require(steps > 0 && rounds > 0, "--steps and --rounds must be at least 1");
        require(seconds >= 0 && Double.isFinite(seconds), "--seconds must be 0 or more");
        Race race = new Race(rounds, seconds, err);
        for (PeerScene name : scenes) {
            Scene scene = name == PeerScene.GAS ? Worlds.gas(count, "0.3") : Worlds.pile(count);
            try (World start = name == PeerScene.GAS ? scene.newWorld() : Worlds.landed(scene, Worlds.ALL_CORES)) {
                out.println(race.run(new Heat(name.name().toLowerCase(Locale.ROOT), scene, start, steps)));
            }
        }
        out.println(Origin.here());
    }

    private int count(String text) {
        require(
                text.matches("0*[1-9][0-9]{0,7}|[1-9][0-9]{0,4}k|[1-9][0-9]?M"),
                "--balls must be a count, such as 5000 or 100k, but is " + text);
        return Integer.parseInt(text.replace("k", "000").replace("M", "000000"));
    }

    @Command(description = "Compares two saved results, and flags the changes that are beyond the noise.")
    void compare(@Parameters(paramLabel = "BEFORE.json") Path before, @Parameters(paramLabel = "AFTER.json") Path after)
            throws IOException {
        out.print(Comparison.of(Results.read(before), Results.read(after)));
    }

    @Command(description = "Plots a saved result against the number of balls, or several from commit to commit.")
    void plot(
            @Parameters(paramLabel = "RESULT.json", arity = "1..*") List<Path> files,
            @Option(names = "--out", paramLabel = "F.png", required = true, description = "The picture.") Path picture,
            @Option(
                            names = "--only",
                            paramLabel = "REGEX",
                            defaultValue = "",
                            description = "Keeps the benchmarks whose name and parameters have a match.")
                    Pattern only)
            throws IOException {
        require(picture.toString().toLowerCase(Locale.ROOT).endsWith(".png"), "--out must end in .png");
        checkWritable(picture);
        List<Results> runs = new ArrayList<>();
        for (Path file : files) runs.add(Results.read(file));
        new Plot(runs, only.asPredicate()).write(picture);
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) throw new CommandLine.ParameterException(spec.commandLine(), otherwise);
    }

    static void checkWritable(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(file)) throw new IOException("cannot write " + file + ": it is a folder");
        if (!Files.isDirectory(folder)) throw new IOException("cannot write " + file + ": its folder does not exist");
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IOException("cannot write " + file + ": permission is denied");
        }
    }
}
