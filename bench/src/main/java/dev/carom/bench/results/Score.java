package dev.carom.bench.results;

import dev.carom.cli.timing.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What one benchmark measured with one set of parameters. What was not measured is NaN.
 *
 * @param benchmark the simple name of its class
 * @param counters JMH's results, with a value for each iteration; times are in nanoseconds
 */
public record Score(String benchmark, Map<String, String> parameters, Map<String, List<Double>> counters) {
    /** The counter of the time for each ball and step. */
    public static final String TIME = "ballSteps";

    /** The counter that is above 0 if the JVM has no vector path. */
    public static final String NO_VECTORS = "noVectors";

    /** What the parameter {@code simd} is saved as where it was {@code on} in such a JVM. */
    public static final String UNAVAILABLE = "unavailable";

    static final String TIME_PER_COLLISION = "collisions";

    /** JMH's primary result. An operation is not always one step. */
    static final String TIME_PER_OPERATION = "operation";

    /** A value of the parameter {@code threads}, which is saved as the number that it stood for. */
    public static final String ALL_CORES = "all";

    /** The counter of the milliseconds that the JIT compiler spent in each iteration. */
    static final String COMPILING = "compiler.time.profiled";

    /** The length of an iteration, in nanoseconds. */
    static final String ITERATION = "iteration";

    /** The most of an iteration that the JIT compiler may take. It is never quite idle. */
    private static final double MAX_COMPILING_SHARE = 0.25;

    /** The simple name of the class, from the full name of a benchmark's method. */
    public static String classOf(String method) {
        String[] parts = method.split("\\.", -1);
        return parts[Math.max(0, parts.length - 2)];
    }

    /** For each ball and step: the median of the iterations. */
    public double nanos() {
        return median(TIME);
    }

    public boolean isTimed() {
        return Double.isFinite(nanos());
    }

    /** {@link #nanos}, with at least three digits. */
    public String nanosText() {
        return String.format(Locale.ROOT, nanos() < 1 ? "%.3f" : nanos() < 10 ? "%.2f" : "%.1f", nanos());
    }

    /** The time for each ball and step, in every iteration of every fork. */
    public Sample times() {
        boolean compiling = 1e6 * median(COMPILING) > MAX_COMPILING_SHARE * median(ITERATION);
        return new Sample(iterations(TIME).values(), !compiling);
    }

    /** The whole time, divided among the collisions. */
    public double nanosPerCollision() {
        return median(TIME_PER_COLLISION);
    }

    /** Bytes for each ball and step. */
    public double allocatedBytes() {
        return median("gc.alloc.rate.norm") * nanos() / median(TIME_PER_OPERATION);
    }

    /** Bytes of heap for each ball. */
    public double liveBytesPerBall() {
        return sum("liveBytes") / sum("liveBalls");
    }

    /** The share of the work that only one thread could do. */
    public double serialShare() {
        return sum("serialNanos") / sum("totalNanos");
    }

    /** Of the forces of attraction: the RMS of the relative errors. */
    public double forceError() {
        return Math.sqrt(sum("squaredErrors") / sum("errorsTaken"));
    }

    public double balls() {
        return Double.parseDouble(parameters.getOrDefault("balls", "NaN"));
    }

    private Sample iterations(String counter) {
        return new Sample(counters.getOrDefault(counter, List.of()), true);
    }

    private double median(String counter) {
        return iterations(counter).median();
    }

    private double sum(String counter) {
        return Arrays.stream(iterations(counter).sorted()).sum();
    }

    /** Such as "GasStep balls=1000 packing=0.3". */
    public String name() {
        return benchmark + " " + describe("");
    }

    /** Such as "balls=1000 packing=0.3". */
    public String describe(String omittedKey) {
        return parameters.entrySet().stream()
                .filter(parameter -> !parameter.getKey().equals(omittedKey))
                .map(parameter -> parameter.getKey() + "=" + parameter.getValue())
                .collect(Collectors.joining(" "));
    }

    public boolean has(String key, String value) {
        return value.equals(parameters.get(key));
    }
}
