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
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class ParticleFiles extends StepBenchmark {
    @Param({"10000", "100000", "1000000"})
    public int balls;

    @Param({"csv", "xyz", "dump"})
    public String format;

    private World world;
    private Path file;

    @Setup
    public void build() throws IOException {
        world = Worlds.gas(balls, "0.3").newWorld();
        file = Files.createTempFile("carom-", "." + format);
        ParticleFile.write(world, file);
    }

    /** From the file to a world that holds its balls. */
    @Benchmark
    public int read(Work work) {
        try (World empty = World.builder().threads(1).build()) {
            work.ballSteps += balls;
            return ParticleFile.read(file).addTo(empty).length;
        }
    }

    @Benchmark
    public void write(Work work) throws IOException {
        ParticleFile.write(world, file);
        work.ballSteps += balls;
    }

    @TearDown
    public void close() throws IOException {
        world.close();
        Files.delete(file);
    }
}
