package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Impacts;
import dev.carom.Link;
import dev.carom.Shape;
import dev.carom.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkKeysTest extends WithSceneFiles {
    private static final String THINGS = """
            gravity: [0, -10]
            balls: [{name: bob, at: [0, 8], mass: 2}, {name: hero, at: [5, 9]}]
            shapes: [{name: crate, box: {center: [5, 5], size: [2, 1]}, mass: 3},
                     {name: lid, segment: [[6, 5], [8, 5]], mass: 1}]
            fill: [{name: grains, count: 16, radius: 0.4, arrange: square, region: {min: [10, 0], max: [14, 4]}}]
            links:
            """;

    private static final String RIG = THINGS + """
              - {name: arm, rod: [bob, [0, 10]], length: 2}
              - {name: coil, spring: [hero, {on: crate, at: [5, 5.5]}], stiffness: 40, damping: 1}
              - {name: hinge, pivot: [crate, [4, 5]], limits: [-0.5, 0.5], motor: {spin: 0.1, torque: 900}}
              - {pivot: [lid, [6, 5]], to: crate}
              - {name: net, rope: grains, within: 1.3}
            events:
              - {time: 1, set: {arm.length: 3, hinge.motor.spin: -0.1, net.length: 2}}
              - {time: 2, set: {hinge.motor: {spin: 0, torque: 800}}, remove: net}
              - {time: 3, set: {hinge.motor: null}}
            """;

    private static Link link(World world, String name) {
        return world.link(name).orElseThrow();
    }

    @Test
    void linksHoldAndEventsChangeThem() {
        try (World world = scene(RIG).newWorld()) {
            assertEquals(24, world.links("net").size());
            assertEquals(3.5, link(world, "coil").length());
            runTo(world, 1);
            assertEquals(0.1, link(world, "hinge").angle(), 0.005);
            runTo(world, 2.5);
            assertEquals(0, link(world, "hinge").angle(), 0.005);
            assertEquals(7, world.ball(0).y(), 1e-3);
            assertEquals(4, world.links().size());
            runTo(world, 3.1);
            assertEquals(0, link(world, "hinge").motorTorque());
        }
    }

    @Test
    void statsCountThemAndGiveTheirForces() {
        try (World world = scene(RIG).newWorld()) {
            StatsColumns stats = new StatsColumns(world, Set.of());
            assertEquals("links", stats.names().get(stats.names().size() - 1));
            runTo(world, 2.5);
            assertEquals(20, stats.peek(List.of("arm.force")).get(0).doubleValue(), 1e-3);
            assertEquals(List.<Number>of(4, 0.0), stats.peek(List.of("links", "net.force")));
        }
    }

    @Test
    void overridesReachThemInAFileAndInACheckpoint() throws IOException {
        Scene scene = scene(RIG).with("arm.break_force", "19").withBalls(64);
        Path file = folder.resolve("rig.carom");
        try (World world = scene.with("arm.break_force", "null").newWorld()) {
            assertEquals(4, link(world, "arm").length());
            runTo(world, 0.5);
            CheckpointFile.write(world, scene, file);
            runTo(world, 3.5);
            assertEquals(6, link(world, "arm").length());
            try (World resumed = Scene.load(file.toString()).newWorld()) {
                runTo(resumed, 3.5);
                assertEquals(world.hash(), resumed.hash());
            }
        }
        Scene saved = Scene.load(file.toString()).with("hinge.motor", "{spin: 2}");
        try (World world = saved.with("links.arm.length", "5").newWorld()) {
            assertEquals(2, link(world, "hinge").motorSpin());
            assertEquals(900, link(world, "hinge").motorTorque());
            assertEquals(5, link(world, "arm").length());
        }
        try (World world = scene.newWorld()) {
            runTo(world, 0.5);
            assertTrue(world.link("arm").isEmpty());
        }
    }

    @Test
    void ballsThatAreCutFinerKeepTheirNeighbours() {
        try (World world = scene(RIG).with("scaling", "balls").withBalls(64).newWorld()) {
            assertEquals(2 * 8 * 7, world.links("net").size());
        }
    }

    @Test
    void jellyOfTenThousandHasAboutThreeSpringsABall() {
        try (World world = Scene.load("jelly").withBalls(10_000).newWorld()) {
            assertEquals(30_000, world.links().size(), 1000);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {rod: [bobb, hero]}                         | did you mean "bob"
            {rod: [bob, bob]}                           | to itself
            {rod: [[0, 0], [1, 1]]}                     | between two points
            {rod: [bob, [0, 8]]}                        | length would be 0
            {rope: [bob, hero], length: 0}              | length must be above 0
            {rod: [bob]}                                | two ends
            {rod: [bob, grains]}                        | "grains" is not a ball or a shape
            {rod: grains}                               | within: 1.2
            {rod: grains, within: 0.1}                  | no two balls
            {rod: [bob, hero], within: 1}               | one fill's name
            {spring: [bob, hero]}                       | needs a stiffness
            {rod: [bob, hero], stiffness: 1}            | a rod has no "stiffness"
            {rod: [bob, hero], motor: {torque: 1}}      | a rod has no motor
            {pivot: [bob, [0, 0]]}                      | "bob" is not a shape
            {pivot: [crate, [0, 0]], to: crate}         | to itself
            {name: bob, rod: [bob, hero]}               | is taken
            {length: 1}                                 | needs a rod
            """)
    void badLinkIsRefusedWithItsLine(String link, String cause) {
        String message = refusal(() -> scene(THINGS + "  - " + link));
        assertStartsWith("s.yaml:7:", message);
        assertTrue(message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource({"net.stiffness, a rope has no stiffness", "arm.motor.spin, a rod has no motor", "arm.lenght, length"})
    void badEventIsRefusedBeforeTheRun(String key, String cause) {
        String message = refusal(() -> scene(RIG + "  - {time: 1.5, set: {" + key + ": 1}}"));
        assertStartsWith("s.yaml:16:", message);
        assertTrue(message.contains(cause), message);
    }

    @Test
    void mostPinballsReachTheBumpers() {
        Scene scene = Scene.load("pinball");
        try (World world = scene.newWorld()) {
            world.recordImpacts(true);
            List<Shape> bumpers = Stream.of("pink", "gold", "mint")
                    .map(name -> world.shape(name).orElseThrow())
                    .toList();
            Set<Integer> scored = new HashSet<>();
            while (world.time() < 23.9) {
                world.step(scene.dt());
                Impacts impacts = world.impacts();
                for (int i = 0; i < impacts.count(); i++) {
                    if (impacts.shape(i) != null && bumpers.contains(impacts.shape(i))) scored.add(impacts.ball(i));
                }
            }
            assertTrue(scored.size() >= 4, scored + " of six");
        }
    }
}
