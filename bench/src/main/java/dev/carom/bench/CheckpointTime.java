package dev.carom.bench;

import dev.carom.World;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Saving and loading a checkpoint of {@code gas}, beside the twenty steps that each should take no longer than. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class CheckpointTime {
    private static final int STEPS = 20;

    @Param("1000000")
    public int balls;

    private Scene scene;
    private World world;
    private Path file;

    @Setup
    public void build() throws IOException {
        scene = Scene.load("gas").withBalls(balls);
        world = scene.newWorld();
        file = Files.createTempFile("bench", ".carom");
        twentySteps();
        save();
    }

    /** Until the bytes are on the disk. */
    @Benchmark
    public void save() throws IOException {
        CheckpointFile.write(world, scene, file);
    }

    /** From the file to a world that can step. */
    @Benchmark
    public int load() {
        try (World resumed = Scene.load(file.toString()).newWorld()) {
            return resumed.count();
        }
    }

    @Benchmark
    public void twentySteps() {
        for (int step = 0; step < STEPS; step++) world.step(scene.dt());
    }

    @TearDown
    public void close() throws IOException {
        world.close();
        Files.delete(file);
    }
}
