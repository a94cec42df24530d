package dev.carom.scenes;

import dev.carom.World;
import dev.carom.scenes.internal.particles.FrameWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Balls in the formats that other programs read and write. */
public final class ParticleFile {
    /** The endings of the names of the files that can be written: a table, extended XYZ, and a LAMMPS dump. */
    public static final List<String> EXTENSIONS = FrameWriter.EXTENSIONS;

    private ParticleFile() {}

    /**
     * Writes a world's balls, a row each in id order, in the format that the file's name ends in. Numbers read back to
     * the same bits, and are the same text on every JDK and in every locale.
     *
     * <p>An existing file is replaced only once the new one is whole. A link is followed and kept; a pipe or a device
     * is written to directly.
     *
     * @throws IOException whose message names the file and the reason
     * @throws IllegalArgumentException if the name does not end in one of {@link #EXTENSIONS}
     */
    public static void write(World world, Path file) throws IOException {
        String extension = FrameWriter.extension(file);
        WholeFile.write(
                file,
                out -> FrameWriter.of(extension, out, /* manyFrames= */ false).write(world));
    }
}
