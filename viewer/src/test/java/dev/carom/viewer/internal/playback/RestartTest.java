package dev.carom.viewer.internal.playback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.files.NumberedFiles;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.tools.Pointer;
import dev.carom.viewer.internal.tools.Slider;
import dev.carom.viewer.internal.window.WindowPlacement;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which world plays, and what becomes of a mistake, with no window and on a clock that the test winds. */
class RestartTest {
    private static final String ONE_BALL = "balls: [{at: [0, 0], velocity: [1, 0]}]\n";

    private final SharedState shared = new SharedState();
    private Playback playback;
    private long now;

    @TempDir
    Path folder;

    private void play(WorldSource source) {
        playback = new Playback(source, Scene::newWorld, shared, () -> now);
        playback.tick();
        shared.frames.take();
    }

    private String save(String text) throws IOException {
        return Files.writeString(folder.resolve("scene.yaml"), text).toString();
    }

    /** Plays for a second. */
    private Frame later() {
        for (int frame = 0; frame < 50; frame++) {
            now += 20_000_000;
            playback.tick();
            shared.frames.take();
        }
        return shared.frames.take();
    }

    @AfterEach
    void close() {
        if (playback != null) playback.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "balls: [",
                "gravty: [0, 1]",
                "{bounds: {min: [0, 0], max: [5, 5]}, fill: [{count: 1000}]}",
                "balls: [{at: [0, 0], sprite: scene.yaml}]",
                "emitters: [{at: [0, 0], rate: 100, sprite: scene.yaml}]",
                "balls: [{at: [0, 0], velocity: [1e69, 0]}]\ndt: 1000\nview: {speed: 1e5}"
            })
    void mistakeOfAnyKindIsShownUntilItIsMended(String mistake) throws IOException {
        play(WorldSource.of(Scene.load(save(ONE_BALL)), Scene::newWorld));
        save(mistake);
        later();
        assertNotNull(shared.activity.error());
        save("fill: [{count: 3, region: {center: [0, 0], radius: 9}}]");
        assertEquals(3, later().count);
        assertNull(shared.activity.error());
    }

    @Test
    void fileIsReadAgainWhilePausedAndKeepsItsOverrides() throws IOException {
        shared.requests.togglePause();
        play(WorldSource.of(Scene.load(save(ONE_BALL)).with("balls.0.radius", "7"), Scene::newWorld));
        save("balls: [{at: [25, 0]}]");
        Frame shown = later();
        assertEquals(List.of(25.0, 7.0), List.of(shown.x[0], shown.radius[0]));
    }

    @Test
    void resetTakesTheCallersOwnWorldBackAndLeavesItOpen() {
        try (World world = World.builder().threads(1).build()) {
            Ball ball = world.add(Ball.at(0, 0).velocity(1, 0));
            play(WorldSource.borrowing("", world, 0.01, ViewSettings.DEFAULT));
            shared.requests.edit(session -> session.edit().sliders.set(Slider.SPEED, 4));
            assertEquals(4, later().x[0], 0.1);
            shared.requests.togglePause();
            shared.requests.reset();
            later();
            assertEquals(0, ball.x());
            playback.close();
            world.step(1);
        }
    }

    @Test
    void fileThatCannotBeSavedLeavesNothingAndSaysWhy() {
        String outcome = new NumberedFiles(folder).save("png", file -> {
            throw new IOException("No space left on device");
        });
        assertTrue(outcome.startsWith("nothing saved") && outcome.endsWith("No space left on device"), outcome);
        assertFalse(Files.exists(folder.resolve("carom-001.png")));
    }

    @Test
    void numberedFileTakesItsNameOnlyOnceItIsWholeAndReplacesNone() throws IOException {
        new NumberedFiles(folder).save("png", file -> {
            Files.writeString(file, "ours");
            assertFalse(Files.exists(folder.resolve("carom-001.png")));
            Files.writeString(folder.resolve("carom-001.png"), "another window's");
        });
        assertEquals("another window's", Files.readString(folder.resolve("carom-001.png")));
        assertEquals("ours", Files.readString(folder.resolve("carom-002.png")));
        assertEquals(2, folder.toFile().list().length);
    }

    @Test
    void newWindowGoesBesideAnotherOrElseAStepFromIt() {
        Rectangle middle = new Rectangle(600, 300, 500, 400);
        assertEquals(1108, WindowPlacement.choose(middle, List.of(middle), new Rectangle(1700, 1000)).x);
        assertEquals(636, WindowPlacement.choose(middle, List.of(middle), new Rectangle(200, 0, 1300, 1000)).x);
    }

    @Test
    void everyBuiltInSceneOpensClearOfALaptopsTaskBar() {
        Rectangle free = new Rectangle(1366, 720);
        for (String name : Scene.builtIns()) {
            ViewSettings view = Scene.load(name).view();
            Dimension size = WindowPlacement.sizeOn(free, view.width(), view.height());
            Rectangle framed = new Rectangle(0, (768 - size.height - 30) / 2, size.width, size.height + 30);
            assertTrue(free.contains(WindowPlacement.choose(framed, List.of(), free)), name);
        }
        assertEquals(new Dimension(640, 420), WindowPlacement.sizeOn(free, 640, 420));
    }

    @Test
    void worldIsSaidToBeInTheMakingUntilItHasBeenShown() {
        List<Boolean> making = new ArrayList<>();
        LongSupplier clock = () -> {
            if (!shared.frames.isFresh()) making.add(shared.activity.nanosIn(PlaybackActivity.Kind.MAKING, 0) >= 0);
            return 0;
        };
        playback = new Playback(WorldSource.of(Scene.load("orbit"), Scene::newWorld), Scene::newWorld, shared, clock);
        for (Runnable request :
                List.<Runnable>of(() -> {}, shared.requests::reset, () -> shared.requests.pick("solar"))) {
            request.run();
            playback.tick();
            assertTrue(making.get(making.size() - 1));
            assertEquals(-1, shared.activity.nanosIn(PlaybackActivity.Kind.MAKING, 0));
            shared.frames.take();
        }
    }

    @Test
    void dragAndWallsFromBeforeAResetDoNotActOnWhatTookOverTheirIds() {
        try (World world = World.builder().threads(1).build()) {
            shared.requests.togglePause();
            play(WorldSource.borrowing("", world, 0.01, ViewSettings.DEFAULT));
            Pointer origin = new Pointer(0, 0, 100);
            shared.requests.edit(session -> {
                session.edit().add(origin);
                session.edit().grab(0, origin);
                session.edit().walls.draw(new Pointer(40, -9, 100), new Pointer(40, 9, 100));
            });
            later();
            shared.requests.reset();
            shared.requests.edit(session -> {
                world.add(Ball.at(-20, 0));
                world.add(Shape.segment(40, -9, 40, 9));
                session.edit().drag(new Pointer(5, 5, 100));
                session.edit().walls.erase(new Pointer(40, 0, 100), new Pointer(41, 0, 100));
            });
            Frame shown = later();
            assertEquals(-20, shown.x[0]);
            assertEquals(1, shown.shapes.size());
            assertNull(shared.activity.error());
        }
    }

    @Test
    void titleHasNoControlCharacters() {
        WorldSource source =
                WorldSource.of("a\033[2Jb\u009bc\n\u00e9", World.builder()::build, 1, ViewSettings.DEFAULT);
        assertEquals("a [2Jb c \u00e9", source.title());
    }
}
