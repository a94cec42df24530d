package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Checkpoint;
import dev.carom.CollisionMode;
import dev.carom.Vec2;
import dev.carom.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeTest extends WithSceneFiles {
    private static final String EVENTFUL = """
            title: 'Rain: "é" \\\\ #1'
            dt: 1/50
            gravity: [0, -10]
            bounds: {min: [0, 0], max: [20, 20]}
            material: {restitution: 0.4, friction: 0.3}
            attraction: {G: 0.5, softening: 0.1}
            balls: [{name: cue, at: [3, 15], color: red}]
            fill: [{name: a.b, count: 20, region: {min: [0, 0], max: [20, 6]}}]
            shapes:
              - {name: paddle, segment: [[5, 9], [9, 9]], spin: 1}
              - {name: gate, segment: [[10, 12], [20, 12]]}
            emitters: [{name: tap, at: [15, 18], rate: 4, velocity: [0, -5]}]
            events:
              - {time: 0.11, set: {drag: 0.1}}
              - {time: 0.51, set: {paddle.spin: -2, cue.at: [50%, 17], paddle.at: [6, 8], tap.rate: 9}}
              - {time: 0.51, set: {paddle.spin: 3, a.b.velocity: [1, 2], cue.sprite: photo.png}}
              - {time: 0.7, remove: gate, set: {attraction: null}}
              - {time: 0.9, set: {gravity: [1, -5], tap.rate: 0, attraction: {G: 2}}}
              - {time: 1.1, set: {collisions: merge}}
            view:
              caption: '{a: "b"}'
              speed: 2
              trails: 30
              follow: cue
              region: {min: [0, 0], max: [50%, 10]}
              click: {radius: 2, friction: 0.9, sprite: photo.png}
            """;

    private Scene eventful() throws IOException {
        Files.writeString(folder.resolve("photo.png"), "");
        return scene(EVENTFUL).withBalls(45);
    }

    private Scene saved(World world, Scene scene) throws IOException {
        Path file = folder.resolve("run.carom");
        CheckpointFile.write(world, scene, file);
        return Scene.load(file.toString());
    }

    private Scene savedEventful() throws IOException {
        Scene scene = eventful();
        try (World world = scene.newWorld()) {
            run(world, scene, 10);
            return saved(world, scene);
        }
    }

    private static String run(World world, Scene scene, int steps) {
        for (int step = 0; step < steps; step++) world.step(scene.dt());
        return world.hash() + " " + world.time() + " " + world.steps() + " " + world.collisions();
    }

    /** A ball's description cannot be compared, so the view is given the same one. */
    private static void assertSameView(Scene expected, Scene actual) {
        BallSpec any = Ball.at(0, 0);
        assertEquals(expected.view().withClick(any), actual.view().withClick(any));
        assertEquals(expected.view().click().isPresent(), actual.view().click().isPresent());
        assertEquals(expected.title(), actual.title());
        assertEquals(expected.dt(), actual.dt());
    }

    @ParameterizedTest
    @CsvSource({
        "gas, 1000, 20",
        "galaxies, 1100, 3",
        "pile, 250, 150",
        "hopper, 200, 60",
        "galton, 0, 150",
        "piston, 200, 40",
        "drum, 200, 60"
    })
    void sceneSavedInMidRunEndsWithTheHashOfTheUnbrokenRun(String name, int balls, int steps) throws IOException {
        Scene scene = balls == 0 ? Scene.load(name) : Scene.load(name).withBalls(balls);
        try (World unbroken = scene.newWorld(builder -> builder.threads(1))) {
            run(unbroken, scene, steps);
            Scene saved = saved(unbroken, scene);
            assertSameView(scene, saved);
            try (World resumed = saved.newWorld(builder -> builder.threads(2).tileSize(150))) {
                assertEquals(run(unbroken, scene, 20), run(resumed, saved, 20));
            }
        }
    }

    @Test
    void everyBuiltInViewCanBeSaved() throws IOException {
        try (World world = World.builder().threads(1).build()) {
            for (String name : Scene.builtIns()) {
                Scene scene = Scene.load(name);
                assertSameView(scene, saved(world, scene));
            }
        }
    }

    @Test
    void eventsAndViewSurviveBeingSavedAgainAndAgainWithTheSceneGone() throws IOException {
        Scene original = eventful();
        try (World unbroken = original.newWorld()) {
            Scene scene = saved(unbroken, original);
            Files.delete(folder.resolve("s.yaml"));
            for (int saves = 0; saves < 10; saves++) {
                try (World resumed = scene.newWorld()) {
                    assertEquals(run(unbroken, original, 6), run(resumed, scene, 6));
                    assertEquals(sprites(unbroken), sprites(resumed));
                    scene = saved(resumed, scene);
                }
            }
            assertEquals(CollisionMode.MERGE, unbroken.collisionMode());
            assertEquals(Optional.of(Attraction.of(2)), unbroken.attraction());
            assertSameView(original, scene);
            assertEquals(List.of(), scene.notes());
            try (World world = World.builder().build()) {
                Ball clicked = world.add(scene.view().click().orElseThrow());
                assertEquals(
                        List.of(2.0, 0.4, 0.9), List.of(clicked.radius(), clicked.restitution(), clicked.friction()));
                assertEquals(Optional.of(folder.resolve("photo.png").toString()), clicked.sprite());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "run.carom, art/dog.png",
        "run.carom, dog.png",
        "out/run.carom, art/dog.png",
        "out/run.carom, out/dog.png"
    })
    void picturesThatMovedWithACheckpointAreFound(String checkpointAt, String pictureAt) throws IOException {
        Path picture =
                Files.createFile(Files.createDirectory(folder.resolve("art")).resolve("dog.png"));
        Scene original = scene("""
                balls: [{sprite: art/dog.png}, {name: late, at: [5, 0]}]
                emitters: [{at: [9, 0], rate: 60, limit: 1, sprite: art/dog.png}]
                events: [{time: 0.05, set: {late.sprite: art/dog.png}}]
                view: {click: {sprite: art/dog.png}}
                """);
        Path away = folder.resolve("far/away");
        Files.createDirectories(away.resolve("art"));
        Files.createDirectories(away.resolve("out"));
        try (World world = original.newWorld()) {
            CheckpointFile.write(world, original, away.resolve(checkpointAt));
        }
        Files.move(picture, away.resolve(pictureAt));
        Scene moved = Scene.load(away.resolve(checkpointAt).toString());
        assertEquals(List.of(), moved.notes());
        try (World world = moved.newWorld()) {
            run(world, moved, 10);
            world.add(moved.view().click().orElseThrow().at(20, 0));
            assertEquals(4, world.count());
            for (Optional<String> sprite : sprites(world)) {
                assertTrue(Files.isSameFile(away.resolve(pictureAt), Path.of(sprite.orElseThrow())));
            }
        }
    }

    private static List<Optional<String>> sprites(World world) {
        return balls(world).stream().map(Ball::sprite).toList();
    }

    @Test
    void runFromAParticleFileResumesWithItGone() throws IOException {
        Path table = Files.writeString(folder.resolve("start.csv"), "x,y,vx,r,color\n0,0,30,1,red\n9,1,0,2,blue\n");
        Scene scene = Scene.load(table.toString());
        try (World unbroken = scene.newWorld()) {
            Scene saved = saved(unbroken, scene);
            Files.delete(table);
            assertSameView(scene, saved);
            try (World resumed = saved.newWorld()) {
                assertEquals(run(unbroken, scene, 100), run(resumed, saved, 100));
            }
        }
    }

    @Test
    void aProgramsNotesAreSavedBesideItsScene() throws IOException {
        Scene scene = scene("{title: Level 3, dt: 0.25}");
        Path file = folder.resolve("game.carom");
        try (World world = scene.newWorld()) {
            CheckpointFile.write(Checkpoint.of(world).withNote("score", "12"), scene, file);
        }
        assertEquals(Optional.of("12"), CheckpointFile.read(file).note("score"));
        assertEquals("Level 3", Scene.load(file.toString()).title());
    }

    @Test
    void checkpointIsToldByItsContentAndNotItsName() throws IOException {
        assertTrue(savedEventful().isCheckpoint());
        Path renamed = Files.move(folder.resolve("run.carom"), folder.resolve("run.yaml"));
        assertTrue(Scene.load(renamed.toString()).isCheckpoint());
        Path misnamed = Files.writeString(folder.resolve("scene.carom"), "dt: 2");
        assertFalse(Scene.load(misnamed.toString()).isCheckpoint());
    }

    @Test
    void overridesChangeTheRunningWorldAndAreSavedWithIt() throws IOException {
        Scene scene = savedEventful()
                .with("dt", "0.01")
                .with("view.trails", "5")
                .with("gravity.0", "3")
                .with("attraction.G", "4")
                .with("collisions", "none")
                .with("shapes.paddle.spin", "7")
                .with("cue.at", "[50%, 10]")
                .with("a.b.mass", "6");
        try (World changed = scene.newWorld();
                World world = saved(changed, scene).newWorld()) {
            assertEquals(new Vec2(3, -10), world.gravity());
            assertEquals(Optional.of(Attraction.of(4).softening(0.1)), world.attraction());
            assertEquals(CollisionMode.NONE, world.collisionMode());
            assertEquals(7, world.shape("paddle").orElseThrow().spin());
            assertEquals(15, world.balls("cue").get(0).x());
            assertEquals(
                    6 * 45, world.balls("a.b").stream().mapToDouble(Ball::mass).sum());
        }
        Scene again = Scene.load(folder.resolve("run.carom").toString());
        assertEquals(0.01, again.dt());
        assertEquals(5, again.view().trails());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bounds.edges  | periodic | running already, so its bounds cannot be set; it takes title, dt, view, gravity
            fill.0.radius | 2        | its fill cannot be set
            material      | {}       | its material cannot be set
            seed          | 3        | carries on with its own random numbers
            padle.spin    | 1        | nothing in this checkpoint is named "padle"; did you mean "paddle"?
            paddle.mass   | 1        | cannot set "paddle.mass"
            gravty        | [0, 0]   | did you mean "gravity"?
            cue.at        | [-9, 0]  | is not inside the walls
            view.follow   | queue    | unknown ball or group "queue"
            view.trials   | 3        | did you mean "trails"?
            dt            | -1       | dt must be above 0
            """)
    void whatCannotChangeInARunningWorldIsRefusedWithTheReason(String key, String value, String reason)
            throws IOException {
        Scene saved = savedEventful();
        String message = refusal(() -> saved.with(key, value));
        assertTrue(message.contains(reason), message);
    }

    @Test
    void checkpointCannotBeScaled() throws IOException {
        Scene saved = savedEventful();
        assertStartsWith(
                "run.carom: --balls scales a scene's fills, and a checkpoint", refusal(() -> saved.withBalls(9)));
    }

    @Test
    void stoppedEmitterRefusesARate() throws IOException {
        Scene stopped = savedEventful().with("tap.rate", "0");
        assertTrue(refusal(() -> stopped.with("tap.rate", "5")).contains("has stopped for good"));
    }

    @Test
    void worldWithNoSceneResumesAtItsOwnPace() throws IOException {
        Path file = folder.resolve("own.carom");
        try (World world = World.builder().build()) {
            world.add(Ball.at(0, 0).velocity(1, 0));
            world.step(0.25);
            world.step(0.01);
            CheckpointFile.write(world, file);
        }
        Scene scene = Scene.load(file.toString());
        assertEquals(
                List.of("own.carom", 0.25, ViewSettings.DEFAULT), List.of(scene.title(), scene.dt(), scene.view()));
        assertEquals(0.25, CheckpointFile.read(file).dt());
    }

    @Test
    void programsOwnCodeIsWaitedForOrDroppedWithAWarningButTheEventsStay() throws IOException {
        Scene scene = eventful();
        Scene saved;
        try (World world = scene.newWorld()) {
            world.onStep((running, dt) -> {});
            world.schedule(5, running -> {});
            saved = saved(world, scene);
        }
        assertTrue(saved.withoutCode().notes().get(0).contains("had 1 hook and 1 scheduled action"));
        try (World waiting = saved.newWorld();
                World plain = saved.withoutCode().newWorld()) {
            waiting.onStep((running, dt) -> {});
            assertThrows(IllegalStateException.class, () -> waiting.step(1));
            waiting.schedule(5, running -> {});
            assertEquals(run(waiting, saved, 10), run(plain, saved, 10));
            assertEquals(0.1, plain.drag());
        }
    }

    @Test
    void reloadingReadsTheFileAgainAndKeepsTheOverrides() throws IOException {
        Scene scene = scene("dt: 1").with("title", "Mine");
        Files.writeString(scene.file().orElseThrow(), "dt: 2");
        assertEquals(
                List.of(1.0, 2.0, "Mine"),
                List.of(scene.dt(), scene.reload().dt(), scene.reload().title()));
        assertEquals(Optional.empty(), Scene.load("gas").reload().file());
    }
}
