package dev.carom.cli.compare;

import dev.carom.World;
import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.io.Attempts;
import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.options.LengthOptions;
import dev.carom.cli.options.NumberConverters;
import dev.carom.cli.options.SceneOptions;
import dev.carom.cli.options.StepPlan;
import dev.carom.cli.options.WorldConfig;
import dev.carom.cli.plot.Figure;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Runs every broadphase on a scene and ranks them.",
            "Each takes the same steps of a fresh world, for several rounds, in a JVM of its own. "
                    + "Exits with 1 if one fails, or its hash is not that of the built-in " + Trial.REFERENCE + "."
        },
        footer = {
            "  carom compare sizes",
            "  carom compare --balls 1k,10k,100k,1M --out sweep.csv --plot sweep.png",
            "  CAROM_CLASSPATH=mine.jar carom compare --broadphase grid,mine"
        })
public final class CompareCommand extends BaseCommand {
    /** A round is about this much work unless told, within the two limits below. */
    private static final int ROUND_BALL_STEPS = 80_000;

    private static final int MIN_STEPS = 5;
    private static final int MAX_STEPS = 100;

    /** A fresh world's first steps size its buffers and sort its balls. */
    private static final int WARMUP_STEPS = 2;

    /** A round is too slow when it is over both of these: long in itself, and far behind any useful strategy. */
    private static final double BUDGET_SECONDS = 5;

    private static final double BUDGET_SECONDS_PER_BALL_STEP = 2e-6;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = WorldConfig.SCENE_HELP)
    String name = WorldConfig.DEFAULT_SCENE;

    @Option(
            names = "--balls",
            paramLabel = "N",
            split = ",",
            description = "The sizes to scale the scene to, such as 1k,10k,100k,1M.")
    SortedSet<Integer> sizes = new TreeSet<>();

    @Option(names = "--broadphase", paramLabel = "NAME", split = ",", description = "Default: all, and your own.")
    List<String> broadphases = new ArrayList<>();

    @Mixin
    LengthOptions length = new LengthOptions();

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--seconds",
            paramLabel = "S",
            converter = NumberConverters.Time.class,
            description = "Roughly how long to warm up and measure each strategy at each size. Default: 4.5.")
    double seconds = 4.5;

    @Option(
            names = "--budget",
            paramLabel = "S",
            description = "Skips a strategy that needs more seconds for one round. Default: 5, more for long rounds.")
    @Nullable
    Double budget;

    @Option(names = "--out", paramLabel = "F.csv", description = "Writes a row for each strategy and size.")
    List<Path> outputs = new ArrayList<>();

    @Option(names = "--plot", paramLabel = "F.png", description = "Plots cost against size.")
    List<Path> plots = new ArrayList<>();

    @Option(names = "--json", description = "Prints the results as one JSON object.")
    boolean json;

    @Override
    protected void run() throws IOException {
        Scene scene = options.config(name, null, "auto").load();
        OutputValidator validator = new OutputValidator().protect(scene);
        validator.check("--out", outputs, List.of(".csv"));
        validator.check("--plot", plots, List.of(".png"));
        if (!plots.isEmpty()) Figure.checkFonts("--plot");
        printNotes(scene.notes());
        List<TrialResult> results = TrialRunner.run(trials(), err());
        Collection<Ranking> ranking = Ranking.bySize(results);

        out().print(json ? DataReport.json(ranking) : TextReport.of(ranking));
        out().flush();
        Attempts attempts = new Attempts();
        for (Path file : outputs) attempts.run(() -> DataReport.writeCsv(ranking, file));
        for (Path file : plots) attempts.run(() -> ComparePlot.write(scene.title(), results, file));
        attempts.throwIfFailed();
        List<String> problems =
                ranking.stream().flatMap(size -> size.problems().stream()).toList();
        if (!problems.isEmpty()) {
            String more = problems.size() > 1 ? " (and " + (problems.size() - 1) + " more, in the results)" : "";
            throw Failure.whileRunning(problems.get(0) + more);
        }
    }

    private List<Trial> trials() {
        OverlapWarning warning = new OverlapWarning(err(), name);
        if (sizes.isEmpty()) return trialsAt(null, warning);
        return sizes.stream().flatMap(size -> trialsAt(size, warning).stream()).toList();
    }

    private List<Trial> trialsAt(@Nullable Integer size, OverlapWarning warning) {
        List<String> known = World.broadphases();
        List<WorldConfig> configs = (broadphases.isEmpty() ? known : broadphases)
                .stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(known::indexOf))
                        .map(broadphase -> options.config(name, size, broadphase))
                        .toList();
        WorldConfig plain = options.config(name, size, Trial.REFERENCE);
        Scene scene = plain.load();
        StepPlan plan;
        int balls;
        String hash;
        // A round is taken here for its hash. So a fault of the scene shows now, and is not blamed on a strategy.
        try (World world = scene.newWorld(plain::applyTo)) {
            int atStart = warning.check(world).count();
            int steps = Math.max(MIN_STEPS, Math.min(MAX_STEPS, ROUND_BALL_STEPS / Math.max(1, atStart)));
            plan = length.plan(scene.dt(), WARMUP_STEPS, steps);
            if (plan.steps() == 0) throw Failure.badInput("there is nothing to time; ask for at least one step");
            int most = takeRound(world, plan);
            balls = atStart > 0 ? atStart : most;
            hash = world.hash();
        }
        if (balls == 0) {
            throw Failure.badInput(name + " has no balls in the steps that are timed; compare a scene that has some,"
                    + " or give its emitters longer with --steps");
        }
        double limit = budget != null
                ? budget
                : Math.max(BUDGET_SECONDS, BUDGET_SECONDS_PER_BALL_STEP * balls * plan.totalSteps());
        return configs.stream()
                .map(config -> new Trial(config, TilingMode.TILED, balls, plan, seconds, limit, hash))
                .toList();
    }

    /** Returns the most balls after a timed step: a world that starts empty may get them from emitters. */
    private static int takeRound(World world, StepPlan plan) {
        int max = 0;
        for (long step = -plan.warmup(); step < plan.steps(); step++) {
            world.step(plan.dtOf(step));
            if (step >= 0) max = Math.max(max, world.count());
        }
        return max;
    }
}
