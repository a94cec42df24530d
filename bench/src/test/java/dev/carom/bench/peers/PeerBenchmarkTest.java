package dev.carom.bench.peers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.World;
import dev.carom.cli.timing.Sample;
import dev.carom.scenes.Scene;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeerBenchmarkTest {
    private static final List<EngineRunner> IN_JAVA =
            List.of(LibraryRunner.carom(1), LibraryRunner.jbox2d(), LibraryRunner.dyn4j());

    private static Workload workload(String name, int stepsBefore, int steps) {
        return Workload.of(name, Scene.load(name).withBalls(300), stepsBefore, steps);
    }

    private static Accuracy accuracy(Workload workload, List<BallState> end) {
        return Accuracy.of(BallState.allOf(workload.start().columns()), end, workload.bounds());
    }

    /** Until its first impact a ball flies alike in all engines, and the energy stays. */
    private static void assertRunsTheSameGas(EngineRunner engine) throws IOException {
        Workload brief = workload("gas", 0, 1);
        List<BallState> exact = LibraryRunner.carom(1).run(brief).end();
        long alike = engine.run(brief).end().stream()
                .filter(a -> exact.stream().anyMatch(b -> Math.hypot(a.x() - b.x(), a.y() - b.y()) < 1e-4))
                .count();
        assertTrue(alike > 240, engine + " moved only " + alike + " balls as Carom does");
        Workload longer = workload("gas", 0, 30);
        Accuracy accuracy = accuracy(longer, engine.run(longer).end());
        assertEquals(1, accuracy.energyKept(), 0.08, engine.name());
        assertEquals(0, accuracy.lost(), engine.name());
    }

    @Test
    void everyEngineRunsTheSameGas() throws IOException {
        for (EngineRunner engine : IN_JAVA) assertRunsTheSameGas(engine);
    }

    @Test
    void soDoesLammps() throws IOException {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "lmp")));
        assumeTrue(installed || System.getenv("CI") != null, "LAMMPS is not installed");
        assertRunsTheSameGas(new LammpsRunner("lmp", 1));
    }

    @Test
    void everyEngineHoldsThePileUp() throws IOException {
        Workload pile = workload("pile", 400, 30);
        double height = meanHeight(BallState.allOf(pile.start().columns()));
        for (EngineRunner engine : IN_JAVA) {
            List<BallState> end = engine.run(pile).end();
            assertEquals(height, meanHeight(end), 0.03 * height, engine.name());
            assertEquals(0, accuracy(pile, end).lost(), engine.name());
        }
    }

    private static double meanHeight(List<BallState> discs) {
        return discs.stream().mapToDouble(BallState::y).average().orElseThrow();
    }

    @Test
    void qualityCountsOverlapsEnergyAndLostBalls() {
        BallState moving = new BallState(5, 5, 1, 0, 1, 2);
        List<BallState> end = List.of(
                new BallState(5, 5, 2, 0, 1, 2),
                new BallState(5, 6.25, 0, 0, 0.5, 2),
                new BallState(6.9, 5, 0, 0, 1, 2),
                new BallState(-1, 5, 9, 0, 1, 2),
                new BallState(Double.NaN, 5, 0, 0, 1, 2));
        Accuracy accuracy = Accuracy.of(
                Collections.nCopies(8, moving), end, workload("gas", 0, 1).bounds());
        assertEquals(5, accuracy.lost());
        assertEquals(0.5, accuracy.energyKept(), 1e-12);
        assertEquals(0.5, accuracy.deepestOverlap(), 1e-12);
        assertEquals(0.3, accuracy.meanOverlap(), 1e-12);
    }

    @Test
    void aProgramThatFailsIsNotedOnceAndTheRestRun() throws IOException {
        List<String> notes = new ArrayList<>();
        List<EngineRunner> engines = List.of(LibraryRunner.carom(1), new LammpsRunner("no-such-program", 1));
        List<PeerTable.Row> entries = new PeerBenchmark(2, 0, new PrintStream(OutputStream.nullOutputStream()))
                .run(workload("gas", 0, 1), engines, true, notes);
        assertEquals(
                List.of(2), entries.stream().map(entry -> entry.nanos().size()).toList());
        assertEquals(1, notes.size());
        assertTrue(notes.get(0).startsWith("LAMMPS on 1 thread did not run"), notes.get(0));
        assertTrue(notes.get(0).contains("apt install lammps"), notes.get(0));
    }

    @Test
    void aRatioIsTakenWithinEachRound() {
        assertEquals("10.00", row(10, 21, 39).ratioTo(row(1, 2, 4)));
        assertEquals("unsteady", row(10, 50, 36).ratioTo(row(1, 2, 4)));
    }

    private static PeerTable.Row row(double... nanos) {
        return new PeerTable.Row(IN_JAVA.get(0), Sample.of(DoubleStream.of(nanos)), null);
    }

    /** In place of Python, a script gives each of two bodies 1.1 times its true acceleration of 1/4. */
    @Test
    void reboundsTimeAndForcesAreReadBack(@TempDir Path folder) throws IOException {
        Path python = Files.writeString(folder.resolve("python"), """
                #!/bin/sh
                { echo "$4"; awk '{ print $0, -0.275 * $1, 0 }' start.txt; } > end.txt
                """);
        assertTrue(python.toFile().setExecutable(true));
        try (Workload pair = Workload.of("pair", threads -> twoBodies(), 1e-6, 0, 3)) {
            EngineRunner.Timing timing = new ReboundRunner(python.toString()).run(pair);
            assertEquals(3e9, timing.nanos());
            assertEquals(0.1, Accuracy.of(timing.end(), timing.end(), null).forceError(), 1e-12);
            assertEquals(0, Accuracy.forceError(pair.start().columns()), 1e-12);
        }
    }

    private static World twoBodies() {
        World world = World.builder().attraction(Attraction.of(1)).build();
        for (int x : new int[] {-1, 1}) world.add(Ball.at(x, 0).radius(0.1).mass(1));
        return world;
    }
}
