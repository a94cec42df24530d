package dev.carom.viewer;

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
import dev.carom.viewer.internal.files.Album;
import dev.carom.viewer.internal.hands.Knob;
import dev.carom.viewer.internal.hands.Touch;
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
class StageTest {
    private static final String ONE_BALL = "balls: [{at: [0, 0], velocity: [1, 0]}]\n";

    private final Link link = new Link(new Requests(new Bell()), new Handoff(new Bell(), new Bell()), new Activity());
    private Playback playback;
    private long now;

    @TempDir
    Path folder;

    private void play(Show show) {
        playback = new Playback(show, Scene::newWorld, link, () -> now);
        playback.turn();
        link.handoff().take();
    }

    private String save(String text) throws IOException {
        return Files.writeString(folder.resolve("scene.yaml"), text).toString();
    }

    /** Plays for a second. */
    private Snapshot later() {
        for (int frame = 0; frame < 50; frame++) {
            now += 20_000_000;
            playback.turn();
            link.handoff().take();
        }
        return link.handoff().take();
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
        play(Show.of(Scene.load(save(ONE_BALL)), Scene::newWorld));
        save(mistake);
        later();
        assertNotNull(link.activity().mistake());
        save("fill: [{count: 3, region: {center: [0, 0], radius: 9}}]");
        assertEquals(3, later().count);
        assertNull(link.activity().mistake());
    }

    @Test
    void fileIsReadAgainWhilePausedAndKeepsItsOverrides() throws IOException {
        link.requests().togglePause();
        play(Show.of(Scene.load(save(ONE_BALL)).with("balls.0.radius", "7"), Scene::newWorld));
        save("balls: [{at: [25, 0]}]");
        Snapshot shown = later();
        assertEquals(List.of(25.0, 7.0), List.of(shown.x[0], shown.radius[0]));
    }

    @Test
    void resetTakesTheCallersOwnWorldBackAndLeavesItOpen() {
        try (World world = World.builder().threads(1).build()) {
            Ball ball = world.add(Ball.at(0, 0).velocity(1, 0));
            play(Show.borrowing("", world, 0.01, ViewSettings.DEFAULT));
            link.requests().edit(session -> session.touch().turn(Knob.SPEED, 4));
            assertEquals(4, later().x[0], 0.1);
            link.requests().togglePause();
            link.requests().reset();
            later();
            assertEquals(0, ball.x());
            playback.close();
            world.step(1);
        }
    }

    @Test
    void fileThatCannotBeSavedLeavesNothingAndSaysWhy() {
        String outcome = new Album(folder).save("png", file -> {
            throw new IOException("No space left on device");
        });
        assertTrue(outcome.startsWith("nothing saved") && outcome.endsWith("No space left on device"), outcome);
        assertFalse(Files.exists(folder.resolve("carom-001.png")));
    }

    @Test
    void newWindowGoesBesideAnotherOrElseAStepFromIt() {
        Rectangle middle = new Rectangle(600, 300, 500, 400);
        assertEquals(1108, Placement.choose(middle, List.of(middle), new Rectangle(1700, 1000)).x);
        assertEquals(636, Placement.choose(middle, List.of(middle), new Rectangle(200, 0, 1300, 1000)).x);
    }

    @Test
    void everyBuiltInSceneOpensClearOfALaptopsTaskBar() {
        Rectangle free = new Rectangle(1366, 720);
        for (String name : Scene.builtIns()) {
            ViewSettings view = Scene.load(name).view();
            Dimension size = Placement.sizeOn(free, view.width(), view.height());
            Rectangle framed = new Rectangle(0, (768 - size.height - 30) / 2, size.width, size.height + 30);
            assertTrue(free.contains(Placement.choose(framed, List.of(), free)), name);
        }
        assertEquals(new Dimension(640, 420), Placement.sizeOn(free, 640, 420));
    }

    @Test
    void worldIsSaidToBeInTheMakingUntilItHasBeenShown() {
        List<Boolean> making = new ArrayList<>();
        LongSupplier clock = () -> {
            if (!link.handoff().isFresh()) making.add(link.activity().nanosAt(Activity.Kind.MAKING, 0) >= 0);
            return 0;
        };
        playback = new Playback(Show.of(Scene.load("orbit"), Scene::newWorld), Scene::newWorld, link, clock);
        for (Runnable request : List.<Runnable>of(
                () -> {}, link.requests()::reset, () -> link.requests().pick("solar"))) {
            request.run();
            playback.turn();
            assertTrue(making.get(making.size() - 1));
            assertEquals(-1, link.activity().nanosAt(Activity.Kind.MAKING, 0));
            link.handoff().take();
        }
    }

    @Test
    void dragAndWallsFromBeforeAResetDoNotActOnWhatTookOverTheirIds() {
        try (World world = World.builder().threads(1).build()) {
            link.requests().togglePause();
            play(Show.borrowing("", world, 0.01, ViewSettings.DEFAULT));
            Touch origin = new Touch(0, 0, 100);
            link.requests().edit(session -> {
                session.touch().add(origin);
                session.touch().grab(0, origin);
                session.touch().drawWall(new Touch(40, -9, 100), new Touch(40, 9, 100));
            });
            later();
            link.requests().reset();
            link.requests().edit(session -> {
                world.add(Ball.at(-20, 0));
                world.add(Shape.segment(40, -9, 40, 9));
                session.touch().carry(new Touch(5, 5, 100));
                session.touch().erase(new Touch(40, 0, 100), new Touch(41, 0, 100));
            });
            Snapshot shown = later();
            assertEquals(-20, shown.x[0]);
            assertEquals(1, shown.shapes.count);
            assertNull(link.activity().mistake());
        }
    }

    @Test
    void titleHasNoControlCharacters() {
        Show show = Show.of("a\033[2Jb\u009bc\n\u00e9", World.builder()::build, 1, ViewSettings.DEFAULT);
        assertEquals("a [2Jb c \u00e9", show.title);
    }
}
