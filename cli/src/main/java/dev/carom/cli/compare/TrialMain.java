package dev.carom.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.VectorModule;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/**
 * The child JVM of a trial. It reads the {@link Trial} as JSON, prints a marked {@link TrialOutcome} for each mode, and
 * stops after the first that has no figures.
 */
final class TrialMain {
    /** Tells an outcome from whatever else a strategy or the JVM prints. */
    static final String PREFIX = "carom-outcome:";

    private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

    private TrialMain() {}

    @SuppressWarnings("FutureReturnValueIgnored") // The callback ends the process, so it has no result.
    public static void main(String[] arguments) throws IOException {
        VectorModule.load();
        // It does not outlive the command, even one that is killed.
        ProcessHandle.current().parent().orElseThrow().onExit().whenComplete((parent, failure) -> halt());
        Trial trial = JSON.std.beanFrom(Trial.class, System.in);
        measure(trial, TilingMode.TILED);
        if (!trial.skipAlone()) measure(trial, TilingMode.ALONE);
        halt();
    }

    private static void measure(Trial trial, TilingMode mode) {
        String overBudget = "a round takes over " + NumberText.rounded(trial.budget(), 3) + " s (--budget)";
        try {
            report(TrialOutcome.measured(
                    new RoundTimer(trial, mode, () -> report(TrialOutcome.skip(overBudget))).measure()));
        } catch (RuntimeException | Error e) {
            if (Boolean.getBoolean("carom.trace")) e.printStackTrace(System.err);
            report(TrialOutcome.fail(Failure.describe(e)));
        }
    }

    private static synchronized void report(TrialOutcome outcome) {
        try {
            OUT.println(PREFIX + JSON.std.asString(outcome));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (outcome.metrics() == null) halt();
    }

    /** It does not wait for a step that may never end. */
    private static void halt() {
        Runtime.getRuntime().halt(0);
    }
}
