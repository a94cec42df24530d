package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.Failure;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import dev.carom.scenes.internal.io.FileFailures;
import dev.carom.scenes.internal.io.LogFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Saves a run to its checkpoint, if it has one, and keeps other runs from saving there until it is closed. */
final class CheckpointSaver implements Closeable {
    private static final long DEFAULT_INTERVAL_NANOS = TimeUnit.MINUTES.toNanos(5);

    private final World world;
    private final Scene scene;
    private final @Nullable Path file;
    private final @Nullable Integer every;
    private Closeable lock = () -> {};
    private long savedStep = -1;
    private long savedNanos = System.nanoTime();

    CheckpointSaver(World world, Scene scene, OutputOptions outputs) {
        this.world = world;
        this.scene = scene;
        file = outputs.checkpoint;
        every = outputs.checkpointEvery;
        if (file != null && (Files.isRegularFile(file) || !Files.exists(file))) lock = lock(file);
    }

    /** Each save replaces the checkpoint, and there is none at first, so the lock is held on a file beside it. */
    private static Closeable lock(Path file) {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file;
            Path lockFile = real.resolveSibling(".carom-%x.lock"
                    .formatted(String.valueOf(real.getFileName()).hashCode()));
            LogFile held = LogFile.create(lockFile);
            return () -> {
                held.close();
                Files.deleteIfExists(lockFile);
            };
        } catch (IOException e) {
            throw Failure.badInput("--checkpoint " + file + ": " + FileFailures.reason(e));
        }
    }

    boolean isDue() {
        if (file == null) return false;
        return every != null ? world.steps() % every == 0 : System.nanoTime() - savedNanos >= DEFAULT_INTERVAL_NANOS;
    }

    /** Saves the world, unless it has been saved at this step already. */
    void save() throws IOException {
        if (file == null || world.steps() == savedStep) return;
        try {
            CheckpointFile.write(world, scene, file);
        } catch (IllegalStateException halfStepped) {
            throw Failure.whileRunning(file + " is left as it was: " + halfStepped.getMessage());
        }
        savedStep = world.steps();
        savedNanos = System.nanoTime();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
