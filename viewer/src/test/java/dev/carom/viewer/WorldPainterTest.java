package dev.carom.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Snapshot;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.FrameRecorder;
import dev.carom.viewer.internal.frame.Interpolator;
import dev.carom.viewer.internal.frame.SweptArea;
import dev.carom.viewer.internal.frame.TrailRecorder;
import dev.carom.viewer.internal.frame.Trails;
import dev.carom.viewer.internal.paint.Picture;
import dev.carom.viewer.internal.raster.ColorMap;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;

class WorldPainterTest {
    private static final int RED = 0xff0000;
    /** Two pixels for each unit, with the origin in the middle. */
    private static final ViewSettings VIEW =
            ViewSettings.DEFAULT.withSize(212, 212).withRegion(-50, -50, 50, 50).withColorBy(ColorBy.SCENE);

    private final World world = World.builder().build();

    @AfterEach
    void close() {
        world.close();
    }

    private static int at(WorldPainter painter, double x, double y) {
        return painter.image().get((int) painter.screenX(x), (int) painter.screenY(y)) & 0xffffff;
    }

    private static double radiusOfLit(PImage image) {
        return Math.sqrt(lit(image) / Math.PI);
    }

    private static long lit(PImage image) {
        return Arrays.stream(image.pixels)
                .filter(pixel -> (pixel & 0xffffff) != 0)
                .count();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void ownGraphicsGetTheWorldAtTheirFullDensity(int density) {
        world.add(Ball.at(25, 25).radius(10).color(RED));
        PGraphics graphics = new PGraphicsJava2D();
        PApplet sketch = new PApplet();
        sketch.pixelDensity = density;
        graphics.setParent(sketch);
        graphics.setPrimary(false);
        graphics.setSize(112, 112);
        WorldPainter painter = new WorldPainter(world, VIEW);
        graphics.beginDraw();
        painter.draw(graphics);
        graphics.endDraw();
        assertEquals(81, painter.screenX(25), 1e-9);
        assertEquals(25, painter.worldY(31), 1e-9);
        graphics.loadPixels();
        assertEquals(RED, graphics.pixels[31 * density * 112 * density + 81 * density] & 0xffffff);
        assertEquals(10 * density, radiusOfLit(graphics), 0.5);
    }

    @Test
    void momentWithinAStepShowsTheBallOnItsWayAndTheCameraWithIt() {
        world.add(Ball.at(0, 0).radius(3).velocity(40, 0).color(RED).name("cue"));
        WorldPainter still = new WorldPainter(world, VIEW);
        still.step(1);
        assertEquals(RED, still.imageAt(0.25).get(106 + 20, 106) & 0xffffff);
        WorldPainter following = new WorldPainter(world, VIEW.withFollow("cue"));
        following.step(1);
        assertEquals(RED, following.imageAt(1.5).get(106, 106) & 0xffffff);
        assertEquals(60, following.worldX(106), 1e-9);
    }

    @Test
    void worldThatHasGrownTooLargeToInterpolateIsShownAtTheEndOfItsStep() {
        Ball first = world.add(Ball.at(0, 0));
        Ball shown = world.add(Ball.at(0, 20).radius(3).velocity(20, 0).color(RED));
        WorldPainter painter = new WorldPainter(world, VIEW);
        world.schedule(0.5, it -> it.remove(first));
        painter.step(1);
        painter.imageAt(0.5);
        for (int i = 0; i < Interpolator.MAX_BALLS; i++)
            world.add(Ball.at(1000 + 2 * (i % 500), 2 * Math.floorDiv(i, 500)));
        painter.step(1);
        assertEquals(RED, painter.imageAt(1.5).get(106 + 2 * (int) shown.x(), 106 - 40) & 0xffffff);
    }

    @Test
    void leastSizeShowsAPlanetAtTrueScale() {
        world.add(Ball.at(0, 0).radius(1e-9).color(RED));
        PImage image = new WorldPainter(world, VIEW.withMinSize(10)).image();
        assertEquals(10, radiusOfLit(image), 0.5);
    }

    @Test
    void trailFadesAndEndsAfterItsSteps() {
        world.add(Ball.at(-45, 0.25).velocity(1, 0).color(RED));
        WorldPainter painter = new WorldPainter(world, VIEW.withTrails(40));
        for (int step = 0; step < 85; step++) painter.step(1);
        assertTrue(at(painter, 35, 0.25) > at(painter, 10, 0.25));
        assertNotEquals(0, at(painter, 4, 0.25));
        assertEquals(0, at(painter, -2, 0.25));
        assertEquals(0, at(painter, 20, 3));
    }

    @Test
    void trailsAreTheSameHoweverOftenTheyAreDrawn() {
        assertArrayEquals(trailsDrawnEvery(1), trailsDrawnEvery(17));
    }

    private static int[] trailsDrawnEvery(int steps) {
        try (World box = World.builder().walls(-50, -50, 50, 50).build()) {
            box.add(Ball.at(0, 0).velocity(31, 17).color(RED));
            WorldPainter painter = new WorldPainter(box, VIEW.withTrails(30));
            for (int step = 0; step < 50; step++) {
                painter.step(0.2);
                if (step % steps == 0) painter.image();
            }
            return painter.image().pixels;
        }
    }

    @Test
    void trailDoesNotCrossThePictureAtAPeriodicEdge() {
        try (World ring = World.builder()
                .bounds(Bounds.of(-50, -50, 50, 50, Edge.PERIODIC))
                .build()) {
            ring.add(Ball.at(40, 0.25).velocity(2, 0).color(RED));
            WorldPainter painter = new WorldPainter(ring, VIEW.withTrails(20));
            for (int step = 0; step < 10; step++) painter.step(1);
            assertNotEquals(0, at(painter, 45, 0.25));
            assertEquals(0, at(painter, 0, 0.25));
        }
    }

    @Test
    void trailsOfACrowdAreBoundedAndGoWithTheirBalls() {
        for (int ball = 0; ball < 5000; ball++) world.add(Ball.at(2 * ball, 0));
        TrailRecorder recorder = new TrailRecorder();
        recorder.restart(1_000_000_000);
        for (long step = 0; step < 300; step++) recorder.sample(world.columns(), step * 10_000_000);
        world.remove(world.ball(0));
        Trails trails = new Trails();
        recorder.record(world.columns(), 3_000_000_000L, trails);
        assertTrue(trails.slots.size() > 1000 && trails.slots.size() <= TrailRecorder.MAX_TRAILS);
        assertTrue(trails.x.size() > 100_000 && trails.x.size() < 300_000, trails.x.size() + " points");
        for (int trail = 0; trail < trails.slots.size(); trail++) {
            assertEquals(
                    world.columns().x(trails.slots.getInt(trail)), trails.x.getDouble(trails.ends.getInt(trail) - 1));
        }
    }

    /** Flying straight at 10 past a point 20 away sweeps 100 in each unit of time. */
    @Test
    void sweptAreasAreEqualAndAlternateEvenIfStepsDoNotDivideThem() {
        world.add(Ball.at(0, 0).name("sun"));
        world.add(Ball.at(-40, 20).velocity(10, 0).name("comet"));
        ViewSettings view = VIEW.withSweep("comet", "sun", 2);
        FrameRecorder recorder = new FrameRecorder(view);
        WorldPainter painter = new WorldPainter(world, view);
        for (int step = 0; step < 12; step++) {
            recorder.afterStep(world);
            painter.step(0.7);
        }
        Frame frame = new Frame();
        recorder.record(world, frame, true);
        SweptArea fan = frame.sweptArea;
        double[] areas = new double[5];
        for (int at = 0; at + 1 < fan.size(); at++) {
            areas[(int) fan.wedge.getLong(at)] +=
                    (fan.y.getDouble(at) * fan.x.getDouble(at + 1) - fan.x.getDouble(at) * fan.y.getDouble(at + 1)) / 2;
        }
        assertArrayEquals(new double[] {200, 200, 200, 200}, Arrays.copyOf(areas, 4), 1e-9);
        assertEquals(at(painter, -22, 15), at(painter, 7, 15));
        assertNotEquals(at(painter, -22, 15), at(painter, -7, 15));
        assertEquals(0, at(painter, 0, -10));
    }

    @Test
    void edgeMarksCanBeHiddenButWallsStay() {
        Scene open = Scene.load("ten-balls").with("fill", "[]").with("view", "{size: [200, 150]}");
        for (String edges : new String[] {"remove", "open", "periodic", "walls"}) {
            Scene scene = open.with("bounds.edges", edges).with("view.edge_marks", "false");
            try (World empty = scene.newWorld()) {
                assertTrue(lit(new WorldPainter(empty, open.view()).image()) > 0);
                assertEquals(edges.equals("walls"), lit(new WorldPainter(empty, scene.view()).image()) > 0);
            }
        }
    }

    @Test
    void forceChainsJoinTheBallsThatPressOnEachOther() {
        try (World column = World.builder().walls(-2, 0, 2, 4).gravity(0, -10).build()) {
            column.add(Ball.at(0, 0.5).restitution(0));
            Ball top = column.add(Ball.at(0, 1.5).restitution(0));
            for (int step = 0; step < 60; step++) column.step(1.0 / 60);
            ViewSettings view = ViewSettings.DEFAULT.withSize(300, 300).withForceChains(true);
            WorldPainter painter = new WorldPainter(column, view);
            int line = at(painter, 0, 0.25);
            assertEquals(line, at(painter, 0, 1.25));
            assertNotEquals(line, at(painter, 0, 1.75));
            assertNotEquals(line, at(new WorldPainter(column, view.withForceChains(false)), 0, 0.25));
            column.remove(top);
            assertEquals(0, at(new WorldPainter(column, view), 0, 1.25));
        }
    }

    @Test
    void legendLeavesThePistonsWallsWhole() {
        Scene piston = Scene.load("piston");
        try (World gas = piston.newWorld()) {
            ViewSettings view = piston.view().withSize(1280, 482);
            WorldPainter bare = new WorldPainter(gas, view.withLegend(false));
            PImage without = bare.image();
            PImage with = new WorldPainter(gas, view).image();
            for (int y = 0; y < 482; y++) {
                for (int x = 0; x < bare.screenX(0); x++) assertEquals(without.get(x, y), with.get(x, y));
            }
            assertTrue(Arrays.mismatch(with.pixels, without.pixels) > 0);
        }
    }

    @Test
    void captionAndLegendShowOnlyWhenAskedFor() {
        world.add(Ball.at(1000, 0).velocity(1, 0));
        ViewSettings view = VIEW.withSize(480, 270).withColorBy(ColorBy.SPEED);
        assertEquals(0, lit(new WorldPainter(world, view.withLegend(false)).image()));
        PImage legend = new WorldPainter(world, view).image();
        int fastest = 0xff000000 | new ColorMap(ColorBy.SPEED, 0).at(0.995);
        assertTrue(Arrays.stream(legend.pixels).anyMatch(pixel -> pixel == fastest));
        assertTrue(lit(new WorldPainter(world, view.withLegend(false).withCaption("Look")).image()) > 50);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void steadyFramesMakeNoGarbage(boolean glow) {
        Scene scene = Scene.load("gas").withBalls(300);
        try (World gas = scene.newWorld()) {
            ViewSettings view = scene.view().withSize(320, 180).withCaption("A gas");
            WorldPainter painter =
                    new WorldPainter(gas, view.withGlow(glow).withTrails(3).withRegion(-99, -99, 99, 99));
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            // Buffers grow in the first frames.
            int cleanInARow = 0;
            for (int frame = 0; frame < 20_000 && cleanInARow < 20; frame++) {
                painter.step(scene.dt());
                long before = threads.getCurrentThreadAllocatedBytes();
                painter.image();
                cleanInARow = threads.getCurrentThreadAllocatedBytes() == before ? cleanInARow + 1 : 0;
            }
            assertEquals(20, cleanInARow);
        }
    }

    /** White is -1 and blue ends in 255, so each could be mistaken for a mark of no colour. */
    @ParameterizedTest
    @ValueSource(ints = {RED, 0x0000ff, 0xffffff, 0x000000})
    void colourOfABallOrShapeIsDrawnByThePainterAndByProcessingsFill(int rgb) {
        Ball ball = world.add(Ball.at(-25, 0).radius(10).color(rgb));
        world.add(Ball.at(0, 25).radius(10).color(rgb).fixed(true));
        Shape bar = world.add(Shape.segment(25, -20, 25, 20).thickness(10).color(rgb));
        WorldPainter painter = new WorldPainter(world, VIEW.withBackground(0x404040));
        assertEquals(List.of(rgb, rgb, rgb), List.of(at(painter, -25, 0), at(painter, 6, 25), at(painter, 25, 0)));
        assertTrue(Arrays.stream(painter.image().pixels).allMatch(pixel -> pixel >>> 24 == 0xff));

        PGraphics sketch = new Picture(10, 10, 0).graphics;
        for (int color : List.of(
                world.columns().color(0),
                ball.color().orElseThrow(),
                bar.color().orElseThrow())) {
            sketch.beginDraw();
            sketch.background(0x40);
            sketch.fill(color);
            sketch.rect(0, 0, 10, 10);
            sketch.endDraw();
            assertEquals(0xff000000 | rgb, sketch.get(5, 5));
        }
    }

    @Test
    void afterARestoreTheBallsAndShapesThatTookOverAnIdAreNotTakenForTheOldOnes() {
        Snapshot empty = world.snapshot();
        world.add(Ball.at(20, 0).name("cue"));
        world.add(Shape.segment(0, 30, 40, 30).thickness(4).color(RED));
        WorldPainter painter = new WorldPainter(world, VIEW.withFollow("cue"));
        assertEquals(RED, at(painter, 35, 30));
        world.restore(empty);
        world.add(Ball.at(-20, 0).name("other"));
        world.add(Shape.segment(20, 10, 20, 40).thickness(4).color(0x0000ff));
        assertEquals(0, at(painter, 35, 30));
        assertEquals(0x0000ff, at(painter, 20, 15));
        assertEquals(20, painter.worldX(106), 1e-9);
    }
}
