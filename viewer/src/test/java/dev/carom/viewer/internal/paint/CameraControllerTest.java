package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.FrameRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraControllerTest {
    private final CameraController cameras = new CameraController();
    private final Frame frame = new Frame();

    private void showBox(double origin) {
        frame.bounds = Bounds.of(origin, origin, origin + 800, origin + 600, Edge.WALL);
        cameras.update(frame, 800, 560);
    }

    @Test
    void boundsFillThePictureAndFollowItsSize() {
        showBox(0);
        assertEquals(6, cameras.camera().screenY(600), 1e-9);
        assertEquals(554, cameras.camera().screenY(0), 1e-9);
        assertEquals(400, cameras.camera().screenX(400), 1e-9);
        cameras.update(frame, 300, 900);
        assertEquals(6, cameras.camera().screenX(0), 1e-9);
        assertEquals(294, cameras.camera().screenX(800), 1e-9);
    }

    @Test
    void unboundedBallsAreFittedWithRoom() {
        Frame balls = new Picture(1, 1, 0).ball(-50, 7, 1, 0).ball(150, 9, 1, 0).frame;
        cameras.update(new Frame(), 800, 560);
        cameras.update(balls, 800, 560);
        assertEquals(100, cameras.camera().screenX(-50), 20);
        assertEquals(700, cameras.camera().screenX(150), 20);
        assertEquals(280, cameras.camera().screenY(8), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e9})
    void zoomKeepsThePointUnderThePointer(double origin) {
        showBox(origin);
        Camera before = cameras.camera();
        double x = before.screenX(origin + 100);
        double y = before.screenY(origin + 450);
        for (int notch = 0; notch < 10; notch++) cameras.zoom(2, x, y);
        assertEquals(1024 * before.scale(), cameras.camera().scale(), 1e-9);
        assertEquals(x, cameras.camera().screenX(origin + 100), 0.01);
        assertEquals(y, cameras.camera().screenY(origin + 450), 0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 1e3})
    void endlessZoomingLeavesACameraThatStillPans(double factor) {
        showBox(1e9);
        for (int notch = 0; notch < 1000; notch++) cameras.zoom(factor, 100, 100);
        double x = cameras.camera().centerX();
        cameras.drag(40, 0);
        assertEquals(440, cameras.camera().screenX(x), 1);
    }

    @Test
    void resizingKeepsTheUsersZoomUntilTheyFit() {
        showBox(0);
        Camera home = cameras.camera();
        cameras.zoom(3, 0, 0);
        cameras.update(frame, 300, 900);
        assertEquals(3 * home.scale(), cameras.camera().scale(), 1e-12);
        cameras.update(frame, 800, 560);
        cameras.fit(frame);
        assertEquals(home, cameras.camera());
    }

    @ParameterizedTest
    @ValueSource(strings = {"kepler", "figure-eight", "orbit", "solar"})
    void fittingGoesBackToTheScenesRegionAndWidensItForAStray(String name) {
        Scene scene = Scene.load(name);
        try (World world = scene.newWorld()) {
            FrameRecorder recorder = new FrameRecorder(scene.view());
            recorder.record(world, frame, true);
            cameras.update(frame, 800, 560);
            Camera home = cameras.camera();
            cameras.zoom(5, 100, 100);
            cameras.fit(frame);
            assertEquals(home, cameras.camera());

            world.add(Ball.at(0, -500).radius(0.01));
            recorder.record(world, frame, true);
            cameras.fit(frame);
            assertEquals(280, cameras.camera().screenY(-500), 280);
            assertEquals(280, cameras.camera().screenY(home.worldY(6)), 280);
        }
    }
}
