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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results for programs: an entry for each strategy and size, fastest first within a size. */
final class DataReport {
    private static final List<String> TRIAL_COLUMNS = List.of("broadphase", "balls", "steps");
    private static final List<String> MODE_COLUMNS = List.of(
            "ns_per_ball_step",
            "spread",
            "build_ns_per_ball_step",
            "search_ns_per_ball_step",
            "tested_per_found",
            "bytes_per_ball",
            "hash",
            "agrees",
            "collisions",
            "rounds",
            "threads",
            "simd",
            "in_use",
            "skipped",
            "failed");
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
        List<String> columns = new ArrayList<>(TRIAL_COLUMNS);
        columns.addAll(MODE_COLUMNS);
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(Stream.concat(columns.stream(), MODE_COLUMNS.stream().map(key -> ALONE + "_" + key))
                    .toList());
            for (Map<String, Object> entry : entries(sizes)) {
                Stream<Object> alone = MODE_COLUMNS.stream().map(((Map<?, ?>) entry.getOrDefault(ALONE, Map.of()))::get);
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
                entry.put("broadphase", result.trial().broadphase());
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
        fields.put("ns_per_ball_step", metrics.nsPerBallStep());
        fields.put("spread", metrics.spread());
        fields.put("build_ns_per_ball_step", metrics.buildNsPerBallStep());
        fields.put("search_ns_per_ball_step", metrics.searchNsPerBallStep());
        fields.put("tested_per_found", metrics.testedPerFound());
        fields.put("bytes_per_ball", metrics.bytesPerBall());
        fields.put("hash", metrics.hash());
        fields.put("agrees", ranking.agrees(metrics));
        fields.put("collisions", metrics.collisions());
        fields.put("rounds", metrics.rounds());
        fields.put("threads", metrics.threads());
        fields.put("simd", metrics.simd());
        fields.put("in_use", metrics.inUse());
        return fields;
    }
}
