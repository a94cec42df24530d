package dev.carom.bench;

import dev.carom.World;
import dev.carom.cli.io.VectorModule;
import dev.carom.internal.util.VectorSupport;
import dev.carom.scenes.Scene;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Loading {@code gas} and taking its first steps in a new JVM, as {@code carom run} does. Each fork is one sample. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(value = 5, jvmArgsAppend = VectorModule.FLAG)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class ColdStart {
    @Param({"1000", "100000"})
    public int balls;

    @Param("60")
    public int steps;

    @Param({"on", "off"})
    public String simd;

    @Benchmark
    public long run() {
        VectorModule.load();
        VectorSupport.expect((double) balls * steps);
        Scene scene = Worlds.gas(balls);
        try (World world = scene.newWorld(builder -> builder.simd(Worlds.simd(simd)))) {
            for (int step = 0; step < steps; step++) world.step(scene.dt());
            return world.collisions();
        }
    }
}
