package dev.carom.bench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.carom.cli.io.Failure;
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
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** A run of benchmarks as JMH's own JSON, in which each entry has also been given the run's {@link Origin}. */
public final class Results {
    private static final Map<String, Double> NANOS_IN =
            Map.of("ns/op", 1.0, "us/op", 1e3, "ms/op", 1e6, "s/op", 1e9, "min/op", 6e10);

    private final JsonArray entries;
    private final List<Score> scores = new ArrayList<>();
    private final Origin origin;

    private Results(JsonArray entries) {
        if (entries.isEmpty()) throw new JsonParseException("it lists no benchmark");
        this.entries = entries;
        for (JsonElement entry : entries) scores.add(score(entry.getAsJsonObject()));
        JsonObject first = entries.get(0).getAsJsonObject();
        origin = new Origin(
                text(first, "commit"), text(first, "machine"), text(first, "jdkVersion"), text(first, "date"));
    }

    public static Results of(Collection<RunResult> runs, Origin origin) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
                .writeOut(runs);
        JsonArray entries = JsonParser.parseString(json.toString(UTF_8)).getAsJsonArray();
        for (JsonElement element : entries) {
            JsonObject entry = element.getAsJsonObject();
            entry.addProperty("commit", origin.commit());
            entry.addProperty("machine", origin.machine());
            entry.addProperty("date", origin.date());
            JsonObject parameters = entry.getAsJsonObject("params");
            if (parameters != null && text(parameters, "threads").equals(Score.ALL_CORES)) {
                parameters.addProperty("threads", "" + Runtime.getRuntime().availableProcessors());
            }
        }
        return new Results(entries);
    }

    public static Results read(Path path) throws IOException {
        try {
            return new Results(JsonParser.parseString(textOf(path)).getAsJsonArray());
        } catch (NoSuchFileException e) {
            throw Failure.badInput(path + ": there is no such file");
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            throw Failure.badInput(path + " is not the JSON that \"carom bench\" saves, or is damaged");
        }
    }

    private static String textOf(Path path) throws IOException {
        if (Files.isDirectory(path)) throw Failure.badInput(path + " is a folder; name the files in it");
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(path))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return new String(in.readAllBytes(), in.hasBOM() ? in.getBOMCharsetName() : UTF_8.name());
        }
    }

    public void write(Path path) throws IOException {
        Files.writeString(
                path,
                new GsonBuilder()
                                .setPrettyPrinting()
                                .disableHtmlEscaping()
                                .create()
                                .toJson(entries) + "\n");
    }

    public List<Score> scores() {
        return scores;
    }

    public Origin origin() {
        return origin;
    }

    private static Score score(JsonObject entry) {
        Map<String, String> parameters = new TreeMap<>();
        if (entry.has("params")) {
            member(entry, "params").getAsJsonObject().asMap().forEach((key, value) -> {
                parameters.put(key, value.getAsString());
            });
        }
        Map<String, List<Double>> counters = new HashMap<>();
        member(entry, "secondaryMetrics").getAsJsonObject().asMap().forEach((label, metric) -> {
            counters.put(label, iterations(metric.getAsJsonObject()));
        });
        if (entry.has("primaryMetric")) {
            counters.put(
                    Score.TIME_AN_OPERATION,
                    iterations(entry.get("primaryMetric").getAsJsonObject()));
        }
        if (!text(entry, "mode").equals("avgt"))
            counters.keySet().removeAll(List.of(Score.TIME, Score.TIME_A_COLLISION));
        return new Score(Score.classOf(member(entry, "benchmark").getAsString()), parameters, counters);
    }

    private static List<Double> iterations(JsonObject metric) {
        double unit = NANOS_IN.getOrDefault(text(metric, "scoreUnit"), 1.0);
        List<Double> values = new ArrayList<>();
        if (!metric.has("rawData")) return values;
        for (JsonElement fork : metric.get("rawData").getAsJsonArray()) {
            for (JsonElement value : fork.getAsJsonArray()) {
                // JMH writes what is not finite as text.
                if (!value.getAsString().matches("NaN|[+-]INF")) values.add(unit * value.getAsDouble());
            }
        }
        return values;
    }

    private static JsonElement member(JsonObject object, String key) {
        if (!object.has(key)) throw new JsonParseException("an entry has no " + key);
        return object.get(key);
    }

    private static String text(JsonObject object, String key) {
        return object.has(key) ? object.get(key).getAsString() : Origin.UNKNOWN;
    }
}
