package dev.carom.bench.against;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.bench.results.Score;
import dev.carom.cli.timing.ChildJvm;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * The JVM of a {@link Fork}. It has JMH run one iteration for each line that it reads, and answers with the time and
 * with whether the vector path is missing.
 *
 * <p>This class file is put in front of another commit's jar. So it can have no nested class, and can use nothing of
 * Carom's but constants, which are compiled into it.
 */
public final class ForkMain {
    static final String FAILED = "failed: ";

    private ForkMain() {}

    /** Takes the benchmark's full name, the length of an iteration, and then each parameter's name and value. */
    public static void main(String[] arguments) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(arguments[0]) + "$")
                .measurementTime(TimeValue.fromString(arguments[1]))
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(Integer.MAX_VALUE)
                .shouldFailOnError(true);
        for (int i = 2; i < arguments.length; i += 2) options.param(arguments[i], arguments[i + 1]);
        try {
            new Runner(options.build(), waitingFormat()).run();
        } catch (RunnerException e) {
            System.out.println(ChildJvm.PREFIX + FAILED + rootCause(e));
        }
    }

    /** JMH carries what a benchmark threw as a cause, or as a suppressed exception of one. */
    public static Throwable rootCause(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) return rootCause(thrown.getSuppressed()[0]);
        return thrown.getCause() != null ? rootCause(thrown.getCause()) : thrown;
    }

    /** JMH tells its output format of each iteration before starting it, so the format can hold it back. */
    private static OutputFormat waitingFormat() {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("iteration") && requests.readLine() == null)
                Runtime.getRuntime().halt(0);
            if (method.getName().equals("iterationResult") && arguments[3] instanceof IterationResult result) {
                System.out.println(
                        ChildJvm.PREFIX + score(result, Score.TIME) + " " + (score(result, Score.NO_VECTORS) > 0));
            }
            return null;
        };
        return (OutputFormat) Proxy.newProxyInstance(
                OutputFormat.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, handler);
    }

    private static double score(IterationResult iteration, String counter) {
        Result<?> result = iteration.getSecondaryResults().get(counter);
        return result == null ? Double.NaN : result.getScore();
    }
}
