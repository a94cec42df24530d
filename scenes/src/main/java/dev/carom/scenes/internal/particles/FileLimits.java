package dev.carom.scenes.internal.particles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How much a particle file may hold. */
public final class FileLimits {
    static final int MOST_BALLS = 100_000_000;
    static final int LONGEST_LINE = 1_000_000;
    static final long MOST_BYTES = 100_000_000_000L;

    /** For a ball's row, with room for its columns to grow, and for the ball in a world. */
    private static final int HEAP_BYTES_PER_BALL = 400;

    private static final long BALLS_IN_HEAP = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_BALL;

    private FileLimits() {}

    static void checkBalls(long count, int line) {
        if (count > MOST_BALLS) {
            throw new BadFileException(
                    line,
                    FileNote.count(count, "ball") + " are too many; a particle file may hold "
                            + FileNote.count(MOST_BALLS, "ball"));
        }
        if (count > BALLS_IN_HEAP) {
            throw new BadFileException(
                    line,
                    "there is memory to read " + FileNote.count(BALLS_IN_HEAP, "ball") + ", and this is more;"
                            + " raise the limit with -Xmx (for the carom command, in JAVA_OPTS)");
        }
    }

    /** A pipe or a compressed file is measured as it is read. */
    public static void checkSize(Path file) throws IOException {
        if (Files.isRegularFile(file)) checkSize(Files.size(file));
    }

    static void checkSize(long bytes) {
        if (bytes <= MOST_BYTES) return;
        throw new BadFileException(
                BadFileException.WHOLE_FILE, "a particle file may be 100 GB long; cut out the frame that you need");
    }
}
