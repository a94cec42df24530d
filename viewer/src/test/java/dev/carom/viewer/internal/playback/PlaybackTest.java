package dev.carom.viewer.internal.playback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.panels.Status;
import dev.carom.viewer.internal.raster.ColorMap;
import dev.carom.viewer.internal.window.StatusLine;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The stepping thread's work, turn by turn, on a clock that the test winds. */
class PlaybackTest {
    private static final long FRAME = 1_000_000_000 / 50;
    private static final double FRAME_SECONDS = 0.02;

    private final SharedState shared = new SharedState();
    private final RequestQueue requests = shared.requests;
    private final List<World> made = new ArrayList<>();
    private Playback playback;
    private long idleNanos;
    private long nanosAStep;

    private void play(double dt, ColorBy colorBy, Supplier<World> worlds) {
        Supplier<World> noted = () -> {
            made.add(worlds.get());
            return world();
        };
        ViewSettings view = ViewSettings.DEFAULT.withSize(100, 100).withColorBy(colorBy);
        playback = new Playback(WorldSource.of("", noted, dt, view), Scene::newWorld, shared, this::now);
        playback.tick();
        shared.frames.take();
    }

    private void play(double dt, Supplier<World> worlds) {
        play(dt, ColorBy.SPEED, worlds);
    }

    private long now() {
        return idleNanos + (made.isEmpty() ? 0 : world().steps() * nanosAStep);
    }

    private World world() {
        return made.get(made.size() - 1);
    }

    private PlaybackFrame frame() {
        idleNanos += FRAME;
        playback.tick();
        return shared.frames.take();
    }

    private Status status() {
        return StatusLine.of(shared.frames.take(), shared, 50, now());
    }

    private static World lone(World.Builder builder) {
        World world = builder.build();
        world.add(Ball.at(1, 5).velocity(3, 0));
        return world;
    }

    /** Without vectors, which are garbage until the JIT has compiled them. */
    private static World gas(int balls) {
        double side = 2 * Math.sqrt(balls);
        World world =
                World.builder().walls(0, 0, side, side).threads(1).simd(false).build();
        world.fill(Fill.of(balls).arrange(Fill.Arrangement.SQUARE).temperature(1));
        return world;
    }

    @AfterEach
    void close() {
        playback.close();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.003, 1 / 60.0, 0.25})
    void ballMovesEvenlyFromFrameToFrameWhateverTheStep(double dt) {
        play(dt, () -> lone(World.builder()));
        for (int frame = 1; frame <= 60; frame++) assertEquals(1 + 3 * frame * FRAME_SECONDS, frame().x[0], 1e-9);
        assertEquals(world().steps() * dt, world().time(), 1e-9);
    }

    @Test
    void ballIsInterpolatedThroughAPeriodicEdgeAndNotBackAcrossTheWorld() {
        play(0.7, () -> lone(World.builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC))));
        for (int frame = 1; frame <= 400; frame++) {
            double x = frame().x[0];
            assertEquals(0, Math.IEEEremainder(x - (1 + 3 * frame * FRAME_SECONDS), 10), 1e-9);
            assertTrue(x >= 0 && x <= 10);
        }
    }

    @Test
    void ballsAreInterpolatedOnTheirOwnPathsWhenOthersAreRemoved() {
        play(0.25, () -> {
            World world = World.builder()
                    .bounds(Bounds.of(0, 0, 100, 100, Edge.REMOVE))
                    .build();
            world.add(Ball.at(1, 50).velocity(-20, 0));
            world.add(Ball.at(10, 5).velocity(3, 0));
            return world;
        });
        Frame shown = frame();
        assertEquals(1, shown.count);
        assertEquals(10 + 3 * FRAME_SECONDS, shown.x[0], 1e-9);
    }

    @Test
    void slowSteppingSaysSoAndGoesOnWithoutWaitingForFrames() {
        nanosAStep = 50_000_000;
        play(0.01, () -> lone(World.builder()));
        idleNanos = FRAME;
        for (int turn = 0; turn < 100; turn++) assertEquals(0, playback.tick());
        assertEquals(100, world().steps());
        shared.frames.take();
        playback.tick();
        assertEquals("cannot keep up: 20% speed", status().notice());
        assertTrue(status().figures().contains("step 50 ms"), status().toString());
    }

    @Test
    void noFrameIsCopiedUntilTheLastIsTaken() {
        play(0.01, () -> lone(World.builder()));
        for (int turn = 0; turn < 10; turn++) {
            idleNanos += FRAME;
            playback.tick();
        }
        assertEquals(1 + 3 * FRAME_SECONDS, shared.frames.take().x[0], 1e-9);
    }

    @Test
    void pausedWorldSleepsAndOwesNothingAfterwards() {
        play(0.003, () -> lone(World.builder()));
        requests.togglePause();
        frame();
        idleNanos += 1000 * FRAME;
        assertEquals(Signal.FOREVER, playback.tick());
        assertFalse(shared.frames.isFresh());
        assertEquals("paused", status().notice());
        requests.togglePause();
        playback.tick();
        shared.frames.take();
        assertEquals(1 + 3 * FRAME_SECONDS, frame().x[0], 1e-9);
    }

    @Test
    void heldStepKeyQueuesNoMoreThanASecondOfWork() {
        play(0.01, () -> lone(World.builder()));
        for (int press = 0; press < 100; press++) requests.step(0.4e9);
        for (int frame = 0; frame < 100; frame++) frame();
        assertEquals(3, world().steps());
    }

    @Test
    void switchingVisitsEveryBroadphaseAndOutlastsAReset() {
        play(0.01, () -> gas(100));
        Set<String> seen = new HashSet<>();
        for (int press = 0; press <= World.broadphases().size(); press++) {
            requests.switchBroadphase();
            seen.add(frame().broadphase);
        }
        assertEquals(Set.copyOf(World.broadphases()), seen);
        requests.reset();
        frame();
        assertEquals(2, made.size());
        assertEquals(World.broadphases().get(1), world().broadphase());
    }

    @Test
    void switchingSkipsBruteInALargeWorld() {
        requests.togglePause();
        play(0.01, () -> gas(Playback.MAX_BALLS_FOR_BRUTE + 1));
        Set<String> seen = new HashSet<>();
        for (int press = 0; press < World.broadphases().size(); press++) {
            requests.switchBroadphase();
            seen.add(frame().broadphase);
        }
        assertFalse(seen.contains("brute"));
        assertEquals(World.broadphases().size() - 1, seen.size());
    }

    @Test
    void sceneColoursAreKeptAndOtherBallsAreColouredBySpeed() {
        play(0.01, ColorBy.SCENE, () -> {
            World world = World.builder().build();
            world.add(Ball.at(0, 0).color(0x123456));
            world.add(Ball.at(0, 5));
            world.add(Ball.at(0, 10).velocity(1e-30, 0));
            return world;
        });
        int[] colors = frame().color;
        Columns balls = world().columns();
        assertEquals(0x123456, colors[balls.slotOf(0)]);
        assertEquals(new ColorMap(ColorBy.SPEED, 0).at(0), colors[balls.slotOf(1)]);
        assertEquals(new ColorMap(ColorBy.SPEED, 0).at(1), colors[balls.slotOf(2)]);
    }

    @Test
    void tremorUnderGravityIsColouredAsRest() {
        play(1e-9, () -> {
            World world = World.builder().gravity(0, -10).build();
            world.add(Ball.at(0, 0).velocity(1e-4, 0));
            return world;
        });
        requests.togglePause();
        assertEquals(new ColorMap(ColorBy.SPEED, 0).at(0), frame().color[0]);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shapesAndAnglesAreInterpolatedBetweenSteps(boolean withBall) {
        play(0.25, () -> {
            World world = World.builder().threads(1).build();
            world.add(Shape.segment(-1, 0, 1, 0).velocity(3, 0).spin(20));
            if (withBall) world.add(Ball.at(0, 50).spin(-15));
            return world;
        });
        for (int frame = 1; frame <= 40; frame++) {
            Frame shown = frame();
            double time = frame * FRAME_SECONDS;
            assertEquals(3 * time, shown.shapes.get(0).x, 1e-9);
            assertEquals(Math.sin(20 * time), Math.sin(shown.shapes.get(0).angle), 1e-9);
            if (withBall) assertEquals(Math.sin(-15 * time), Math.sin(shown.angle[0]), 1e-6);
        }
    }

    @Test
    void statusGivesTheFiguresInAnyLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            play(0.01, () -> gas(1024));
            world().setBroadphase("grid");
            frame();
            assertEquals(List.of("1,024 balls", "50 fps", "energy 1,024", "grid", "time 0.02000"), status().figures());
            assertEquals("1.5e-21", NumberText.grouped(1.5e-21, 2, 10));
            assertEquals("-0.25", NumberText.grouped(-0.25, 7, 10));
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void steadyFramesMakeNoGarbage() {
        play(0.013, () -> gas(1000));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[100];
        for (int frame = 0; frame < bytes.length; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frame();
            bytes[frame] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(bytes);
        // The rest are the first frames, and those that measure the energy.
        assertEquals(0, bytes[75]);
    }

    @Test
    void worldsAreClosedAtAResetAndAtTheEnd() {
        play(0.01, () -> lone(World.builder()));
        requests.reset();
        frame();
        assertThrows(IllegalStateException.class, () -> made.get(0).step(1));
        made.get(1).step(1);
        playback.close();
        assertThrows(IllegalStateException.class, () -> made.get(1).step(1));
    }
}
