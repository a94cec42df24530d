package dev.carom.viewer.internal.tools;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.Fill;
import dev.carom.Shape;
import dev.carom.Snapshot;
import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldEditorTest {
    private static final double DT = 1.0 / 60;

    private World world;
    private WorldEditor editor;

    private void box(double unit) {
        world = World.builder().walls(0, 0, 100 * unit, 100 * unit).threads(1).build();
    }

    private void startEditing(double speed) {
        editor = new WorldEditor(world, ViewSettings.DEFAULT.withSpeed(speed));
        editor.setRunning(true);
    }

    private void run(int steps, double dt) {
        for (int step = 0; step < steps; step++) editor.step(dt);
    }

    private SliderState dial(Slider slider) {
        return editor.sliders.states().stream()
                .filter(state -> state.slider() == slider)
                .findFirst()
                .orElseThrow();
    }

    private static Pointer at(double x, double y) {
        return new Pointer(x, y, 100);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void withNoEditTheRunIsTheSameToTheBit() {
        box(1);
        world.fill(Fill.of(200).temperature(9));
        Snapshot start = world.snapshot();
        for (int step = 0; step < 30; step++) world.step(DT);
        String alone = world.hash();
        world.restore(start);
        startEditing(1);
        editor.sliders.states();
        run(30, DT);
        assertEquals(alone, world.hash());
    }

    @Test
    void heldBallHangsAtThePointerAndIsThrownAtItsSpeedOnTheScreen() {
        box(1);
        world.setGravity(0, -10);
        Ball ball = world.add(Ball.at(10, 10).mass(3));
        startEditing(4);
        editor.grab(0, at(60, 70));
        run(60, 4 * DT);
        assertEquals(60, ball.x(), 1e-6);
        assertEquals(70, ball.y(), 1e-6);
        assertEquals(3, ball.mass());
        editor.release(20, -8);
        assertEquals(List.of(5.0, -2.0), List.of(ball.vx(), ball.vy()));
    }

    @Test
    void heldBallIsStoppedByShapesAndWalls() {
        box(1);
        world.add(Shape.segment(50, 0, 50, 100));
        Ball ball = world.add(Ball.at(10, 10).radius(2));
        startEditing(1);
        editor.grab(0, at(90, 500));
        run(120, DT);
        assertTrue(ball.x() <= 48 && ball.y() <= 98 && ball.y() > 90, ball.toString());
    }

    @Test
    void attractingGathersRepellingScattersAndStirringWhirls() {
        box(1);
        world.fill(Fill.of(400));
        startEditing(1);
        int before = world.ballsInCircle(50, 50, 15).size();
        editor.applyBrush(Brush.ATTRACT, at(50, 50));
        run(60, DT);
        assertTrue(world.ballsInCircle(50, 50, 15).size() > 2.5 * before);
        editor.applyBrush(Brush.STIR, at(50, 50));
        run(10, DT);
        double whirl = world.ballsInCircle(50, 50, 10).stream()
                .mapToDouble(ball -> (ball.x() - 50) * ball.vy() - (ball.y() - 50) * ball.vx())
                .average()
                .orElseThrow();
        assertTrue(whirl > 10, "angular momentum " + whirl);
        editor.applyBrush(Brush.REPEL, at(50, 50));
        run(60, DT);
        assertTrue(world.ballsInCircle(50, 50, 15).size() < before / 2);
    }

    @Test
    void attractingNeverJamsAGas() {
        box(1);
        world.fill(Fill.of(220).radius(2).temperature(9));
        startEditing(1);
        editor.applyBrush(Brush.ATTRACT, at(50, 50));
        run(120, DT);
        double coverage = world.ballsInCircle(50, 50, 13).size() * 4 / (15.0 * 15);
        assertTrue(coverage > 0.45 && coverage < 0.78, "coverage " + coverage);
    }

    /** Atoms, pixels and planets, each played so that it looks the same. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-10, 1, 1e11})
    void slidersSpanTheSameInAnyUnits(double unit) {
        box(unit);
        world.fill(Fill.of(100).radius(unit).mass(unit).temperature(4 * unit));
        startEditing(unit);
        assertEquals(40, dial(Slider.TEMPERATURE).max() / unit, 1e-9);
        assertEquals(4, dial(Slider.GRAVITY).max() * unit, 1e-9);
        assertEquals(1000, dial(Slider.BALLS).max());
        for (Slider slider : Slider.values()) {
            double wanted = dial(slider).valueAt(0.7);
            editor.sliders.set(slider, wanted);
            assertEquals(1, dial(slider).value() / wanted, 1e-9, slider.name());
            assertEquals(0.7, dial(slider).positionOf(wanted), 0.01, slider.name());
        }
        assertEquals(0, world.maxOverlap());
        run(5, unit * DT);
    }

    @Test
    void ballsAtRestCanBeWarmedAndKeepTheirMomentum() {
        box(1);
        world.fill(Fill.of(50).mass(1, 5).velocity(2, 0));
        double momentum = world.momentum().x();
        startEditing(1);
        editor.sliders.set(Slider.TEMPERATURE, 7);
        assertEquals(7, world.temperature(), 1e-9);
        assertEquals(momentum, world.momentum().x(), 1e-9);
    }

    @Test
    void gravityKeepsItsDirectionThroughZero() {
        box(1);
        world.setGravity(3, 4);
        startEditing(1);
        editor.sliders.set(Slider.GRAVITY, 0);
        editor.sliders.set(Slider.GRAVITY, 10);
        assertEquals(6, world.gravity().x(), 1e-12);
        assertEquals(8, world.gravity().y(), 1e-12);
    }

    @Test
    void thinningSparesFixedAndOutsizeBallsAndTheCrowdCanComeBack() {
        box(1);
        Ball peg = world.add(Ball.at(10, 10).fixed(true));
        Ball grain = world.add(Ball.at(50, 50).radius(9));
        world.fill(Fill.of(100).radius(0.7));
        startEditing(1);
        editor.sliders.set(Slider.BALLS, 3);
        assertTrue(peg.isAlive() && grain.isAlive());
        editor.sliders.set(Slider.BALLS, 0);
        editor.sliders.set(Slider.BALLS, 1);
        assertEquals(0.7, world.ball(world.ids()[1]).radius());
        assertThrows(IllegalArgumentException.class, () -> editor.sliders.set(Slider.TEMPERATURE, 1));
    }

    @Test
    void ballsThatComeLaterGetTheSlidersMaterial() {
        box(1);
        world.emit(Ball.at(50, 50).velocity(100, 0), 10, 3);
        startEditing(1);
        editor.sliders.set(Slider.RESTITUTION, 0.25);
        run(30, DT);
        assertEquals(0.25, world.ball(2).restitution());
    }

    @Test
    void ballSliderKeepsUpWithAWorldThatFills() {
        box(1);
        startEditing(1);
        world.fill(Fill.of(1000));
        assertTrue(dial(Slider.BALLS).max() > 1000);
    }

    @Test
    void eraserLeavesTheScenesOwnShapes() {
        box(1);
        Shape own = world.add(Shape.segment(0, 40, 100, 40));
        startEditing(1);
        editor.walls.draw(at(0, 60), at(100, 60));
        editor.walls.erase(at(50, 90), at(50, 90));
        assertEquals(2, world.shapes().size());
        editor.walls.erase(at(50, 90), at(50, 10));
        assertEquals(List.of(own), world.shapes());
    }

    @ParameterizedTest
    @CsvSource({"rings, planet, 1", "accretion, star, 1", "orbit, planet, -1", "solar, planet, -1", "kepler, sun, 1"})
    void ballSliderPutsNewBallsInOrbitWithTheRest(String name, String middle, int sense) {
        world = Scene.load(name).newWorld(builder -> builder.threads(1));
        Ball centre = world.balls(middle).get(0);
        int before = world.count();
        startEditing(1);
        editor.sliders.set(Slider.BALLS, dial(Slider.BALLS).value() + 10);
        assertEquals(before + 10, world.count());
        for (int id = before; id < world.count(); id++) {
            Ball ball = world.ball(id);
            double dx = ball.x() - centre.x();
            double dy = ball.y() - centre.y();
            double swirl = dx * (ball.vy() - centre.vy()) - dy * (ball.vx() - centre.vx());
            double ofACircle = Math.sqrt(world.attraction().orElseThrow().g() * centre.mass() * Math.hypot(dx, dy));
            assertEquals(sense, swirl / ofACircle, 0.05);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void ballSliderFillsAPlaneWithNothingInOrbit(int balls) {
        world = World.builder().attraction(Attraction.of(1)).threads(1).build();
        if (balls > 0) world.add(Ball.at(3, 4));
        startEditing(1);
        editor.sliders.set(Slider.BALLS, 10);
        assertEquals(10, world.count());
    }

    @Test
    void keplersSunSwallowsABallThatAClickDrops() {
        Scene scene = Scene.load("kepler");
        world = scene.newWorld();
        startEditing(1);
        editor.add(new Pointer(-0.7, -0.2, 2));
        run(600, scene.dt());
        assertArrayEquals(new int[] {0, 1}, world.ids());
    }
}
