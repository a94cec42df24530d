package dev.carom.bench;

import dev.carom.bench.peers.PeerBenchmark;
import dev.carom.bench.peers.Workload;
import dev.carom.bench.results.Comparison;
import dev.carom.bench.results.Plot;
import dev.carom.bench.results.Provenance;
import dev.carom.bench.results.Results;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.plot.Figure;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** What {@code carom bench} does beside running JMH. */
@Command(
        name = "carom bench",
        customSynopsis = {
            "carom bench [JMH arguments]",
            "       carom bench --against REV [--threshold PERCENT] [--json] [JMH arguments]",
            "       carom bench COMMAND [--help]"
        },
        description = "Runs the benchmarks, or with no arguments the quick set, and saves the results in "
                + "bench-results or where -rff says.",
        footer = "")
final class Subcommands {
    /** So short that the disc, whose forces are not softened, keeps its shape. */
    private static final double DISC_DT = 1e-6;

    private final PrintStream out;
    private final PrintStream err;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    enum PeerScene {
        GAS,
        PILE,
        DISC
    }

    Subcommands(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    @Command(
            description = "Times Carom against JBox2D, dyn4j and, where they are installed, LAMMPS and REBOUND.",
            showDefaultValues = true)
    void peers(
            @Parameters(
                            paramLabel = "SCENE",
                            split = ",",
                            defaultValue = "gas,pile,disc",
                            description = "Any of gas, pile and disc.")
                    List<PeerScene> scenes,
            @Option(names = "--balls", paramLabel = "N", defaultValue = "10000", description = "How many balls.")
                    int count,
            @Option(
                            names = "--steps",
                            paramLabel = "N",
                            defaultValue = "60",
                            description = "Timed steps, after as many untimed.")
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
        PeerBenchmark benchmark = new PeerBenchmark(rounds, seconds, err);
        // The tables come together, after all the progress.
        StringBuilder tables = new StringBuilder(Provenance.current() + "\n");
        for (PeerScene name : scenes) {
            Workload workload = switch (name) {
                case GAS -> Workload.of("gas", Worlds.gas(count), 0, steps);
                case PILE -> Workload.of("pile", Worlds.pile(count), Worlds.landingSteps(count), steps);
                case DISC -> Workload.of("disc", threads -> Worlds.disc(count, threads), DISC_DT, 0, steps);
            };
            try (workload) {
                tables.append(benchmark.run(workload));
            }
        }
        out.print(tables);
    }

    @Command(description = "Compares two saved results, and flags the changes that are beyond the noise.")
    int compare(
            @Parameters(paramLabel = "BEFORE.json") Path before,
            @Parameters(paramLabel = "AFTER.json") Path after,
            @Mixin GateOptions gate)
            throws IOException {
        return gate.report(Comparison.of(Results.read(before), Results.read(after), gate.threshold()), out);
    }

    @Command(description = "Plots a saved result against the number of balls, or several from commit to commit.")
    void plot(
            @Parameters(paramLabel = "RESULT.json", arity = "1..*") List<Path> files,
            @Option(names = "--out", paramLabel = "F.png", required = true, description = "The picture.") Path picture,
            @Option(
                            names = "--only",
                            paramLabel = "REGEX",
                            defaultValue = "",
                            description = "Keeps those whose name and parameters match; 10 does not match 100.")
                    Pattern only)
            throws IOException {
        new OutputValidator().check("--out", List.of(picture), List.of(".png"));
        Figure.checkFonts("--out");
        List<Results> runs = new ArrayList<>();
        for (Path saved : files) runs.add(Results.read(saved));
        Pattern wholeNumbers = Pattern.compile("(?:" + only.pattern() + ")(?!(?<=\\d)\\d)");
        new Plot(runs, wholeNumbers.asPredicate()).write(picture);
    }
}
