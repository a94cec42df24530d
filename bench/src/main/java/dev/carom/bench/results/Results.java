package dev.carom.bench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.Json;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.TimeValue;

/** A run of benchmarks as JMH's own JSON, in which each entry has also been given the run's {@link Provenance}. */
public final class Results {
    private static final Map<String, Double> NANOS_PER_UNIT =
            Map.of("ns/op", 1.0, "us/op", 1e3, "ms/op", 1e6, "s/op", 1e9, "min/op", 6e10);

    private final List<?> entries;
    private final List<Score> scores = new ArrayList<>();
    private final Provenance provenance;

    private Results(List<?> entries) {
        if (entries.isEmpty()) throw new IllegalArgumentException("it lists no benchmark");
        this.entries = entries;
        for (Object entry : entries) scores.add(score(object(entry)));
        Map<String, Object> first = object(entries.get(0));
        provenance = new Provenance(
                text(first, "commit"), text(first, "machine"), text(first, "jdkVersion"), text(first, "date"));
    }

    public static Results of(Collection<RunResult> runs, Provenance provenance) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
                .writeOut(runs);
        List<Object> entries = JSON.std.listFrom(json.toByteArray());
        for (Object element : entries) {
            Map<String, Object> entry = object(element);
            entry.put("commit", provenance.commit());
            entry.put("machine", provenance.machine());
            entry.put("date", provenance.date());
            Map<String, Object> parameters = object(entry.getOrDefault("params", Map.of()));
            if (text(parameters, "threads").equals(Score.ALL_CORES)) {
                parameters.put("threads", "" + Runtime.getRuntime().availableProcessors());
            }
            Object noVectors = object(entry.get("secondaryMetrics")).get(Score.NO_VECTORS);
            if (noVectors != null
                    && iterations(noVectors).contains(1.0)
                    && text(parameters, "simd").equals("on")) {
                parameters.put("simd", Score.UNAVAILABLE);
            }
        }
        return new Results(entries);
    }

    /** The parser tells UTF-8 from UTF-16, with or without a byte-order mark. */
    public static Results read(Path path) throws IOException {
        if (Files.isDirectory(path)) throw Failure.badInput(path + " is a folder; name the files in it");
        try {
            return new Results(as(List.class, JSON.std.anyFrom(Files.readAllBytes(path))));
        } catch (NoSuchFileException e) {
            throw Failure.badInput(path + ": there is no such file");
        } catch (JacksonException | IllegalArgumentException e) {
            throw Failure.badInput(path + " is not the JSON that \"carom bench\" saves, or is damaged");
        }
    }

    public void write(Path path) throws IOException {
        WholeFile.write(path, out -> out.write(Json.pretty(entries).getBytes(UTF_8)));
    }

    public List<Score> scores() {
        return scores;
    }

    public Provenance provenance() {
        return provenance;
    }

    private static Score score(Map<String, Object> entry) {
        Map<String, String> parameters = new TreeMap<>();
        object(entry.getOrDefault("params", Map.of())).forEach((key, value) -> parameters.put(key, "" + value));
        Map<String, List<Double>> counters = new HashMap<>();
        object(entry.get("secondaryMetrics")).forEach((label, metric) -> counters.put(label, iterations(metric)));
        if (entry.containsKey("primaryMetric")) {
            counters.put(Score.TIME_PER_OPERATION, iterations(entry.get("primaryMetric")));
        }
        if (entry.get("measurementTime") instanceof String time) {
            counters.put(
                    Score.ITERATION, List.of((double) TimeValue.fromString(time).convertTo(TimeUnit.NANOSECONDS)));
        }
        if (!text(entry, "mode").equals("avgt"))
            counters.keySet().removeAll(List.of(Score.TIME, Score.TIME_PER_COLLISION));
        return new Score(Score.classOf(as(String.class, entry.get("benchmark"))), parameters, counters);
    }

    private static List<Double> iterations(@Nullable Object metric) {
        double unit = NANOS_PER_UNIT.getOrDefault(text(object(metric), "scoreUnit"), 1.0);
        List<Double> values = new ArrayList<>();
        for (Object fork : as(List.class, object(metric).getOrDefault("rawData", List.of()))) {
            for (Object value : as(List.class, fork)) {
                // JMH writes what is not finite as text.
                if (String.valueOf(value).matches("NaN|[+-]INF")) continue;
                values.add(unit * as(Number.class, value).doubleValue());
            }
        }
        return values;
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    private static Map<String, Object> object(@Nullable Object value) {
        return as(Map.class, value);
    }

    private static <T> T as(Class<T> type, @Nullable Object value) {
        if (!type.isInstance(value)) throw new IllegalArgumentException(value + " is no " + type.getSimpleName());
        return type.cast(value);
    }

    private static String text(Map<String, Object> object, String key) {
        return String.valueOf(object.getOrDefault(key, Provenance.UNKNOWN));
    }
}
