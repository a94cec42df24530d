package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Contacts;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.measure.Forces;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small scenes in which flight meets rest. */
class ContactScenesTest {
    private static Scene scene(String name) throws URISyntaxException {
        return Scene.load(Path.of(ContactScenesTest.class
                        .getResource("contacts/" + name + ".yaml")
                        .toURI())
                .toString());
    }

    private static World after(int steps, Scene scene, Consumer<World> eachStep) {
        World world = scene.newWorld(builder -> builder.threads(1));
        for (int step = 0; step < steps; step++) {
            world.step(scene.dt());
            eachStep.accept(world);
        }
        return world;
    }

    private static World after(int steps, Scene scene) {
        return after(steps, scene, world -> {});
    }

    @Test
    void ballFollowsAGentleBend() throws URISyntaxException {
        assertEquals(116.96, after(60, scene("ramp-bend")).energy(), 0.01);
    }

    @Test
    void ballOnAColumnKeepsItsEnergy() throws URISyntaxException {
        assertEquals(95, after(36_000, scene("ball-on-column")).energy(), 0.05);
    }

    @Test
    void batStrikesTheBallThatLiesOnIt() throws URISyntaxException {
        assertEquals(1.8 * 30 - 10 * 0.2, after(72, scene("flipper")).ball(0).vy(), 1e-3);
    }

    @Test
    void slowBallsOnAFloorBounce() throws URISyntaxException {
        World world = after(180, scene("slow-hit"));
        assertEquals(0.015, world.ball(0).vx(), 1e-6);
        assertEquals(0.285, world.ball(1).vx(), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"heavy-on-light", "heavy-on-bed", "corner-pinch", "box-pinch"})
    void energyOnlyFalls(String name) throws URISyntaxException {
        double start = after(0, scene(name)).energy();
        double[] last = {start};
        after(600, scene(name), world -> {
            assertTrue(world.energy() < last[0] + 1e-3 * start, "at step " + world.steps());
            last[0] = Math.min(last[0], world.energy());
        });
    }

    @Test
    void heavyBallHoldsNoFalseSpeedOnItsBed() throws URISyntaxException {
        assertEquals(0, after(140, scene("heavy-on-bed")).ball(0).vy(), 0.01);
    }

    @Test
    void pinchedBallIsCrushedWithinAFewImpacts() throws URISyntaxException {
        World end = after(
                60,
                scene("paddle-pinch"),
                world -> assertEquals(0, world.ball(0).vx(), 2 * 600));
        assertTrue(end.wallCollisions() < 2000);
    }

    @Test
    void runResumedAmongCaughtBallsKeepsItsBits(@TempDir Path folder) throws URISyntaxException, IOException {
        Scene scene = scene("resume-differs");
        String unbroken = after(180, scene).hash();
        Path file = folder.resolve("saved.carom");
        for (int step = 57; step < 120; step += 6) {
            CheckpointFile.write(after(step, scene), scene, file);
            assertEquals(
                    unbroken, after(180 - step, Scene.load(file.toString())).hash(), "from step " + step);
        }
    }

    @Test
    void nothingMergesThroughASegment() throws URISyntaxException {
        assertEquals(2, after(180, scene("merge-through-segment")).count());
    }

    @Test
    void ballThatOutgrowsItsHeightIsEasedOutOfTheFloor() throws URISyntaxException {
        assertEquals(1.5, after(180, scene("grow-on-floor")).ball(0).y(), 0.002);
    }

    @ParameterizedTest
    @ValueSource(ints = {54, 60})
    void silosWallsDoNotPressItsGrainsDown(int height) throws URISyntaxException {
        double mean = 0;
        for (int seed = 1; seed <= 5; seed++) {
            Scene silo = scene("silo").with("seed", "" + seed).with("bounds.max", "[10, " + height + "]");
            World world = after(900, silo);
            Forces forces = new Forces(world);
            for (int step = 0; step < 60; step++) {
                world.step(silo.dt());
                forces.sample();
            }
            double weight = 10
                    * Arrays.stream(world.ids())
                            .mapToDouble(id -> world.ball(id).mass())
                            .sum();
            double share = forces.forceOn(Side.BOTTOM).value() / weight;
            assertTrue(share > 0.5 && share < 1.05, share + " with seed " + seed);
            mean += share / 5;
        }
        assertTrue(mean < 1, "" + mean);
    }

    @ParameterizedTest
    @CsvSource({"pile, 1000, 400", "hopper, , 600", "drum, , 600"})
    void overlapsStayUnderAQuarterOfARadius(String name, Integer balls, int steps) {
        Scene scene = balls == null ? Scene.load(name) : Scene.load(name).withBalls(balls);
        after(
                steps,
                scene,
                world -> assertTrue(world.maxOverlap() < 0.25, world.maxOverlap() + " at " + world.steps()));
    }

    @Test
    void settledPileOverlapsByAboutAHundredthOfARadiusAndNowhereByATenth() {
        World world = after(900, Scene.load("pile").with("sleep", "false"));
        Contacts contacts = world.contacts();
        double mean = IntStream.range(0, contacts.count())
                .mapToDouble(contacts::overlap)
                .filter(overlap -> overlap > 0)
                .average()
                .orElseThrow();
        double usualSmallerRadius = 0.467;
        assertTrue(mean < 0.012 * usualSmallerRadius, "" + mean);
        assertTrue(world.maxOverlap() < 0.09, "" + world.maxOverlap());
    }
}
