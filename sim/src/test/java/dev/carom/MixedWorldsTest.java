package dev.carom;

import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded worlds with a bit of everything, in a closed cage. Try more of them with -Dworlds=N. */
class MixedWorldsTest {
    private static final List<Vec2> CAGE =
            List.of(new Vec2(1, 4), new Vec2(20, 1), new Vec2(39, 4), new Vec2(39, 29), new Vec2(1, 29));

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("worlds", 8));
    }

    private static World make(int seed, World.Builder builder) {
        Random random = new Random(seed);
        Edge edge = Edge.values()[random.nextInt(3)];
        World world = builder.bounds(Bounds.of(0, 0, 40, 30, edge))
                .gravity(0, -10 * random.nextInt(3))
                .seed(seed)
                .build();
        world.add(Shape.chain(CAGE).closed(true));
        world.add(Shape.segment(5, 12, 15, 9).thickness(random.nextInt(2)));
        world.add(Ball.at(30, 12).radius(random.nextDouble(0.5, 4)).fixed(true));
        for (int i = 0; i < 3; i++) {
            double restitution = new double[] {0, 0.3, 0.9, 1}[random.nextInt(4)];
            world.fill(Fill.of(80)
                    .radius(0.3, 0.7)
                    .mass(0.3, 5)
                    .restitution(restitution)
                    .friction(0.4 * random.nextInt(3))
                    .temperature(Math.pow(10, random.nextInt(-1, 3)))
                    .region(Region.box(2, 5, 38, 28)));
        }
        world.ball(5).setVelocity(100 * random.nextInt(3), -30);
        return world;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void ballsStayInTheirCageGainNoEnergyAndIgnoreTiles(int seed) {
        double dt = DT * Math.pow(2, seed % 4 - 1);
        try (World whole = make(
                        seed,
                        World.builder().threads(1).tileSize(Integer.MAX_VALUE).broadphase("brute"));
                World tiled = make(seed, World.builder().threads(2).tileSize(40))) {
            double energy = whole.energy();
            for (int step = 0; step < 200; step++) {
                whole.step(dt);
                tiled.step(dt);
                assertEquals(whole.hash(), tiled.hash(), "at step " + step);
                assertTrue(whole.energy() < 1.001 * energy, "at step " + step);
                assertTrue(whole.maxOverlap() < 0.6, whole.maxOverlap() + " at step " + step);
            }
            for (Worlds.Disc disc : Worlds.discs(whole)) {
                double floor = 1 + 3 * Math.abs(disc.x() - 20) / 19;
                assertTrue(Math.abs(disc.x() - 20) < 19 && disc.y() > floor && disc.y() < 29, disc.toString());
            }
        }
    }
}
