package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Checkpoint;
import dev.carom.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a terminal would obey gets from a file into text that is printed. */
class ControlCharactersTest extends WithSceneFiles {
    /** As YAML escapes them: ESC, the one-character form of ESC [, a bell, and a right-to-left override. */
    private static final String HOSTILE = "a\\e[2J\\x9b31m\\a\\u202eb";

    private static final String HARMLESS = "a [2J 31m b";

    @Test
    void titleAndCaptionLoseThemAlsoInACheckpoint() throws IOException {
        Scene scene = scene("{title: \"?\", view: {caption: \"?\"}}".replace("?", HOSTILE));
        Path file = folder.resolve("run.carom");
        try (World world = scene.newWorld()) {
            CheckpointFile.write(Checkpoint.of(world).withNote("scene", "title: \"" + HOSTILE + "\""), file);
        }
        assertEquals(HARMLESS, scene.title());
        assertEquals(Optional.of(HARMLESS), scene.view().caption());
        assertEquals(HARMLESS, Scene.load(file.toString()).title());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"?\": 1",
                "dt: \"?\"",
                "balls: [{sprite: \"?\"}]",
                "fill: [{file: \"?\"}]",
                "balls: [{name: \"?\"}, {name: \"?\"}]",
                "{balls: [{name: \"?\"}], view: {follow: nobody}}",
                "{balls: [{name: \"?\"}], events: [{time: 1, set: {\"?.radius\": -1}}]}"
            })
    void errorsLoseThem(String text) {
        String message = refusal(() -> scene(text.replace("?", HOSTILE)));
        assertTrue(message.contains("a [2J 31m") && message.matches("[ -~]+"), message);
    }

    @Test
    void notesAndLogsLoseThem() throws IOException {
        Path file = folder.resolve("run.carom");
        Path stats = folder.resolve("stats.csv");
        Path impacts = folder.resolve("impacts.csv");
        Scene scene = scene("shapes: [{name: \"" + HOSTILE + "\", segment: [[1, -1], [1, 1]]}]");
        try (World world = scene.newWorld();
                CollisionCsv log = CollisionCsv.create(world, impacts)) {
            world.add(Ball.at(0, 0).velocity(1, 0).sprite("a\033[2J\23331m\007b"));
            StatsCsv.create(world, stats).close();
            world.step(1);
            log.sample();
            CheckpointFile.write(world, file);
        }
        assertTrue(Files.readString(stats).contains("," + HARMLESS + ".x,"));
        assertTrue(Files.readString(impacts).contains("," + HARMLESS + ","));
        assertTrue(Scene.load(file.toString()).notes().get(0).contains("the sprite " + HARMLESS + ";"));
    }
}
