package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.bench.results.Provenance;
import dev.carom.bench.results.Results;
import dev.carom.bench.results.Score;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.CompilerProfiler;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.UnCloseablePrintStream;

/**
 * What runs when nothing is asked for: the gas at 100,000 balls, then with one thing changed at a time, then the
 * pile at 10,000. The two sides of a ratio run close together, since a machine's speed drifts.
 */
final class QuickSet {
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);
    private static final int WARM_UPS = 10;
    private static final int MEASUREMENTS = 5;

    /** It has one thread, which leaves a core to the JIT compiler. */
    private static final int JBOX2D_WARM_UPS = 5;

    /** The landing that comes before has done most of the warming up. */
    private static final int PILE_WARM_UPS = 1;

    private QuickSet() {}

    /** Adds each result to the list as it comes. */
    static void run(List<RunResult> results, PrintStream progress) throws IOException, RunnerException {
        List<ChainedOptionsBuilder> plan = plan();
        for (ChainedOptionsBuilder options : plan) {
            // Even when silent, JMH passes on what its forks print, and closes the stream afterwards.
            OutputFormat silent = OutputFormatFactory.createFormatInstance(
                    new UnCloseablePrintStream(progress, UTF_8), VerboseMode.SILENT);
            RunResult result = new Runner(
                            options.addProfiler(CompilerProfiler.class)
                                    .shouldFailOnError(true)
                                    .build(),
                            silent)
                    .runSingle();
            results.add(result);
            Score score =
                    Results.of(List.of(result), Provenance.current()).scores().get(0);
            progress.println(results.size() + "/" + plan.size() + " " + score.name());
        }
    }

    private static List<ChainedOptionsBuilder> plan() {
        String all = Worlds.ALL_CORES;
        int cores = Worlds.threads(all);
        List<ChainedOptionsBuilder> plan = new ArrayList<>();
        plan.add(gas(1_000, "0.3", all, "on"));
        plan.add(gas(10_000, "0.3", all, "on"));
        plan.add(timed(JBox2dStep.class, 10_000).warmupIterations(JBOX2D_WARM_UPS));
        plan.add(timed(JBox2dStep.class, 100_000).warmupIterations(JBOX2D_WARM_UPS));
        plan.add(gas(100_000, "0.3", all, "off"));
        if (cores > 1) plan.add(gas(100_000, "0.3", "1", "on"));
        if (cores > 2) plan.add(gas(100_000, "0.3", "2", "on"));
        plan.add(gas(100_000, "0.3", all, "on"));
        plan.add(gas(1_000_000, "0.3", all, "on"));
        plan.add(gas(4_000_000, "0.3", all, "on"));
        plan.add(gas(100_000, "0.1", all, "on"));
        plan.add(gas(100_000, "0.7", all, "on"));
        plan.add(options(GasHeap.class, 1_000_000));
        plan.add(options(PileLanding.class, 10_000).param("threads", all).addProfiler(GCProfiler.class));
        plan.add(timed(PileStep.class, 10_000).param("threads", all).warmupIterations(PILE_WARM_UPS));
        plan.add(timed(JBox2dPileStep.class, 10_000).warmupIterations(JBOX2D_WARM_UPS));
        return plan;
    }

    private static ChainedOptionsBuilder gas(int balls, String packing, String threads, String simd) {
        return timed(GasStep.class, balls)
                .param("packing", packing)
                .param("threads", threads)
                .param("simd", simd);
    }

    private static ChainedOptionsBuilder timed(Class<?> benchmark, int balls) {
        return options(benchmark, balls)
                .warmupIterations(WARM_UPS)
                .warmupTime(ITERATION)
                .measurementIterations(MEASUREMENTS)
                .measurementTime(ITERATION)
                .addProfiler(GCProfiler.class);
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark, int balls) {
        return new OptionsBuilder().include(benchmark.getName()).param("balls", Integer.toString(balls));
    }
}
