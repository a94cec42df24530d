package dev.carom.viewer.internal.frame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.carom.Ball;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.paint.LegendPainter;
import dev.carom.viewer.internal.raster.ColorMap;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallColoringTest {
    private final World world =
            World.builder().walls(0, 0, 100, 100).gravity(0, -10).build();
    private final Frame frame = new Frame();

    @AfterEach
    void close() {
        world.close();
    }

    private void record(ColorBy by) {
        FrameRecorder recorder = new FrameRecorder(ViewSettings.DEFAULT);
        recorder.colorBy(by);
        recorder.record(world, frame, true);
    }

    private int colorOf(Ball ball) {
        return frame.color[world.columns().slotOf(ball.id())];
    }

    @Test
    void equalRatiosOfMassAreEqualSteps() {
        Ball dust = world.add(Ball.at(10, 10).mass(1e-6));
        Ball stone = world.add(Ball.at(20, 10).mass(1e-2));
        Ball sun = world.add(Ball.at(30, 10).mass(1e6));
        record(ColorBy.MASS);
        ColorMap map = new ColorMap(ColorBy.MASS, 0);
        assertEquals(
                List.of(map.at(0), map.at(1 / 3.0), map.at(1)), List.of(colorOf(dust), colorOf(stone), colorOf(sun)));
        assertEquals(1e-6, frame.colorMin);
        assertEquals(1e6, frame.colorMax);
    }

    @Test
    void freeShapesShowSleepAsBallsDo() {
        Ball resting = world.add(Ball.at(10, 0.5).restitution(0));
        Ball falling = world.add(Ball.at(20, 90));
        world.add(Shape.box(30, 0.5, 1, 1).mass(1));
        world.add(Shape.box(40, 90, 1, 1).mass(1));
        for (int step = 0; step < 120; step++) world.step(1.0 / 60);
        record(ColorBy.SLEEP);
        assertNotEquals(colorOf(resting), colorOf(falling));
        assertEquals(colorOf(resting), frame.shapes.get(0).geometry.fillColor & 0xffffff);
        assertEquals(colorOf(falling), frame.shapes.get(1).geometry.fillColor & 0xffffff);
    }

    @Test
    void eachLayerHasItsOwnColourAndIsListedOnce() {
        Ball first = world.add(Ball.at(10, 10).layer(3));
        Ball other = world.add(Ball.at(20, 10).layer(-1));
        Ball second = world.add(Ball.at(30, 10).layer(3));
        record(ColorBy.LAYER);
        assertEquals(colorOf(first), colorOf(second));
        assertNotEquals(colorOf(first), colorOf(other));
        assertEquals(List.of(-1, 3), frame.layers);
    }

    @Test
    void middleOfAHexagonIsAtTheTopOfPsi6() {
        Ball middle = world.add(Ball.at(50, 50));
        for (int i = 0; i < 6; i++)
            world.add(Ball.at(50 + 2 * Math.cos(i * Math.PI / 3), 50 + 2 * Math.sin(i * Math.PI / 3)));
        record(ColorBy.PSI6);
        assertEquals(new ColorMap(ColorBy.PSI6, 0).at(1), colorOf(middle));
        assertNotEquals(colorOf(middle), colorOf(world.ball(1)));
    }

    @Test
    void restingBallIsColouredByItsWeightAndAFlyingOneByNone() {
        Ball resting = world.add(Ball.at(10, 0.5).mass(3).restitution(0));
        Ball flying = world.add(Ball.at(50, 90));
        for (int step = 0; step < 30; step++) world.step(1.0 / 60);
        record(ColorBy.CONTACT_FORCE);
        ColorMap map = new ColorMap(ColorBy.CONTACT_FORCE, 0);
        assertEquals(2.5 * 30, frame.colorMax, 1);
        assertEquals(map.at(1 / 2.5), colorOf(resting));
        assertEquals(map.at(0), colorOf(flying));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "9.44, 9.4",
        "99.7, 100",
        "31416, 31000",
        "0.00123, 0.0012",
        "1.99e30, 2e30",
        "1.67e-27, 1.7e-27"
    })
    void legendGivesTwoDigits(double number, String text) {
        assertEquals(text, LegendPainter.format(number));
    }
}
