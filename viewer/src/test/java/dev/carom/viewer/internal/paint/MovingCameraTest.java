package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.scenes.CameraMode;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.FrameRecorder;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MovingCameraTest {
    private static final ViewSettings FIT = ViewSettings.DEFAULT.withCamera(CameraMode.FIT);

    private final World world = World.builder().build();
    private final Frame shown = new Frame();
    private final CameraController cameras = new CameraController();

    @AfterEach
    void close() {
        world.close();
    }

    private Camera look(FrameRecorder recorder) {
        recorder.record(world, shown, true);
        cameras.update(shown, 400, 400);
        return cameras.camera();
    }

    private Camera play(FrameRecorder recorder, double time) {
        world.step(time);
        return look(recorder);
    }

    @Test
    void fitKeepsEveryOneOfAFewBallsInView() {
        world.add(Ball.at(0, 0));
        Ball runaway = world.add(Ball.at(5, 0).velocity(300, 100));
        FrameRecorder recorder = new FrameRecorder(FIT);
        look(recorder);
        for (int frame = 0; frame < 100; frame++) {
            Camera camera = play(recorder, 1.0 / 60);
            assertTrue(camera.screenX(0) > 0 && camera.screenX(runaway.x()) < 400, camera.toString());
            assertTrue(camera.screenX(runaway.x()) - camera.screenX(0) > 200, camera.toString());
        }
    }

    @Test
    void fitIsNotThrownByAFewThatEscapeFromACrowd() {
        for (int ball = 0; ball < 1600; ball++) world.add(Ball.at(2 * (ball % 40), 2 * Math.floorDiv(ball, 40)));
        for (int ball = 0; ball < 10; ball++) world.add(Ball.at(100, 2 * ball).velocity(1e9, 0));
        FrameRecorder recorder = new FrameRecorder(FIT);
        look(recorder);
        Camera camera = play(recorder, 10);
        assertTrue(camera.screenX(0) > 0 && camera.screenX(78) < 400, camera.toString());
        assertTrue(78 * camera.scale() > 280, camera.toString());
    }

    @Test
    void fitClosesInSmoothly() {
        world.add(Ball.at(0, 0));
        world.add(Ball.at(10, 0));
        Ball far = world.add(Ball.at(1000, 0));
        FrameRecorder recorder = new FrameRecorder(FIT);
        double wide = look(recorder).scale();
        world.remove(far);
        assertEquals(1.01, play(recorder, 1.0 / 60).scale() / wide, 0.01);
        assertTrue(10 * play(recorder, 60).scale() > 250);
    }

    @Test
    void centreOfMassStaysInTheMiddleAlsoWhenZoomed() {
        world.add(Ball.at(0, 0).mass(3).velocity(0, 4));
        world.add(Ball.at(8, 0).mass(1));
        FrameRecorder recorder = new FrameRecorder(ViewSettings.DEFAULT.withFollow(ViewSettings.CENTER_OF_MASS));
        double scale = look(recorder).scale();
        cameras.zoom(2, 200, 200);
        assertEquals(new Camera(2, 30, 2 * scale, 400, 400), play(recorder, 10));
    }

    @Test
    void chosenBallIsFollowedUntilItIsGoneAndThenTheScenesGroup() {
        world.add(Ball.at(0, 0).name("pair"));
        world.add(Ball.at(4, 0).name("pair"));
        Ball chosen = world.add(Ball.at(50, 0).velocity(1, 0));
        FrameRecorder recorder = new FrameRecorder(ViewSettings.DEFAULT.withFollow("pair"));
        assertEquals(2, look(recorder).centerX());
        recorder.follow(chosen.id());
        assertEquals(53, play(recorder, 3).centerX());
        world.remove(chosen);
        assertEquals(2, look(recorder).centerX());
        assertEquals(GaugeSelection.NO_BALL, shown.followedId);
    }
}
