package dev.carom.bench;

import dev.carom.Ball;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The one step in which a ball at a speed of 1e9 scatters an open gas, on one thread. */
public class BulletStep extends StepBenchmark {
    private static final double AREA_PER_BALL = 2.645;

    @Param("5000")
    public int balls;

    @Benchmark
    public void step(Work work, GasStep.CollisionCounter counter) {
        double side = Math.sqrt(AREA_PER_BALL * balls);
        try (World world = World.builder().threads(1).build()) {
            world.add(Ball.at(-5, 0.435 * side).velocity(1e9, 0));
            world.fill(Fill.of(balls).temperature(1).region(Region.box(0, 0, side, side)));
            world.step(1.0 / 60);
            work.ballSteps += balls;
            counter.collisions += world.collisions();
        }
    }
}
