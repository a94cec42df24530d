package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.OutputFile;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.ParticleFile;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run is to write, all checked. What was not asked for is null. */
record RunFiles(
        List<OutputFile> states,
        List<OutputFile> trajectories,
        @Nullable OutputFile stats,
        int every,
        @Nullable OutputFile collisions,
        @Nullable OutputFile speeds,
        @Nullable OutputFile rdf,
        @Nullable OutputFile plot,
        @Nullable OutputFile checkpoint,
        @Nullable Integer checkpointEvery) {
    static final String CHECKPOINT = ".carom";

    /** Whether a run that is cut off in mid-step would lose or break a file. */
    boolean any() {
        return !states.isEmpty()
                || !trajectories.isEmpty()
                || Stream.of(stats, collisions, speeds, rdf, plot, checkpoint).anyMatch(Objects::nonNull);
    }

    /** In the format that the name ends in. */
    static void writeState(World world, Scene scene, Path path) throws IOException {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(CHECKPOINT)) CheckpointFile.write(world, scene, path);
        else ParticleFile.write(world, path);
    }
}
