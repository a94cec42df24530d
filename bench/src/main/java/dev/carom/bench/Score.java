package dev.carom.bench;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.util.Statistics;

/**
 * One line of the closing table. What was not measured is NaN.
 *
 * @param benchmark the simple name of its class
 * @param nanos for each ball and step: the median of the iterations
 * @param spread the distance from the fastest iteration to the slowest, as a fraction of the median
 * @param allocated bytes for each ball and step: the median of the iterations
 * @param live bytes of heap for each ball
 * @param error of the forces of attraction: the RMS of the relative errors
 */
record Score(
        String benchmark,
        Map<String, String> parameters,
        double nanos,
        double spread,
        double allocated,
        double live,
        double error) {
    static Score of(RunResult run) {
        BenchmarkParams settings = run.getParams();
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String key : settings.getParamsKeys()) parameters.put(key, settings.getParam(key));
        parameters.computeIfPresent("threads", (key, value) -> Integer.toString(Worlds.threads(value)));
        String[] name = settings.getBenchmark().split("\\.", -1);
        Optional<Statistics> time = counter(run, "ballSteps").filter(unused -> settings.getMode() == Mode.AverageTime);
        double median = time.map(Score::median).orElse(Double.NaN);
        return new Score(
                name[name.length - 2],
                parameters,
                median * TimeUnit.NANOSECONDS.convert(1, settings.getTimeUnit()),
                time.map(all -> all.getMax() - all.getMin()).orElse(Double.NaN) / median,
                time.flatMap(unused -> counter(run, "gc.alloc.rate.norm"))
                        .map(bytes -> median(bytes) / Integer.parseInt(settings.getParam("balls")))
                        .orElse(Double.NaN),
                sum(run, "liveBytes") / sum(run, "liveBalls"),
                Math.sqrt(sum(run, "squaredErrors") / sum(run, "errorsTaken")));
    }

    private static Optional<Statistics> counter(RunResult run, String label) {
        Result<?> result = run.getSecondaryResults().get(label);
        return result == null ? Optional.empty() : Optional.of(result.getStatistics());
    }

    private static double sum(RunResult run, String label) {
        return counter(run, label).map(Statistics::getSum).orElse(Double.NaN);
    }

    private static double median(Statistics statistics) {
        return statistics.getPercentile(50);
    }

    /** Such as "balls=1000 packing=0.3". */
    String describe(String omittedKey) {
        return parameters.entrySet().stream()
                .filter(parameter -> !parameter.getKey().equals(omittedKey))
                .map(parameter -> parameter.getKey() + "=" + parameter.getValue())
                .collect(Collectors.joining(" "));
    }

    boolean has(String key, String value) {
        return value.equals(parameters.get(key));
    }
}
