package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Checkpoint;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.measure.Forces;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sleep changes no weight, flow or slope in the built-in scenes. */
class SleepScenesTest {
    private static final double DT = 1.0 / 60;

    private static World run(World world, int steps) {
        for (int step = 0; step < steps; step++) world.step(DT);
        return world;
    }

    /** Smooth side walls leave all of the weight to the floor. */
    @Test
    void pileSleepsWhollyAndKeepsItsWeightInAnyUnits() {
        Scene pile = Scene.load("pile").with("bounds.edges.x", "{friction: 0}");
        Scene large = pile.with("gravity", "[0, -10000]")
                .with("bounds.max", "[100000, 200000]")
                .with("fill.0.radius", "[400, 600]");
        for (Scene scene : List.of(pile, large)) {
            try (World world = run(scene.newWorld(), 1800)) {
                assertEquals(10_000, world.asleep());
                Forces forces = new Forces(world);
                double mass = Arrays.stream(run(world, 5).ids())
                        .mapToDouble(id -> world.ball(id).mass())
                        .sum();
                assertEquals(
                        1,
                        forces.forceOn(Side.BOTTOM).value() / (-world.gravity().y() * mass),
                        0.01);
            }
        }
    }

    private static void assertSleepChangesLittle(Scene scene, ToDoubleFunction<World> measure) {
        double[] sums = List.of("true", "false").stream()
                .mapToDouble(sleep -> IntStream.rangeClosed(1, 5)
                        .parallel()
                        .mapToDouble(seed -> measure.applyAsDouble(scene.with("sleep", sleep)
                                .with("seed", Integer.toString(seed))
                                .newWorld(builder -> builder.threads(1))))
                        .sum())
                .toArray();
        assertEquals(1, sums[0] / sums[1], 0.05);
    }

    @Test
    void hopperFlowsAsFastAfterItHasSlept() {
        Scene hopper = Scene.load("hopper")
                .with("lower.count", "350")
                .with("upper.count", "350")
                .with("events.0.time", "30");
        assertSleepChangesLittle(hopper, world -> {
            assertEquals(world.sleep() ? 700 : 0, run(world, 1799).asleep());
            return Arrays.stream(run(world, 600).ids())
                    .filter(id -> world.ball(id).y() < 44)
                    .count();
        });
    }

    @Test
    void slowDrumHasTheSameSlope() {
        Scene drum = Scene.load("drum")
                .with("drum.spin", "0.06")
                .with("left.count", "120")
                .with("right.count", "120");
        assertSleepChangesLittle(drum, world -> {
            run(world, 900);
            double turn = 0;
            for (int look = 0; look < 10; look++) {
                run(world, 30);
                turn += Arrays.stream(world.ids())
                        .mapToDouble(id ->
                                Math.atan2(world.ball(id).x(), -world.ball(id).y()))
                        .sum();
            }
            return turn;
        });
    }

    @Test
    void pourHasOneHashHoweverItIsRunOrResumed() {
        try (World unbroken = run(Scene.load("pour").newWorld(), 1700)) {
            Checkpoint saved = Checkpoint.of(unbroken);
            String hash = run(unbroken, 200).hash();
            assertTrue(unbroken.asleep() > 5000 && unbroken.asleep() < unbroken.count());
            List<Consumer<World.Builder>> tunings = List.of(
                    builder -> builder.threads(1),
                    builder -> builder.threads(7).tileSize(300),
                    builder -> builder.simd(false),
                    builder -> builder.broadphase("tree"));
            for (Consumer<World.Builder> tuning : tunings) {
                try (World resumed = saved.newWorld(tuning)) {
                    assertEquals(hash, run(resumed, 200).hash());
                }
            }
        }
    }
}
