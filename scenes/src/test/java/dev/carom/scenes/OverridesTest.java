package dev.carom.scenes;

import static dev.carom.Edge.OPEN;
import static dev.carom.Edge.PERIODIC;
import static dev.carom.Edge.REMOVE;
import static dev.carom.Edge.WALL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Bounds;
import dev.carom.Vec2;
import dev.carom.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverridesTest extends WithSceneFiles {
    private static final String TEXT = """
            bounds: {max: [40, 40], edges: remove}
            balls:
              - {name: cue, at: [30, 30], radius: 2, density: 1}
            fill:
              - {name: hot, count: 10, region: {min: [0, 0], max: [20, 20]}}
            """;

    @Test
    void missingParentsAreMadeAndTheOriginalIsLeftAlone() {
        Scene empty = scene("");
        Scene changed = empty.with("gravity", "[0,-10]")
                .with("view.background", "#102030")
                .with("title", "Rain: a study")
                .with("bounds.max", "[9, 9]")
                .with("fill.0.count", "4")
                .with("fill.1", "{count: 3}");
        assertEquals(0xFF102030, changed.view().background());
        assertEquals("Rain: a study", changed.title());
        try (World world = changed.newWorld()) {
            assertEquals(new Vec2(0, -10), world.gravity());
            assertEquals(7, world.count());
        }
        assertEquals(ViewSettings.DEFAULT, empty.view());
    }

    @ParameterizedTest
    @ValueSource(strings = {"fill.0.radius", "fill.hot.radius", "hot.radius"})
    void anItemGoesByItsNumberOrItsName(String key) {
        try (World world = scene(TEXT).with(key, "0.2").with("cue.at.1", "35").newWorld()) {
            assertEquals(0.2, world.ball(10).radius());
            assertEquals(
                    List.of(30.0, 35.0),
                    List.of(world.ball(0).x(), world.ball(0).y()));
        }
    }

    @Test
    void oneEdgeChangesAndTheOthersStay() {
        Scene scene = scene(TEXT);
        assertEquals(List.of(REMOVE, REMOVE, REMOVE, OPEN), edges(scene.with("bounds.edges.top", "open")));
        assertEquals(List.of(WALL, WALL, WALL, WALL), edges(scene.with("bounds.edges.type", "walls")));
        assertEquals(List.of(WALL, REMOVE, REMOVE, REMOVE), edges(scene.with("bounds.edges.left.type", "walls")));
        assertEquals(
                List.of(PERIODIC, PERIODIC, REMOVE, REMOVE),
                edges(scene.with("bounds.edges.left", "open").with("bounds.edges.x", "periodic")));
    }

    @Test
    void aKeyReplacesItsRivals() {
        try (World world = scene(TEXT).with("cue.mass", "7").newWorld()) {
            assertEquals(7, world.ball(0).mass());
        }
        Scene gas = Scene.load("gas").with("fill.0.count", "10");
        assertEquals(Bounds.of(0, 0, 30, 20, WALL), bounds(gas.with("bounds.max", "[30,20]")));
        try (World world = Scene.load("ten-balls").with("bounds.packing", "0.1").newWorld()) {
            assertEquals(0.1, packing(world), 1e-12);
        }
        assertEquals(
                hash(scene(TEXT.replace("min: [0, 0], max: [20, 20]", "radius: 5"))),
                hash(scene(TEXT).with("hot.region.radius", "5")));
    }

    @Test
    void overridesAreCheckedTogetherAndMayMendAFile() {
        Scene wrapped = scene(TEXT).with("bounds.edges.left", "periodic").with("bounds.edges.right", "periodic");
        assertEquals(List.of(PERIODIC, PERIODIC, REMOVE, REMOVE), edges(wrapped));
        assertEquals(0.5, scene("dt: -1").with("dt", "0").with("dt", "1/2").dt());
    }

    @Test
    void nullDropsAKeyOrAnItem() {
        try (World world =
                scene(TEXT).with("bounds", "null").with("cue", "null").newWorld()) {
            assertTrue(world.bounds().isEmpty());
            assertEquals(10, world.count());
        }
    }

    @Test
    void changingOneUseOfAnAliasLeavesTheOther() {
        Scene scene = scene("balls: [{velocity: &v [1, 2]}, {at: [5, 0], velocity: *v}]");
        try (World world = scene.with("balls.0.velocity.0", "9").newWorld()) {
            assertEquals(
                    List.of(9.0, 1.0), List.of(world.ball(0).vx(), world.ball(1).vx()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hot.radius   | -2     | radius must be above 0, but is -2
            gravty       | [0,1]  | unknown key or name "gravty"; did you mean "gravity"?
            cu.mass      | 1      | unknown key or name "cu"; did you mean "cue"?
            bounds.edgse | open   | unknown key "edgse"; did you mean "edges"?
            fill.5.count | 1      | fill has no item 5; it has 1, counted from 0
            fill.radius  | 1      | fill is a list with no item named "radius"; pick one by number, as in fill.0
            cue.radius.1 | 1      | balls.cue.radius is a single value, with no part "1"
            gravity.1    | -10    | the scene gives no gravity to change a part of; set all of it
            gravity      | [0,    | not valid YAML
            bounds..max  | 1      | a key is a few words joined by dots
            dt           | ''     | dt must be a number, but is empty
            dt           | NaN    | dt must be a finite number
            """)
    void anErrorInAnOverrideNamesIt(String key, String value, String cause) {
        assertStartsWith(
                "--set " + key + "=" + value + ": " + cause,
                refusal(() -> scene(TEXT).with(key, value)));
    }

    @Test
    void anErrorThatAnOverrideCausesElsewhereNamesBoth() {
        assertEquals(
                "s.yaml:1:9: the bounds' max x (40) must be above their min x (50) (with --set bounds.min=[50,0])",
                refusal(() -> scene(TEXT).with("bounds.min", "[50,0]")));
        String overfull = refusal(() -> scene(TEXT).with("hot.count", "9000"));
        assertStartsWith("s.yaml:5:5: fill 0: ", overfull);
        assertTrue(overfull.endsWith(" (with --set hot.count=9000)"), overfull);
    }
}
