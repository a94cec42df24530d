package dev.carom.bench.results;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.cli.io.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
    @TempDir
    Path folder;

    private static String entry(String machine, int balls, String unit, String iterations) {
        return """
                {"benchmark": "dev.carom.bench.GasStep.step", "mode": "avgt", "jdkVersion": "17", "commit": "abc",
                 "machine": "%s", "params": {"threads": "2", "balls": "%d"},
                 "secondaryMetrics": {"ballSteps": {"scoreUnit": "%s", "rawData": [%s]}}}
                """.formatted(machine, balls, unit, iterations);
    }

    private Results read(String... entries) throws IOException {
        return Results.read(Files.writeString(folder.resolve("r.json"), "[" + String.join(",", entries) + "]"));
    }

    private String verdict(String before, String after) throws IOException {
        return Comparison.of(read(entry("m", 10, "ns/op", before)), read(entry("m", 10, "ns/op", after)), 1.05)
                .changes()
                .get(0)
                .verdict();
    }

    @Test
    void timesAreInNanosecondsOverAllForks() throws IOException {
        Score score = read(entry("m", 10, "us/op", "[0.25, \"NaN\"], [0.5, 1]"))
                .scores()
                .get(0);
        assertEquals("GasStep balls=10 threads=2", score.name());
        assertEquals(500, score.nanos());
        assertEquals(0.75, score.times().spread());
    }

    @Test
    void bytesAreForABallStepHoweverLongAnOperationIs() throws IOException {
        String nineHundredSteps = entry("m", 10, "ns/op", "[4]").replace("\"secondaryMetrics\": {", """
            "primaryMetric": {"scoreUnit": "us/op", "rawData": [[36]]},
            "secondaryMetrics": {"gc.alloc.rate.norm": {"scoreUnit": "B/op", "rawData": [[18000]]},""");
        assertEquals(2, read(nineHundredSteps).scores().get(0).allocatedBytes());
    }

    @Test
    void aHistorySaysIfItsMachinesDiffer() throws IOException {
        Results here = read(entry("m", 10, "ns/op", "[4]"));
        assertEquals("m", new Plot(List.of(here, here), name -> true).title());
        Results there = read(entry("other", 10, "ns/op", "[4]"));
        assertTrue(new Plot(List.of(here, there), name -> true).title().contains("2 different machines"));
    }

    @Test
    void aFileIsReadHoweverItWasSaved() throws IOException {
        String text = "\uFEFF[" + entry("Gerät", 10, "ns/op", "[7]").replace("\n", "\r\n") + "]";
        for (byte[] bytes : List.of(text.getBytes(UTF_8), text.getBytes(UTF_16LE))) {
            Results results = Results.read(Files.write(folder.resolve("r.json"), bytes));
            assertEquals("Gerät", results.provenance().machine());
            assertEquals(7, results.scores().get(0).nanos());
        }
    }

    @Test
    void whatIsNoResultIsRefusedByName() {
        for (String text : List.of("", "{}", "1", "null", "{\"benchmark\": []}", entry("m", 1, "ns/op", "["))) {
            Failure refusal = assertThrows(Failure.class, () -> read(text), text);
            assertTrue(refusal.getMessage().contains("r.json is not the JSON"), refusal.getMessage());
        }
    }

    @Test
    void onlyAChangeBeyondTheNoiseIsFlagged() throws IOException {
        String steady = "[100, 101, 99, 100, 100]";
        assertEquals("SLOWER", verdict(steady, "[120, 121, 119, 120, 120]"));
        assertEquals("FASTER", verdict(steady, "[80, 81, 79, 80, 80]"));
        assertEquals("SLOWER", verdict(steady, "[200, 201, 199, 200, 400]"));
        assertEquals("unsure", verdict(steady, "[120, 90, 160, 110, 130]"));
        assertEquals("unsure", verdict(steady, "[106, 106, 106, 106, 106]"));
        assertEquals("unsteady", verdict(steady, "[2500, 1400, 820, 400, 200]"));
        assertEquals("unsure", verdict("[40, 40], [41, 41], [44, 44]", "[43, 43], [45, 45], [47, 47]"));
        assertEquals("noise", verdict(steady, "[104, 104.1, 103.9, 104, 104]"));
        assertEquals("too few", verdict(steady, "[200, 200, 200]"));
    }

    @Test
    void levelTimesAreUnsteadyWhileTheCompilerIsBusy() throws IOException {
        String level = entry("m", 10, "ns/op", "[9, 9, 9, 9]").replace("\"secondaryMetrics\": {", """
            "measurementTime": "500 ms",
            "secondaryMetrics": {"compiler.time.profiled": {"scoreUnit": "ms", "rawData": [[BUSY, BUSY, BUSY, 0]]},""");
        assertFalse(read(level.replace("BUSY", "300")).scores().get(0).times().isSteady());
        assertTrue(read(level.replace("BUSY", "30")).scores().get(0).times().isSteady());
    }

    @Test
    void aComparisonSaysWhatItCouldNotCompare() throws IOException {
        Results before = read(entry("m", 10, "ns/op", "[4, 4, 4, 4]"), entry("m", 20, "ns/op", "[4]"));
        String text = Comparison.of(before, read(entry("other", 10, "ns/op", "[5, 5, 5, 5]")), 1.05)
                .text();
        assertTrue(text.contains("1.250") && text.contains("1 that ran only before"), text);
        assertTrue(text.contains("The machines differ"), text);
        assertFalse(Comparison.of(before, before, 1.05).text().contains("The machines differ"));
        Results apart = read(entry("m", 30, "ns/op", "[4]"));
        assertThrows(IllegalArgumentException.class, () -> Comparison.of(before, apart, 1.05));
    }

    @Test
    void oneRunIsPlottedByBallsAndSeveralInTurn() throws IOException {
        Results first = read(entry("m", 10, "ns/op", "[4]"), entry("m", 100, "ns/op", "[6]"));
        Results second = read(entry("m", 100, "ns/op", "[5]"));
        assertEquals(
                Map.of("GasStep threads=2", Map.of(10.0, 4.0, 100.0, 6.0)),
                new Plot(List.of(first), name -> true).lines);
        assertEquals(
                Map.of("GasStep balls=100 threads=2", Map.of(0.0, 6.0, 1.0, 5.0)),
                new Plot(List.of(first, second), name -> name.contains("=100")).lines);
    }
}
