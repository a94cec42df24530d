package dev.carom.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.VectorModule;
import dev.carom.cli.timing.ChildJvm;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.VectorSupport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/** The child JVM of a {@link TrialRunner}. It answers each line, a {@link Trial} as JSON, with a marked result. */
final class TrialMain {
    private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

    private TrialMain() {}

    @SuppressWarnings("FutureReturnValueIgnored") // The callback ends the process, so it has no result.
    public static void main(String[] arguments) throws IOException {
        VectorModule.load();
        // A trial's own warm-up compiles the kernels.
        VectorSupport.useAtOnce();
        // It does not outlive the command, even one that is killed.
        ProcessHandle.current()
                .parent()
                .orElseThrow()
                .onExit()
                .thenRun(() -> Runtime.getRuntime().halt(0));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            report(measure(JSON.std.beanFrom(Trial.class, line)));
        }
    }

    private static TrialResult measure(Trial trial) throws IOException {
        String overBudget = "a round takes over " + NumberText.rounded(trial.budget(), 3) + " s (--budget)";
        try {
            return new TrialResult(
                    trial, new RoundTimer(trial, () -> report(trial.skip(overBudget))).measure(), null, null);
        } catch (RuntimeException | Error e) {
            if (Boolean.getBoolean("carom.trace")) e.printStackTrace(System.err);
            return trial.fail(Failure.describe(e));
        }
    }

    private static void report(TrialResult result) {
        try {
            OUT.println(ChildJvm.PREFIX + JSON.std.asString(result));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
