package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.OutputFile;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Saves a run to its checkpoint, if it has one. */
final class CheckpointSaver {
    private static final long USUAL_NANOS = TimeUnit.MINUTES.toNanos(5);

    private final World world;
    private final Scene scene;
    private final @Nullable OutputFile file;
    private final @Nullable Integer every;
    private long savedStep = -1;
    private long savedNanos = System.nanoTime();

    CheckpointSaver(World world, Scene scene, RunFiles files) {
        this.world = world;
        this.scene = scene;
        file = files.checkpoint();
        every = files.checkpointEvery();
    }

    boolean isDue() {
        if (file == null) return false;
        return every != null ? world.steps() % every == 0 : System.nanoTime() - savedNanos >= USUAL_NANOS;
    }

    /** Saves the world, unless that has been tried at this step already. */
    void save() {
        if (file == null || world.steps() == savedStep) return;
        savedStep = world.steps();
        file.write(path -> CheckpointFile.write(world, scene, path));
        savedNanos = System.nanoTime();
    }
}
