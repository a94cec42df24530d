package dev.carom.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.World;
import dev.carom.scenes.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramingTest {
    private final Framing framing = new Framing();
    private final Snapshot snapshot = new Snapshot();

    private void showBox(double origin) {
        snapshot.bounds = Bounds.of(origin, origin, origin + 800, origin + 600, Edge.WALL);
        framing.follow(snapshot, 800, 560);
    }

    @Test
    void boundsFillThePictureAndFollowItsSize() {
        showBox(0);
        assertEquals(6, framing.camera().screenY(600), 1e-9);
        assertEquals(554, framing.camera().screenY(0), 1e-9);
        assertEquals(400, framing.camera().screenX(400), 1e-9);
        framing.follow(snapshot, 300, 900);
        assertEquals(6, framing.camera().screenX(0), 1e-9);
        assertEquals(294, framing.camera().screenX(800), 1e-9);
    }

    @Test
    void unboundedBallsAreFittedWithRoom() {
        Snapshot balls = new Picture(1, 1, 0).ball(-50, 7, 1, 0).ball(150, 9, 1, 0).snapshot;
        framing.follow(new Snapshot(), 800, 560);
        framing.follow(balls, 800, 560);
        assertEquals(100, framing.camera().screenX(-50), 20);
        assertEquals(700, framing.camera().screenX(150), 20);
        assertEquals(280, framing.camera().screenY(8), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e9})
    void zoomKeepsThePointUnderThePointer(double origin) {
        showBox(origin);
        Camera before = framing.camera();
        double x = before.screenX(origin + 100);
        double y = before.screenY(origin + 450);
        for (int notch = 0; notch < 10; notch++) framing.zoom(2, x, y);
        assertEquals(1024 * before.scale(), framing.camera().scale(), 1e-9);
        assertEquals(x, framing.camera().screenX(origin + 100), 0.01);
        assertEquals(y, framing.camera().screenY(origin + 450), 0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 1e3})
    void endlessZoomingLeavesACameraThatStillPans(double factor) {
        showBox(1e9);
        for (int notch = 0; notch < 1000; notch++) framing.zoom(factor, 100, 100);
        double x = framing.camera().centerX();
        framing.drag(40, 0);
        assertEquals(440, framing.camera().screenX(x), 1);
    }

    @Test
    void resizingKeepsTheUsersZoomUntilTheyFit() {
        showBox(0);
        Camera home = framing.camera();
        framing.zoom(3, 0, 0);
        framing.follow(snapshot, 300, 900);
        assertEquals(3 * home.scale(), framing.camera().scale(), 1e-12);
        framing.follow(snapshot, 800, 560);
        framing.fit(snapshot);
        assertEquals(home, framing.camera());
    }

    @ParameterizedTest
    @ValueSource(strings = {"kepler", "figure-eight", "orbit", "solar"})
    void fittingGoesBackToTheScenesRegionAndWidensItForAStray(String name) {
        Scene scene = Scene.load(name);
        try (World world = scene.newWorld()) {
            Recorder recorder = new Recorder(scene.view());
            recorder.recordPicture(world, snapshot, true);
            framing.follow(snapshot, 800, 560);
            Camera home = framing.camera();
            framing.zoom(5, 100, 100);
            framing.fit(snapshot);
            assertEquals(home, framing.camera());

            world.add(Ball.at(0, -500).radius(0.01));
            recorder.recordPicture(world, snapshot, true);
            framing.fit(snapshot);
            assertEquals(280, framing.camera().screenY(-500), 280);
            assertEquals(280, framing.camera().screenY(home.worldY(6)), 280);
        }
    }
}
