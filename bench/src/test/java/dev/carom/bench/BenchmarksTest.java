package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.World;
import dev.carom.bench.results.Provenance;
import dev.carom.bench.results.Results;
import dev.carom.bench.results.Score;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.Options;

class BenchmarksTest {
    private static final String ONCE = "-f 0 -wi 0 -i 1 -r 5ms -v SILENT ";

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private Path saved() {
        return folder.resolve("result.json");
    }

    private int bench(String arguments) {
        if (arguments.contains("-v SILENT")) arguments += " -rf json -rff " + saved();
        PrintStream stream = new PrintStream(output, true, UTF_8);
        return BenchMain.execute(stream, stream, arguments.split(" ", -1));
    }

    @Test
    void everyBenchmarkRunsAndReachesTheSummaryTable() throws IOException {
        int status = bench(ONCE + "-p balls=300 -p packing=0.3 -p threads=2 -p broadphase=auto");
        String table = output.toString(UTF_8);
        assertEquals(0, status, table);
        for (String expected : List.of(
                "GasStep balls=300",
                "JBox2dStep balls=300",
                "PileStep balls=300 threads=2",
                "PileLanding balls=300",
                "PourStep balls=300 stream=on",
                "JellyStep balls=300 phase=landing",
                "OrbitRun scene=comet",
                "BoxesInGas balls=300 boxes=fixed side=1",
                "BoxHeap balls=300",
                "JBox2dPileStep balls=300",
                "Settled pile: times as fast as JBox2D",
                "scene=gas",
                "scene=clusters",
                "scene=sizes",
                "scene=channel",
                "method=tree",
                "force error",
                "ns a collision",
                "Floor balls=300",
                "DriftingGas balls=300 drift=1000",
                "FallingGas balls=300 phase=landing",
                "BulletStep balls=300",
                "% serial",
                "job=twenty-steps",
                "phase=impacts",
                "phase=solve",
                "Live heap",
                "as fast as JBox2D")) {
            assertTrue(table.contains(expected), expected + " is missing from " + table);
        }
    }

    @Test
    void theForceErrorIsThatOfTheMethod() throws IOException {
        assertEquals(0, bench(ONCE + "AttractionSum -p balls=2000"));
        for (Score score : Results.read(saved()).scores()) {
            double expected = score.has("method", "tree") ? 0.002 : 0;
            assertEquals(expected, score.forceError(), 0.9 * expected + 1e-12, score.name());
        }
    }

    @Test
    void theMatrixHoldsEveryStrategy() throws NoSuchFieldException {
        Param strategies = BroadphaseStep.class.getField("broadphase").getAnnotation(Param.class);
        assertEquals(World.broadphases(), List.of(strategies.value()));
    }

    @Test
    void aSceneThatLosesBallsIsRewoundWithThemAll() throws IOException {
        BroadphaseStep row = new BroadphaseStep();
        row.scene = "" + Files.writeString(folder.resolve("mine.yaml"), """
                bounds: {max: [60, 60]}
                fill: [{name: a, count: 10, radius: 1}, {name: b, count: 10, radius: 1}]
                events: [{time: 0.1, remove: b}]
                """);
        row.balls = 20;
        row.broadphase = "grid";
        row.threads = "1";
        row.setUp();
        row.advance(50);
        assertEquals(10, row.world.count());
        row.rewindIfDue();
        assertEquals(20, row.world.count());
        row.close();
    }

    @Test
    void badUsageExitsWithTwo() {
        assertEquals(2, bench("-v SILENT NoSuchBenchmark"));
        for (String bad : List.of(
                "-f many",
                "Floor -p ball=10",
                "Floor -p=ball=10",
                "Floor -p balls=few",
                "GasStep -p broadphase=tree",
                "--against",
                "--against HEAD --threshold -1",
                "--against HEAD NoSuchBenchmark",
                "--against HEAD GasStep -p broadphase=tree",
                "--against HEAD Floor -rff x.json",
                "--against HEAD Floor -f 0",
                "--against no-such-commit",
                "Floor -rff results.csv",
                "peers --balls 0",
                "peers lake",
                "compare a.json",
                "compare a.json b.json",
                "plot a --out a.json")) {
            assertEquals(2, bench(bad), bad);
        }
    }

    @Test
    void optionsWithoutANameApplyToTheDefaultRow() throws CommandLineOptionException {
        Options options = AgainstCommand.withDefaultRow(List.of("-f", "4", "-p=balls=1k"));
        assertEquals(List.of("GasStep"), options.getIncludes());
        assertEquals(List.of("1000"), List.copyOf(options.getParameter("balls").get()));
        assertEquals(List.of("0.3"), List.copyOf(options.getParameter("packing").get()));
        assertFalse(AgainstCommand.withDefaultRow(List.of("GasStep"))
                .getParameter("balls")
                .hasValue());
    }

    @Test
    void aParameterThatABenchmarkRefusesIsBadInput() throws IOException {
        assertEquals(2, bench(ONCE + "GasStep -p balls=100 -p packing=0.3 -p threads=1 -p simd=maybe"));
        assertEquals(
                "carom: simd must be on or off, but is maybe",
                output.toString(UTF_8).strip());
        assertFalse(Files.exists(saved()));
    }

    @Test
    void aCaseThatFailsKeepsThoseBeforeIt() throws IOException {
        assertEquals(2, bench(ONCE + "GasStep -p balls=100 -p packing=0.3 -p threads=1 -p simd=off,maybe"));
        assertEquals(
                List.of("GasStep balls=100 packing=0.3 simd=off threads=1"),
                Results.read(saved()).scores().stream().map(Score::name).toList());
    }

    @Test
    void aRunIsSavedWithItsMachineAndCanBeComparedAndPlotted() throws IOException {
        assertEquals(0, bench(ONCE + "Floor -p balls=100,1k"));
        Results results = Results.read(saved());
        assertEquals(Provenance.current().machine(), results.provenance().machine());
        assertEquals(Provenance.current().commit(), results.provenance().commit());
        assertEquals(
                List.of("Floor balls=100", "Floor balls=1000"),
                results.scores().stream().map(Score::name).toList());
        assertEquals(0, bench("compare " + saved() + " " + saved()));
        assertTrue(
                output.toString(UTF_8).matches("(?s).* - +- +too few +Floor balls=1000.*undecided: 2.*"),
                output.toString(UTF_8));
        for (String files : List.of("" + saved(), saved() + " " + saved())) {
            Path picture = folder.resolve(files.length() + ".png");
            assertEquals(0, bench("plot " + files + " --out " + picture), output.toString(UTF_8));
            assertTrue(ImageIO.read(picture.toFile()).getWidth() > 1000);
        }
        String plot = "plot " + saved() + " --out " + folder.resolve("only.png") + " --only balls=";
        assertEquals(0, bench(plot + "100"));
        assertEquals(2, bench(plot + "10"));
    }

    /** The tests' JVM has only the quick compiler, and so no vector path. */
    @Test
    void aRowSaysWhetherItsForkHadVectors() throws IOException {
        String row = "GasStep -p balls=100 -p packing=0.3 -p threads=1 -p simd=on";
        assertEquals(0, bench(ONCE + row));
        assertTrue(Results.read(saved()).scores().get(0).has("simd", "unavailable"));
        assertEquals(0, bench(ONCE.replace("-f 0", "-f 1") + row + " -jvmArgs -Xmx200m -jvmArgsAppend -Xss2m"));
        assertTrue(Results.read(saved()).scores().get(0).has("simd", "on"));
    }

    @Test
    void theSavedFileKeepsForksApartEvenIfALaterCaseFails() throws IOException {
        for (String simd : List.of("off", "off,maybe")) {
            Files.deleteIfExists(saved());
            bench("-f 2 -wi 0 -i 3 -r 1ms -v SILENT GasStep -p balls=100 -p packing=0.3 -p threads=1 -p simd=" + simd);
            Map<?, ?> entry = (Map<?, ?>) JSON.std.listFrom(saved().toFile()).get(0);
            List<?> forks = (List<?>) ((Map<?, ?>) entry.get("primaryMetric")).get("rawData");
            assertEquals(
                    List.of(3, 3),
                    forks.stream().map(fork -> ((List<?>) fork).size()).toList());
        }
    }

    @Test
    void aDenseGasHasSettledBeforeItIsTimed() {
        for (String packing : List.of("0.6", "0.7")) {
            GasStep gas = new GasStep();
            gas.balls = 3000;
            gas.packing = packing;
            gas.threads = "1";
            gas.simd = "off";
            gas.setUp();
            long first = collisionsIn(gas, 40);
            gas.advance(300);
            assertEquals(1, (double) first / collisionsIn(gas, 40), 0.03, packing);
            gas.close();
        }
    }

    private static long collisionsIn(GasStep gas, int steps) {
        long before = gas.world.collisions();
        gas.advance(steps);
        return gas.world.collisions() - before;
    }

    @Test
    void aRowThatIsSurelySlowerThanTheThresholdExitsWithOne() throws IOException {
        String run = """
                [{"benchmark": "a.Floor.move", "mode": "avgt",
                  "secondaryMetrics": {"ballSteps": {"rawData": [[%1$s, %1$s, %1$s, %1$s]]}}}]""";
        Path fast = Files.writeString(folder.resolve("fast.json"), run.formatted(100));
        Path slow = Files.writeString(folder.resolve("slow.json"), run.formatted(120));
        assertEquals(1, bench("compare --json " + fast + " " + slow));
        Map<String, Object> report = JSON.std.mapFrom(output.toString(UTF_8));
        Map<?, ?> row = (Map<?, ?>) ((List<?>) report.get("results")).get(0);
        assertEquals(List.of(1, "SLOWER", 1.2), List.of(report.get("slower"), row.get("verdict"), row.get("ratio")));
        assertEquals(0, bench("compare --threshold 25 " + fast + " " + slow));
        assertEquals(0, bench("compare " + slow + " " + fast));
    }

    @Test
    void anUnsteadyRowGetsNoRatio() {
        Score warming = new Score("GasStep", Map.of("simd", "on"), Map.of(Score.TIME, List.of(900.0, 300.0, 50.0)));
        String table = SummaryTable.of(List.of(warming, timed("GasStep", Map.of("simd", "off"), 90)));
        assertEquals(
                "Speed with vectors on against off\n    unsteady",
                table.substring(table.indexOf("Speed")).strip());
    }

    @Test
    void anOldResultIsReplacedWholeAndNeverWrittenInPlace() throws IOException {
        Path sameFile = Files.createLink(folder.resolve("link.json"), Files.writeString(saved(), "old"));
        assertEquals(0, bench(ONCE + "Floor -p balls=100"));
        assertEquals("old", Files.readString(sameFile));
        assertEquals(1, Results.read(saved()).scores().size());
    }

    @Test
    void resultsThatCouldNotBeSavedAreNotRun() {
        assertEquals(2, bench("Floor -rff " + folder.resolve("nowhere/x.json")));
        assertTrue(output.toString(UTF_8).contains("x.json: its folder does not exist"));
    }

    @Test
    void thePeersRunEveryScene() {
        assertEquals(0, bench("peers --balls 2e2 --steps 2 --rounds 1 --seconds 0"), output.toString(UTF_8));
        String tables = output.toString(UTF_8);
        assertTrue(tables.contains("gas, 200 balls, steps 3 to 4"), tables);
        assertTrue(tables.contains("pile, 200 balls, steps 341 to 342"), tables);
        assertTrue(tables.contains("disc, 200 balls") && tables.contains("force error"), tables);
        assertEquals(2, tables.lines().filter(line -> line.startsWith("dyn4j ")).count(), tables);
    }

    @Test
    void aPileIsComparedOnlyWithTheSamePile() {
        String table = SummaryTable.of(List.of(
                gas("10000", "2", 50),
                timed("PileStep", Map.of("balls", "10000", "threads", "2"), 100),
                timed("PileStep", Map.of("balls", "100000", "threads", "2"), 125),
                timed("JBox2dPileStep", Map.of("balls", "10000"), 4000)));
        String ratios = table.substring(table.indexOf("Settled")).replaceAll("  +\\w+=.*| {2,}", "");
        assertEquals("""
                Settled pile: times as fast as JBox2D
                40.00

                Settled pile: cost of a ball-step at 100,000 balls against 10,000
                1.25
                """, ratios);
    }

    @Test
    void ratiosPairOnlyScoresThatDifferInOneThing() {
        String table = SummaryTable.of(List.of(
                gas("100000", "1", 90),
                gas("100000", "2", 50),
                gas("1000000", "2", 60),
                timed("JBox2dStep", Map.of("balls", "100000"), 9000)));
        String ratios = table.substring(table.indexOf("Times")).replaceAll("  +\\w+=.*| {2,}", "");
        assertEquals("""
                Times as fast as JBox2D
                100.00
                180.00

                Speed of 2 threads against 1
                1.80

                Cost of a ball-step at 1,000,000 balls against 100,000
                1.20
                """, ratios);
    }

    private static Score gas(String balls, String threads, double nanos) {
        return timed("GasStep", Map.of("balls", balls, "threads", threads), nanos);
    }

    private static Score timed(String benchmark, Map<String, String> parameters, double nanos) {
        return new Score(benchmark, parameters, Map.of(Score.TIME, List.of(nanos)));
    }
}
