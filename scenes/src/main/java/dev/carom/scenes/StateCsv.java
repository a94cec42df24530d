package dev.carom.scenes;

import dev.carom.World;
import java.io.IOException;
import java.nio.file.Path;

/** The old name of {@link ParticleFile#write}. */
public final class StateCsv {
    private StateCsv() {}

    /** See {@link ParticleFile#write}. */
    public static void write(World world, Path file) throws IOException {
        ParticleFile.write(world, file);
    }
}
