package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.World;
import dev.carom.scenes.internal.readers.Apportionment;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScalingTest extends WithSceneFiles {
    @Test
    void fourTimesTheBallsDoublesTheLayoutAndNothingElse() {
        Scene scaled = scene("""
                bounds: {min: [-10, 0], max: [50, 40]}
                balls: [{at: [40, 30], velocity: [1, 2], radius: 2}]
                fill:
                  - {count: 10, region: {min: [0, 0], max: [50%, 10]}, speed: 3}
                  - {count: 15, region: {center: [10, 25], radius: [4, 9]}, radius: 0.3}
                """).withBalls(100);
        Scene byHand = scene("""
                bounds: {min: [-20, 0], max: [100, 80]}
                balls: [{at: [80, 60], velocity: [1, 2], radius: 2}]
                fill:
                  - {count: 40, region: {min: [0, 0], max: [40, 20]}, speed: 3}
                  - {count: 60, region: {center: [20, 50], radius: [8, 18]}, radius: 0.3}
                """);
        assertEquals(hash(byHand), hash(scaled));
        assertEquals(bounds(byHand), bounds(scaled));
    }

    @Test
    void scalingComesAfterOverridesWhateverTheOrder() {
        Scene scene = Scene.load("ten-balls");
        Scene scaledFirst = scene.withBalls(7).withBalls(20).with("fill.0.count", "5");
        assertEquals(hash(scene.with("fill.0.count", "5").withBalls(20)), hash(scaledFirst));
        try (World world = scaledFirst.newWorld()) {
            assertEquals(20, world.count());
            assertEquals(1600, world.bounds().orElseThrow().width());
        }
    }

    @Test
    void sharesAddUpAndAreEachWithinOneOfTheirProportion() {
        Random random = new Random(3);
        for (int trial = 0; trial < 1000; trial++) {
            int[] written = random.ints(1 + random.nextInt(12), 100, 1000).toArray();
            int balls = trial == 0 ? Integer.MAX_VALUE : 200 + random.nextInt(1_000_000);
            int[] counts = Apportionment.apportion(written, balls);
            assertEquals(balls, Arrays.stream(counts).sum());
            for (int i = 0; i < counts.length; i++) {
                assertEquals(
                        (double) balls * written[i] / Arrays.stream(written).sum(), counts[i], 1);
            }
        }
    }

    @Test
    void everyFillKeepsABallIfThereAreEnough() {
        assertArrayEquals(new int[] {8, 1, 0, 1}, Apportionment.apportion(new int[] {1000, 1, 0, 1}, 10));
        assertArrayEquals(new int[] {1, 1, 0, 1}, Apportionment.apportion(new int[] {1000, 1, 0, 1}, 3));
        assertArrayEquals(new int[] {2, 0, 0, 0}, Apportionment.apportion(new int[] {1000, 1, 0, 1}, 2));
    }

    @Test
    void aSceneWithNoFillRefusesIt() {
        assertStartsWith(
                "cradle: --balls scales a scene's fills",
                refusal(() -> Scene.load("cradle").withBalls(9)));
        assertTrue(refusal(() -> scene("fill: [{count: 0}]").withBalls(9)).contains("no fill with any balls"));
        assertEquals(
                "count must be at least 1, but is 0",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> Scene.load("gas").withBalls(0))
                        .getMessage());
    }

    @Test
    void aCountsSuffixMayBeInEitherCase() {
        try (World world = scene("{bounds: {max: [200, 200]}, fill: [{count: 1K}, {count: 0.001m}]}")
                .newWorld()) {
            assertEquals(2000, world.count());
        }
    }
}
