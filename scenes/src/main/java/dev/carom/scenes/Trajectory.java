package dev.carom.scenes;

import dev.carom.World;
import dev.carom.scenes.internal.io.FileFailures;
import dev.carom.scenes.internal.particles.FrameWriter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A file that takes the states of one world, frame after frame, in constant memory. Each frame is handed to the system
 * before {@link #write} returns, so a run that is killed keeps those before. One thread at a time may use it.
 *
 * <pre>{@code
 * try (Trajectory frames = Trajectory.create(Path.of("run.xyz"))) {
 *     for (int step = 0; step < 600; step++) {
 *         world.step(dt);
 *         frames.write(world);
 *     }
 * }
 * }</pre>
 *
 * <p>A frame is what {@link ParticleFile#write} writes. In a table, each row starts with {@code step,time}, and the
 * first frame settles the columns. Every {@link IOException} names the file and the reason.
 */
public final class Trajectory implements Closeable {
    private final Path file;
    private final FileChannel channel;
    private final FrameWriter frames;
    private long wholeBytes;
    private @Nullable World subject;

    private Trajectory(Path file, String extension) throws IOException {
        this.file = file;
        channel = FileChannel.open(
                file, StandardOpenOption.WRITE, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
        frames = FrameWriter.of(extension, Channels.newOutputStream(channel), /* manyFrames= */ true);
    }

    /**
     * Starts a file, in place of any that is there.
     *
     * @throws IllegalArgumentException if its name does not end in one of {@link ParticleFile#WRITABLE_EXTENSIONS}
     */
    public static Trajectory create(Path file) throws IOException {
        try {
            return new Trajectory(file, FrameWriter.extension(file));
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    /**
     * Adds the world as it is now. If that fails, the file is cut back to its whole frames, and closed.
     *
     * @throws IllegalArgumentException if the earlier frames were of another world
     */
    public void write(World world) throws IOException {
        if (subject != null && !subject.equals(world)) {
            throw new IllegalArgumentException(file + " holds the frames of another world; start a new trajectory");
        }
        subject = world;
        try {
            frames.write(world);
            wholeBytes = channel.size();
        } catch (IOException e) {
            dropBrokenFrame(e);
            throw FileFailures.named(file, e);
        }
    }

    private void dropBrokenFrame(IOException failure) {
        try (channel) {
            channel.truncate(wholeBytes);
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }
}
