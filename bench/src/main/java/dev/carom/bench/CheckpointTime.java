package dev.carom.bench;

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
public class CheckpointTime extends WorldBenchmark {
    private static final int STEPS = 20;

    @Param("1000000")
    public int balls;

    @Param({"save", "load", "twenty-steps"})
    public String job;

    private Scene scene;
    private Path file;

    @Setup
    public void setUp() throws IOException {
        scene = Worlds.gas(balls);
        open(scene, builder -> {});
        file = Files.createTempFile("bench", ".carom");
        advance(STEPS);
        CheckpointFile.write(world, scene, file);
    }

    /** Saving lasts until the bytes are on the disk, and loading until the world can step. */
    @Benchmark
    public void run(Work work) throws IOException {
        switch (job) {
            case "save" -> CheckpointFile.write(world, scene, file);
            case "load" -> Scene.load(file.toString()).newWorld().close();
            case "twenty-steps" -> advance(STEPS);
            default -> throw new IllegalArgumentException("job must be save, load or twenty-steps, but is " + job);
        }
        work.ballSteps += balls;
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }
}
