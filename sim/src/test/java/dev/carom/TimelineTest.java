package dev.carom;

import static dev.carom.Outlines.box;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final double DT = 1.0 / 60;

    private final World world = World.builder().threads(1).build();

    private void run(int steps) {
        for (int i = 0; i < steps; i++) world.step(DT);
    }

    @Test
    void actionsRunAtExactlyTheirTimeAndInOrder() {
        Ball ball = world.add(Ball.at(0, 0).velocity(1, 0));
        List<String> log = new ArrayList<>();
        world.schedule(0.75, w -> log.add("c" + w.time()));
        world.schedule(0.25, w -> log.add("a" + w.time()));
        world.schedule(0.25, w -> {
            log.add("b" + ball.x());
            ball.setVelocity(-1, 0);
        });
        world.schedule(1, w -> log.add("end"));
        world.schedule(1.001, w -> log.add("later"));
        world.step(1);
        assertEquals(List.of("a0.25", "b0.25", "c0.75", "end"), log);
        assertEquals(-0.5, ball.x(), 1e-15);
        assertEquals(1, world.steps());
        assertEquals(1, world.time());
    }

    @Test
    void actionOnTheBorderOfAStepChangesNoBit() {
        world.setGravity(0, -9.8);
        world.add(Ball.at(0, 0).velocity(0.3, 0));
        Snapshot start = world.snapshot();
        run(60);
        String undivided = world.hash();
        world.restore(start);
        for (int i = 0; i < 10; i++) world.schedule(i * 0.1, w -> {});
        run(60);
        assertEquals(undivided, world.hash());
    }

    @Test
    void forceLastsThroughADividedStepAndNoLonger() {
        Ball ball = world.add(Ball.at(0, 0).mass(2));
        Shape rod = world.add(Shape.segment(0, 50, 1, 50).mass(4));
        ball.applyForce(Vec2.polar(6, 0));
        rod.applyForce(8, 0);
        world.schedule(0.3, w -> {});
        world.step(1);
        world.step(1);
        assertEquals(3, ball.vx(), 1e-12);
        assertEquals(2, rod.vx(), 1e-12);
    }

    @Test
    void impactsCoverTheWholeStepAndNameWhatWasHit() {
        try (World room = World.builder().walls(0, 0, 20, 9).recordImpacts(true).build()) {
            Shape gate = room.add(Shape.segment(10, 0, 10, 9).name("gate"));
            room.add(Ball.at(5, 4).velocity(1, 0));
            room.add(Ball.at(7, 4));
            room.add(Ball.at(15, 4).velocity(1, 0).mass(3));
            room.step(0.5);
            room.schedule(4, w -> w.removeNamed("gate"));
            room.step(4.5);
            Impacts impacts = room.impacts();
            assertEquals(3, impacts.count());
            assertEquals(List.of(0, 1), List.of(impacts.ball(0), impacts.otherBall(0)));
            assertEquals(1, impacts.time(0), 1e-12);
            assertEquals(6.5, impacts.x(0), 1e-12);
            assertSame(gate, impacts.shape(1));
            assertEquals(3.5, impacts.time(1), 1e-9);
            assertEquals(Side.RIGHT, impacts.side(2));
            assertEquals(4.5, impacts.time(2), 1e-12);
            assertEquals(6, impacts.impulse(2), 1e-12);
            room.recordImpacts(false);
            room.step(20);
            assertEquals(0, impacts.count());
        }
    }

    @Test
    void hookMayAddAndPushButNotStep() {
        world.onStep((w, dt) -> {
            if (w.count() == 0) w.add(Ball.at(0, 0));
            w.columns().applyImpulse(0, dt, 0);
            assertThrows(IllegalStateException.class, () -> w.step(dt));
            assertThrows(IllegalStateException.class, w::snapshot);
        });
        run(60);
        assertEquals(1, world.ball(0).vx(), 1e-12);
    }

    @Test
    void emittersKeepTheirRateWhateverTheStep() {
        Emitter slow = world.emit(Ball.at(0, 0).velocity(0, 100), 7, Integer.MAX_VALUE);
        Emitter fast = world.emit(Ball.at(10, 0).velocity(0, 1000), 250, Integer.MAX_VALUE);
        Emitter limited = world.emit(Ball.at(20, 0).velocity(0, 100).name("few"), 20, 5);
        run(120);
        assertEquals(List.of(14, 500, 5), List.of(slow.emitted(), fast.emitted(), limited.emitted()));
        assertEquals(5, world.balls("few").size());
        fast.stop();
        slow.setRate(30);
        run(60);
        assertEquals(List.of(44, 500), List.of(slow.emitted(), fast.emitted()));
    }

    @Test
    void blockedEmitterWaitsAndDoesNotCatchUp() {
        world.add(Ball.at(0.5, 0).name("plug"));
        world.add(Shape.segment(9, 0.4, 11, 0.4).name("plug"));
        world.add(Ball.at(20, 0).layer(1));
        List<Emitter> emitters = IntStream.range(0, 3)
                .mapToObj(i -> world.emit(Ball.at(10 * i, 0).velocity(0, 100).name("rain"), 4, 99))
                .toList();
        run(120);
        assertEquals(List.of(0, 0, 8), emitters.stream().map(Emitter::emitted).toList());
        world.removeNamed("plug");
        run(60);
        assertEquals(List.of(4, 4, 12), emitters.stream().map(Emitter::emitted).toList());
        world.removeNamed("rain");
        run(60);
        assertEquals(1, world.count());
    }

    @Test
    void hooksEmittersSensorsAndRecordsMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World rain = World.builder()
                .threads(1)
                .simd(false)
                .walls(0, 0, 20, 40)
                .recordImpacts(true)
                .build()) {
            rain.emit(Ball.at(10, 38).velocity(30, -20).name("drop"), 10, Integer.MAX_VALUE);
            Shape drain = rain.add(box(-1, 0, 21, 5).sensor(true).removing(true));
            Shape paddle = rain.add(Shape.segment(1, 50, 3, 50).spin(1));
            double[] seen = new double[1];
            rain.onStep((w, dt) -> {
                for (int slot = 0; slot < w.count(); slot++) w.columns().applyForce(slot, 0, -1);
                for (int i = 0; i < w.impacts().count(); i++)
                    seen[0] += w.impacts().impulse(i);
                paddle.setSpin(1 + w.time() % 1);
                paddle.setPosition(2, 50);
            });
            long bytes = -1;
            for (int round = 0; round < 20 && bytes != 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 500; i++) rain.step(DT);
                bytes = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertEquals(0, bytes);
            assertTrue(drain.entries() > 50 && seen[0] > 0);
        }
    }
}
