package dev.carom.bench.peers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.World;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static final List<Contender> IN_JAVA = List.of(InThisJvm.carom(1), InThisJvm.jbox2d(), InThisJvm.dyn4j());

    private static Heat heat(String name, int stepsBefore, int steps) {
        Scene scene = Scene.load(name).withBalls(300);
        World start = scene.newWorld(builder -> builder.threads(1));
        for (int step = 0; step < stepsBefore; step++) start.step(scene.dt());
        return new Heat(name, scene, start, steps);
    }

    private static Quality quality(Heat heat, List<Disc> end) {
        return Quality.of(Disc.allOf(heat.start().columns()), end, heat.bounds());
    }

    /** Until its first impact a ball flies alike in all engines, and the energy stays. */
    private static void assertRunsTheSameGas(Contender contender) throws IOException {
        Heat brief = heat("gas", 0, 1);
        List<Disc> exact = InThisJvm.carom(1).run(brief).end();
        long alike = contender.run(brief).end().stream()
                .filter(a -> exact.stream().anyMatch(b -> Math.hypot(a.x() - b.x(), a.y() - b.y()) < 1e-4))
                .count();
        assertTrue(alike > 240, contender + " moved only " + alike + " balls as Carom does");
        Heat longer = heat("gas", 0, 30);
        Quality quality = quality(longer, contender.run(longer).end());
        assertEquals(1, quality.energyKept(), 0.08, contender.name());
        assertEquals(0, quality.lost(), contender.name());
    }

    @Test
    void everyEngineRunsTheSameGas() throws IOException {
        for (Contender contender : IN_JAVA) assertRunsTheSameGas(contender);
    }

    @Test
    void soDoesLammps() throws IOException {
        List<Contender> installed = Lammps.installed(1);
        assumeTrue(System.getenv("CI") != null || !installed.isEmpty(), "LAMMPS is not installed");
        assertFalse(installed.isEmpty());
        assertRunsTheSameGas(installed.get(0));
    }

    @Test
    void everyEngineHoldsThePileUp() throws IOException {
        Heat pile = heat("pile", 400, 30);
        double height = meanHeight(Disc.allOf(pile.start().columns()));
        for (Contender contender : IN_JAVA) {
            List<Disc> end = contender.run(pile).end();
            assertEquals(height, meanHeight(end), 0.03 * height, contender.name());
            assertEquals(0, quality(pile, end).lost(), contender.name());
        }
    }

    private static double meanHeight(List<Disc> discs) {
        return discs.stream().mapToDouble(Disc::y).average().orElseThrow();
    }

    @Test
    void qualityCountsOverlapsEnergyAndLostBalls() {
        Disc moving = new Disc(5, 5, 1, 0, 1, 2);
        List<Disc> end = List.of(
                new Disc(5, 5, 2, 0, 1, 2),
                new Disc(5, 6.25, 0, 0, 0.5, 2),
                new Disc(6.9, 5, 0, 0, 1, 2),
                new Disc(-1, 5, 9, 0, 1, 2),
                new Disc(Double.NaN, 5, 0, 0, 1, 2));
        Quality quality = Quality.of(
                Collections.nCopies(8, moving), end, heat("gas", 0, 1).bounds());
        assertEquals(5, quality.lost());
        assertEquals(0.5, quality.energyKept(), 1e-12);
        assertEquals(0.5, quality.deepestOverlap(), 1e-12);
        assertEquals(0.3, quality.meanOverlap(), 1e-12);
    }

    @Test
    void aProgramThatFailsIsNotedOnceAndTheRestRun() {
        List<String> notes = new ArrayList<>();
        List<Contender> field = List.of(InThisJvm.carom(1), new Lammps(Path.of("no-such-program"), 1));
        List<Standings.Entry> entries =
                new Race(2, 0, new PrintStream(OutputStream.nullOutputStream())).run(heat("gas", 0, 1), field, notes);
        assertEquals(
                List.of(2), entries.stream().map(entry -> entry.nanos().size()).toList());
        assertEquals(1, notes.size());
        assertTrue(notes.get(0).startsWith("LAMMPS on 1 thread did not run"), notes.get(0));
    }

    @Test
    void aRatioIsTakenWithinEachRound() {
        Standings.Entry carom = new Standings.Entry(IN_JAVA.get(0), List.of(1.0, 2.0, 4.0), null);
        assertEquals(10, new Standings.Entry(IN_JAVA.get(1), List.of(10.0, 50.0, 36.0), null).against(carom));
    }
}
