package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.World;
import dev.carom.scenes.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;

class BenchmarksTest {
    private static final String ONCE = "-f 0 -wi 0 -i 1 -r 5ms -v SILENT ";

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private int bench(String arguments) throws IOException {
        PrintStream stream = new PrintStream(output, true, UTF_8);
        return Main.execute(stream, stream, arguments.split(" ", -1));
    }

    @Test
    void everyBenchmarkRunsAndReachesTheClosingTable() throws IOException {
        int status = bench(ONCE + "-p balls=300 -p packing=0.3 -p threads=2 -p broadphase=auto");
        String table = output.toString(UTF_8);
        assertEquals(0, status, table);
        for (String expected : List.of(
                "GasStep balls=300",
                "JBox2dStep balls=300",
                "PileStep balls=300 threads=2",
                "PileLanding balls=300",
                "JBox2dPileStep balls=300",
                "Settled pile: times as fast as JBox2D",
                "scene=gas",
                "scene=clusters",
                "scene=sizes",
                "scene=channel",
                "method=tree",
                "force error",
                "Live heap",
                "as fast as JBox2D",
                "vectors on against off")) {
            assertTrue(table.contains(expected), expected + " is missing from " + table);
        }
    }

    @Test
    void theMatrixHoldsEveryStrategy() throws NoSuchFieldException {
        Param strategies = BroadphaseStep.class.getField("broadphase").getAnnotation(Param.class);
        assertEquals(World.broadphases(), List.of(strategies.value()));
    }

    @Test
    void badUsageExitsWithTwo() throws IOException {
        assertEquals(2, bench("-v SILENT NoSuchBenchmark"));
        assertEquals(2, bench("-f many"));
    }

    @Test
    void aBenchmarkThatThrowsExitsWithOneAndItsMessage() throws IOException {
        assertEquals(1, bench(ONCE + "GasStep -p balls=100 -p packing=0.3 -p threads=1 -p simd=maybe"));
        assertEquals(
                "carom: simd must be on or off, but is maybe",
                output.toString(UTF_8).strip());
    }

    @Test
    void thePeerGetsTheSameGasAndKeepsItElastic() {
        Scene scene = Worlds.gas(500, "0.3");
        try (World world = scene.newWorld()) {
            double energy = world.kineticEnergy();
            JBox2dWorld peer = JBox2dWorld.elastic(world);
            assertEquals(energy, peer.kineticEnergy(), 1e-5 * energy);
            for (int step = 0; step < 60; step++) peer.step(scene.dt());
            assertEquals(energy, peer.kineticEnergy(), 0.02 * energy);
        }
    }

    @Test
    void thePeerGetsTheSamePileAndHoldsItUp() {
        Scene scene = Worlds.pile(300);
        try (World world = Worlds.landed(scene, "1")) {
            JBox2dWorld peer = JBox2dWorld.resting(world);
            double height = peer.meanHeight();
            double potential = world.energy() - world.kineticEnergy();
            double mass =
                    IntStream.range(0, 300).mapToDouble(world.columns()::mass).sum();
            assertEquals(potential / (mass * -world.gravity().y()), height, 1e-4 * height);
            for (int step = 0; step < 60; step++) peer.step(scene.dt());
            assertEquals(height, peer.meanHeight(), 0.03 * height);
        }
    }

    @Test
    void aPileIsComparedOnlyWithTheSamePile() {
        String table = ClosingTable.of(List.of(
                gas("10000", "2", 50),
                new Score("PileStep", Map.of("balls", "10000", "threads", "2"), 100, 0, 0, Double.NaN, Double.NaN),
                new Score("PileStep", Map.of("balls", "100000", "threads", "2"), 125, 0, 0, Double.NaN, Double.NaN),
                new Score("JBox2dPileStep", Map.of("balls", "10000"), 4000, 0, 0, Double.NaN, Double.NaN)));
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
        String table = ClosingTable.of(List.of(
                gas("100000", "1", 90),
                gas("100000", "2", 50),
                gas("1000000", "2", 60),
                new Score("JBox2dStep", Map.of("balls", "100000"), 9000, 0, 0, Double.NaN, Double.NaN)));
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
        return new Score("GasStep", Map.of("balls", balls, "threads", threads), nanos, 0, 0, Double.NaN, Double.NaN);
    }
}
