package dev.carom.bench;

import dev.carom.World;
import dev.carom.scenes.ParticleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The cost of reading and writing a state of {@code gas}. A ball counts as one ball-step, so a score that stays level
 * from size to size is a time in line with the file's length.
 */
public class ParticleFiles extends WorldBenchmark {
    @Param({"10000", "100000", "1000000"})
    public int balls;

    @Param({"csv", "xyz", "dump"})
    public String format;

    @Param({"read", "write"})
    public String way;

    private Path file;

    @Setup
    public void setUp() throws IOException {
        world = Worlds.gas(balls).newWorld();
        file = Files.createTempFile("carom-", "." + format);
        ParticleFile.write(world, file);
    }

    /** Reading goes all the way to a world that holds the balls. */
    @Benchmark
    public void transfer(Work work) throws IOException {
        if (way.equals("write")) {
            ParticleFile.write(world, file);
        } else {
            try (World empty = World.builder().threads(1).build()) {
                ParticleFile.read(file).addTo(empty);
            }
        }
        work.ballSteps += balls;
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }
}
