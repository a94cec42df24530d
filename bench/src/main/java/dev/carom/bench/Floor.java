package dev.carom.bench;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.Scene;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The least that a step could cost: a plain loop on one thread that moves the balls of {@code gas}, and no more. */
public class Floor extends StepBenchmark {
    @Param({"1000", "10000", "100000", "1000000"})
    public int balls;

    private double[] x;
    private double[] y;
    private double[] vx;
    private double[] vy;
    private double dt;

    @Setup
    public void setUp() {
        Scene scene = Worlds.gas(balls);
        try (World world = scene.newWorld()) {
            Columns columns = world.columns();
            x = IntStream.range(0, balls).mapToDouble(columns::x).toArray();
            y = IntStream.range(0, balls).mapToDouble(columns::y).toArray();
            vx = IntStream.range(0, balls).mapToDouble(columns::vx).toArray();
            vy = IntStream.range(0, balls).mapToDouble(columns::vy).toArray();
        }
        dt = scene.dt();
    }

    @Benchmark
    public void move(Work work) {
        for (int i = 0; i < x.length; i++) x[i] += vx[i] * dt;
        for (int i = 0; i < y.length; i++) y[i] += vy[i] * dt;
        work.ballSteps += balls;
    }
}
