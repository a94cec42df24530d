package dev.carom.cli.compare;

import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.io.Json;
import dev.carom.scenes.internal.io.CsvLog;
import dev.carom.scenes.internal.text.TextEscapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The results for programs: an entry for each strategy and size, fastest first within a size. */
final class DataReport {
    private record Metric(String key, BiFunction<TrialMetrics, TrialResult, Object> value) {}

    private static final List<Metric> METRICS = List.of(
            new Metric("ns_per_ball_step", (metrics, result) -> metrics.nsPerBallStep()),
            new Metric("spread", (metrics, result) -> metrics.spread()),
            new Metric("build_ns_per_ball_step", (metrics, result) -> metrics.buildNsPerBallStep()),
            new Metric("search_ns_per_ball_step", (metrics, result) -> metrics.searchNsPerBallStep()),
            new Metric("tested_per_found", (metrics, result) -> metrics.testedPerFound()),
            new Metric("bytes_per_ball", (metrics, result) -> metrics.bytesPerBall()),
            new Metric("hash", (metrics, result) -> metrics.hash()),
            new Metric("agrees", (metrics, result) -> result.agrees()),
            new Metric("collisions", (metrics, result) -> metrics.collisions()),
            new Metric("rounds", (metrics, result) -> metrics.rounds()),
            new Metric("threads", (metrics, result) -> metrics.threads()),
            new Metric("simd", (metrics, result) -> metrics.simd()),
            new Metric("in_use", (metrics, result) -> metrics.inUse()),
            new Metric("steady", (metrics, result) -> metrics.steady()),
            new Metric("dynamic_grid", (metrics, result) -> metrics.hasDynamicGrid()));

    private DataReport() {}

    static String json(Collection<Ranking> sizes) throws IOException {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("results", entries(sizes));
        report.put("java", Runtime.version().toString());
        return Json.pretty(report);
    }

    static void writeCsv(Collection<Ranking> sizes, Path file) throws IOException {
        List<String> keys = new ArrayList<>(METRICS.stream().map(Metric::key).toList());
        keys.addAll(List.of("skipped", "failed"));
        List<String> columns = new ArrayList<>(List.of("broadphase", "balls", "steps"));
        columns.addAll(keys);
        for (String key : keys) columns.add("alone_" + key);
        List<List<Object>> rows = new ArrayList<>();
        for (Map<String, Object> entry : entries(sizes)) {
            ((Map<?, ?>) entry.getOrDefault("alone", Map.of())).forEach((key, it) -> entry.put("alone_" + key, it));
            entry.replaceAll((key, value) -> value instanceof String text ? TextEscapes.forCsv(text) : value);
            rows.add(columns.stream().map(key -> entry.getOrDefault(key, "")).toList());
        }
        CsvLog.write(file, columns, rows);
    }

    private static List<Map<String, Object>> entries(Collection<Ranking> sizes) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Ranking ranking : sizes) {
            for (TrialResult result : ranking.ranked(TilingMode.TILED)) {
                Map<String, Object> entry = new LinkedHashMap<>();
                entry.put("broadphase", result.broadphase());
                entry.put("balls", ranking.balls());
                entry.put("steps", result.trial().plan().steps());
                entry.putAll(fields(result));
                for (TrialResult other : ranking.results()) {
                    if (other.isOf(result.broadphase(), TilingMode.ALONE)) entry.put("alone", fields(other));
                }
                entries.add(entry);
            }
        }
        return entries;
    }

    private static Map<String, Object> fields(TrialResult result) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (result.skipped() != null) fields.put("skipped", result.skipped());
        if (result.failed() != null) fields.put("failed", result.failed());
        TrialMetrics metrics = result.metrics();
        if (metrics == null) return fields;
        for (Metric metric : METRICS) fields.put(metric.key(), metric.value().apply(metrics, result));
        return fields;
    }
}
