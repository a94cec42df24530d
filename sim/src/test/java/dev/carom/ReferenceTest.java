package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Worlds.Disc;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceTest {
    private static final double SIDE = 10;
    private static final int WORLDS = 40;

    @ParameterizedTest
    @CsvSource({"WALL, 0, 0", "WALL, 3, -10", "PERIODIC, 0, 0", "PERIODIC, 0, -10"})
    void randomWorldsMatchTheTextbookSimulatorAtAnyStep(Edge edge, double gravityX, double gravityY) {
        boolean periodic = edge == Edge.PERIODIC;
        double duration = periodic ? 0.65 : 0.5;
        int kept = 0;
        double hitsPerBall = 0;
        for (int seed = 0; seed < WORLDS; seed++) {
            Random random = new Random(seed);
            List<Disc> start = Worlds.scatter(random, random.nextInt(15, 50), SIDE, SIDE, 0.3, 1.2);
            Reference reference = new Reference(start, SIDE, periodic, gravityX, gravityY);
            List<Disc> expected = reference.run(duration);
            List<Disc> nudged = new Reference(nudge(start), SIDE, periodic, gravityX, gravityY).run(duration);
            if (difference(expected, nudged) > 1e-9) continue;
            kept++;
            hitsPerBall += (2.0 * reference.collisions + reference.wallCollisions) / start.size();
            for (int steps : new int[] {1, 3, 48, 100, 500}) {
                World.Builder builder = World.builder()
                        .bounds(Bounds.of(0, 0, SIDE, SIDE, edge))
                        .gravity(gravityX, gravityY);
                try (World world = Worlds.with(builder, start)) {
                    Worlds.run(world, steps, duration / steps);
                    String label = "seed " + seed + " in " + steps + " steps";
                    // Each step rounds, and a world may magnify each rounding to 1e-9.
                    double tolerance = Math.max(1e-7, steps * 1e-9);
                    assertEquals(0, difference(expected, Worlds.discs(world)), tolerance, label);
                    assertEquals(reference.collisions, world.collisions(), label);
                    assertEquals(reference.wallCollisions, world.wallCollisions(), label);
                }
            }
        }
        assertTrue(kept > WORLDS / 2, kept + " worlds were well conditioned");
        assertTrue(hitsPerBall / kept > 2.5, hitsPerBall / kept + " hits a ball");
    }

    private static List<Disc> nudge(List<Disc> discs) {
        return discs.stream()
                .map(d -> new Disc(Math.nextUp(d.x()), Math.nextDown(d.y()), d.vx(), d.vy(), d.radius(), d.mass()))
                .toList();
    }

    private static double difference(List<Disc> these, List<Disc> those) {
        double most = 0;
        for (int i = 0; i < these.size(); i++) {
            Disc a = these.get(i);
            Disc b = those.get(i);
            most = Math.max(most, Math.hypot(a.x() - b.x(), a.y() - b.y()));
            most = Math.max(most, Math.hypot(a.vx() - b.vx(), a.vy() - b.vy()));
        }
        return most;
    }
}
