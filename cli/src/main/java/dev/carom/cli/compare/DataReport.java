package dev.carom.cli.compare;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.cli.io.Json;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results for programs: an entry for each strategy and size, fastest first within a size. */
final class DataReport {
    private record Metric(String key, BiFunction<TrialMetrics, Ranking, Object> value) {}

    private static final List<Metric> METRICS = List.of(
            new Metric("ns_per_ball_step", (metrics, ranking) -> metrics.nsPerBallStep()),
            new Metric("spread", (metrics, ranking) -> metrics.spread()),
            new Metric("build_ns_per_ball_step", (metrics, ranking) -> metrics.buildNsPerBallStep()),
            new Metric("search_ns_per_ball_step", (metrics, ranking) -> metrics.searchNsPerBallStep()),
            new Metric("tested_per_found", (metrics, ranking) -> metrics.testedPerFound()),
            new Metric("bytes_per_ball", (metrics, ranking) -> metrics.bytesPerBall()),
            new Metric("hash", (metrics, ranking) -> metrics.hash()),
            new Metric("agrees", (metrics, ranking) -> ranking.agrees(metrics)),
            new Metric("collisions", (metrics, ranking) -> metrics.collisions()),
            new Metric("rounds", (metrics, ranking) -> metrics.rounds()),
            new Metric("threads", (metrics, ranking) -> metrics.threads()),
            new Metric("simd", (metrics, ranking) -> metrics.simd()),
            new Metric("in_use", (metrics, ranking) -> metrics.inUse()));
    private static final List<String> MODE_COLUMNS = Stream.concat(
                    METRICS.stream().map(Metric::key), Stream.of("skipped", "failed"))
            .toList();
    private static final String ALONE = "alone";

    /** What a spreadsheet would take for a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");

    private DataReport() {}

    static String json(List<Ranking> sizes) throws IOException {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("results", entries(sizes));
        report.put("java", Runtime.version().toString());
        return Json.pretty(report);
    }

    static void writeCsv(List<Ranking> sizes, Path file) throws IOException {
        List<String> columns = new ArrayList<>(List.of("broadphase", "balls", "steps"));
        columns.addAll(MODE_COLUMNS);
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(
                    Stream.concat(columns.stream(), MODE_COLUMNS.stream().map(key -> ALONE + "_" + key))
                            .toList());
            for (Map<String, Object> entry : entries(sizes)) {
                Stream<Object> alone =
                        MODE_COLUMNS.stream().map(((Map<?, ?>) entry.getOrDefault(ALONE, Map.of()))::get);
                csv.writeRecord(Stream.concat(columns.stream().map(entry::get), alone)
                        .map(DataReport::cell)
                        .toList());
            }
        }
        WholeFile.write(file, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static String cell(@Nullable Object value) {
        if (value == null || (value instanceof Double number && !Double.isFinite(number))) return "";
        return value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value.toString();
    }

    private static List<Map<String, Object>> entries(List<Ranking> sizes) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Ranking ranking : sizes) {
            for (TrialResult result : ranking.ranked(TilingMode.TILED)) {
                Map<String, Object> entry = new LinkedHashMap<>();
                entry.put("broadphase", result.broadphase());
                entry.put("balls", ranking.balls());
                entry.put("steps", result.trial().plan().steps());
                entry.putAll(fields(result.tiled(), ranking));
                entry.put(ALONE, fields(result.alone(), ranking));
                entries.add(entry);
            }
        }
        return entries;
    }

    private static Map<String, Object> fields(TrialOutcome outcome, Ranking ranking) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (outcome.skipped() != null) fields.put("skipped", outcome.skipped());
        if (outcome.failed() != null) fields.put("failed", outcome.failed());
        TrialMetrics metrics = outcome.metrics();
        if (metrics == null) return fields;
        for (Metric metric : METRICS) fields.put(metric.key(), metric.value().apply(metrics, ranking));
        return fields;
    }
}
