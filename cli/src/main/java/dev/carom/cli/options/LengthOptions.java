package dev.carom.cli.options;

import dev.carom.cli.io.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How far to simulate. */
public final class LengthOptions {
    @Option(names = "--steps", paramLabel = "N", description = "Takes N steps.")
    @Nullable
    Long steps;

    @Option(
            names = "--time",
            paramLabel = "T",
            converter = NumberConverters.Time.class,
            description = "Goes on for exactly this time, by shortening the last step.")
    @Nullable
    Double time;

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "Extra steps taken first, left out of timings, counts and averages.")
    @Nullable
    Long warmup;

    public StepPlan plan(double dt, long defaultWarmup, long defaultSteps) {
        if (steps != null && time != null) throw Failure.badInput("give --steps or --time, not both");
        long first = warmup == null ? defaultWarmup : warmup;
        if (time != null) return StepPlan.ofTime(first, time, dt);
        return StepPlan.ofSteps(first, steps == null ? defaultSteps : steps, dt);
    }
}
