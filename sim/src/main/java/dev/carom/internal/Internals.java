package dev.carom.internal;

import dev.carom.Checkpoint;
import dev.carom.World;
import dev.carom.internal.archive.ArchiveHeader;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What lies behind the public types, for Carom's own packages and modules. It is no part of the API. */
public final class Internals {
    /** Implemented in the public package, which alone can see behind its types. */
    public interface Access {
        Engine engine(World world);

        Checkpoint liveCheckpoint(World world);
    }

    private static @Nullable Access access;

    private Internals() {}

    public static void install(Access implementation) {
        access = implementation;
    }

    private static Access access() {
        // World installs it as its class is initialised.
        if (access == null) World.builder();
        return Objects.requireNonNull(access);
    }

    public static Engine engine(World world) {
        return access().engine(world);
    }

    /** A checkpoint that reads the world as it is written, with no copy. Write it before the world next changes. */
    public static Checkpoint liveCheckpoint(World world) {
        return access().liveCheckpoint(world);
    }

    /** False if gravity or a constant force acts along a periodic axis, where a change of energy has no meaning. */
    public static boolean hasPotential(World world) {
        return engine(world).totals.hasPotential();
    }

    /** Whether a file that starts with these bytes is meant as a checkpoint, sound or not. Give 24, or all it has. */
    public static boolean resemblesCheckpoint(byte[] start) {
        return ArchiveHeader.resembles(start);
    }

    /** Where the sprites of its balls and emitters were. */
    public static List<String> sprites(Checkpoint checkpoint) {
        return checkpoint.sprites();
    }

    /** The same checkpoint with each of its sprites replaced, as when the pictures have moved. */
    public static Checkpoint withSprites(Checkpoint checkpoint, UnaryOperator<String> replacement) {
        return checkpoint.withSprites(replacement);
    }
}
