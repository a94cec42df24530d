package dev.carom.bench;

import dev.carom.World;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Saving and loading a checkpoint of {@code gas}, beside the twenty steps that each should take no longer than. A ball
 * counts as one ball-step in each job.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class CheckpointTime extends StepBenchmark {
    private static final int STEPS = 20;

    @Param("1000000")
    public int balls;

    @Param({"save", "load", "twenty-steps"})
    public String job;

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

    @Benchmark
    public void run(Work work) throws IOException {
        switch (job) {
            case "save" -> save();
            case "load" -> load();
            case "twenty-steps" -> twentySteps();
            default -> throw new IllegalArgumentException("job must be save, load or twenty-steps, but is " + job);
        }
        work.ballSteps += balls;
    }

    /** Until the bytes are on the disk. */
    private void save() throws IOException {
        CheckpointFile.write(world, scene, file);
    }

    /** From the file to a world that can step. */
    private void load() {
        Scene.load(file.toString()).newWorld().close();
    }

    private void twentySteps() {
        for (int step = 0; step < STEPS; step++) world.step(scene.dt());
    }

    @TearDown
    public void close() throws IOException {
        world.close();
        Files.delete(file);
    }
}
