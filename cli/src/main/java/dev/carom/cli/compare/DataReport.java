package dev.carom.cli.compare;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.carom.cli.io.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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

    static String json(List<Ranking> sizes) {
        JsonObject report = new JsonObject();
        report.add("results", entries(sizes));
        report.addProperty("java", Runtime.version().toString());
        return Json.pretty(report) + "\n";
    }

    static void writeCsv(List<Ranking> sizes, Path path) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(path)) {
            List<String> header = new ArrayList<>(TRIAL_COLUMNS);
            header.addAll(MODE_COLUMNS);
            MODE_COLUMNS.forEach(column -> header.add(ALONE + "_" + column));
            csv.writeRecord(header);
            for (JsonElement element : entries(sizes)) {
                JsonObject entry = element.getAsJsonObject();
                List<String> row = new ArrayList<>();
                TRIAL_COLUMNS.forEach(column -> row.add(cell(entry.get(column))));
                MODE_COLUMNS.forEach(column -> row.add(cell(entry.get(column))));
                MODE_COLUMNS.forEach(
                        column -> row.add(cell(entry.getAsJsonObject(ALONE).get(column))));
                csv.writeRecord(row);
            }
        }
    }

    private static String cell(@Nullable JsonElement value) {
        if (value == null || value.isJsonNull()) return "";
        String text = value.getAsString();
        return value.getAsJsonPrimitive().isString() && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    private static JsonArray entries(List<Ranking> sizes) {
        JsonArray entries = new JsonArray();
        for (Ranking ranking : sizes) {
            for (TrialResult result : ranking.ranked(TilingMode.TILED)) {
                JsonObject entry = new JsonObject();
                entry.addProperty("broadphase", result.trial().broadphase());
                entry.addProperty("balls", ranking.balls());
                entry.addProperty("steps", result.trial().plan().steps());
                entry.asMap().putAll(fields(result.tiled(), ranking).asMap());
                entry.add(ALONE, fields(result.alone(), ranking));
                entries.add(entry);
            }
        }
        return entries;
    }

    private static JsonObject fields(TrialOutcome outcome, Ranking ranking) {
        TrialMetrics metrics = outcome.metrics();
        JsonObject fields = metrics == null ? new JsonObject() : Json.tree(metrics);
        if (metrics != null) fields.addProperty("agrees", ranking.agrees(metrics));
        if (outcome.skipped() != null) fields.addProperty("skipped", outcome.skipped());
        if (outcome.failed() != null) fields.addProperty("failed", outcome.failed());
        return fields;
    }
}
