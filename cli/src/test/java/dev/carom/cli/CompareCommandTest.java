package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
    private static final Path EXAMPLE = Path.of("..", "examples", "broadphase");
    static final String SERVICES = "META-INF/services/" + Broadphase.class.getName();
    private static final String BRIEFLY = "compare --seconds 0 --warmup 1 --steps 9 ";

    @TempDir
    Path folder;

    /** Proposes no pairs, under a name that a spreadsheet would run. */
    public static class Blind implements Broadphase, Broadphase.Index {
        @Override
        public String name() {
            return "=blind";
        }

        @Override
        public Index newIndex() {
            return this;
        }

        @Override
        public void build(Paths paths) {}

        @Override
        public void pairs(PairBuffer out) {}

        @Override
        public void near(float minX, float minY, float maxX, float maxY, IntList out) {}
    }

    public static final class Throwing extends Blind {
        @Override
        public String name() {
            System.out.println("chatter");
            return "throwing";
        }

        @Override
        public void build(Paths paths) {
            throw new IllegalStateException("not written yet");
        }
    }

    public static final class Stuck extends Blind {
        @Override
        public String name() {
            return "stuck";
        }

        @Override
        public void build(Paths paths) {
            System.err.println("stuck for good");
            while (true) LockSupport.park();
        }
    }

    private Invocation withStrategies(String line, Object... more) throws IOException, InterruptedException {
        return Invocation.forked(folder, List.of(), line, more);
    }

    private void offer(List<String> classes) throws IOException {
        Files.createDirectories(folder.resolve(SERVICES).getParent());
        Files.write(folder.resolve(SERVICES), classes);
    }

    private static List<JsonValue> results(Invocation compare) {
        return compare.json().get("results").asList();
    }

    private static List<NamedCsvRecord> rows(Path csv) throws IOException {
        try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(csv)) {
            return reader.stream().toList();
        }
    }

    @Test
    void aFileThatTheSceneReadsIsNotOverwritten() throws IOException {
        Path table = Files.writeString(folder.resolve("start.csv"), "x,y\n0,0\n");
        Path scene = Files.writeString(folder.resolve("scene.yaml"), "fill: [{file: start.csv}]");
        Invocation.carom(BRIEFLY, scene, "--out", table).assertRefused(2, "a file that the scene reads");
        assertEquals("x,y\n0,0\n", Files.readString(table));
    }

    @Test
    void aSweepHasTheHashOfRunAtEachSizeAndWritesItsFiles() throws IOException {
        Path csv = folder.resolve("sweep.csv");
        Path plot = folder.resolve("sweep.png");
        List<JsonValue> results =
                results(carom(BRIEFLY + "--json --balls 1k,100 --broadphase brute --out", csv, "--plot", plot)
                        .succeeded());
        List<NamedCsvRecord> rows = rows(csv);
        assertEquals(
                List.of("100", "1000"),
                rows.stream().map(row -> row.getField("balls")).toList());
        for (int i = 0; i < rows.size(); i++) {
            JsonValue result = results.get(i);
            JsonValue hash = carom(
                            "run --json --steps 10 --balls", result.get("balls").asInt())
                    .json()
                    .get("hash");
            assertEquals(hash, result.get("hash"));
            assertEquals(hash.asString(), rows.get(i).getField("alone_hash"));
            assertEquals("1", rows.get(i).getField("alone_threads"));
            assertTrue(result.get("tested_per_found").asDouble() > 1);
        }
        // Six doubles are the least that a ball can take.
        assertTrue(results.get(1).get("bytes_per_ball").asDouble() > 6 * Double.BYTES);
        BufferedImage image = ImageIO.read(plot.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertTrue(Arrays.stream(pixels).distinct().count() > 10);
    }

    @Test
    void theWorkedExampleCompilesRunsAndAgrees() throws IOException, InterruptedException {
        String source = EXAMPLE.resolve("SortByX.java").toString();
        String classPath = System.getProperty("java.class.path");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", classPath, "-d", folder.toString(), source));
        offer(Files.readAllLines(EXAMPLE.resolve(SERVICES)));

        String run = "run --json --balls 1k --steps 30 --set bounds.edges=periodic";
        JsonValue own =
                withStrategies(run + " --broadphase sort-by-x").succeeded().json();
        assertEquals("sort-by-x", own.get("broadphase").asString());
        assertEquals(carom(run).json().get("hash"), own.get("hash"));

        String table = withStrategies(BRIEFLY + "--balls 300 --broadphase sort-by-x,grid")
                .succeeded()
                .out();
        assertTrue(table.contains("sort-by-x") && table.contains("All hashes agree, after"), table);
    }

    @Test
    void strategiesThatDropPairsOrThrowAreNamedAndExitWithOne() throws IOException, InterruptedException {
        offer(Stream.of(Blind.class, Throwing.class).map(Class::getName).toList());
        Path csv = folder.resolve("race.csv");
        Invocation compare =
                withStrategies(BRIEFLY + "--json --balls 300 --broadphase =blind,throwing,grid --out", csv);
        assertEquals(1, compare.status(), compare.err());
        assertTrue(compare.err().contains("hashes differ at 300 balls: =blind"), compare.err());
        for (JsonValue result : results(compare)) {
            switch (result.get("broadphase").asString()) {
                case "grid" ->
                    assertTrue(result.get("agrees").asBoolean()
                            && result.get("dynamic_grid").asBoolean());
                case "=blind" ->
                    assertFalse(result.get("agrees").asBoolean()
                            || result.get("dynamic_grid").asBoolean());
                default -> assertTrue(result.get("failed").asString().contains("not written yet"));
            }
        }
        assertEquals(
                List.of("'=blind", "grid", "throwing"),
                rows(csv).stream()
                        .map(row -> row.getField("broadphase"))
                        .sorted()
                        .toList());
    }

    @Test
    void aStrategyAloneIsStillCheckedAgainstABuiltInOne() throws IOException, InterruptedException {
        offer(List.of(Blind.class.getName()));
        Invocation compare = withStrategies(BRIEFLY + "--balls 300 --broadphase =blind");
        assertEquals(1, compare.status(), compare.err());
        assertTrue(compare.out().strip().endsWith("Hashes differ."), compare.out());
    }

    @Test
    void aHopelessStrategyIsSkippedAndNotTriedOnMoreBalls() throws IOException, InterruptedException {
        offer(List.of(Stuck.class.getName()));
        List<JsonValue> results =
                results(withStrategies(BRIEFLY + "--json --balls 100,200 --broadphase stuck --budget 0.1")
                        .succeeded());
        assertTrue(results.get(0).get("skipped").asString().contains("over 0.1 s"));
        assertTrue(results.get(1).get("skipped").asString().contains("already at 100 balls"));
        assertFalse(results.get(1).has("ns_per_ball_step"));
    }
}
