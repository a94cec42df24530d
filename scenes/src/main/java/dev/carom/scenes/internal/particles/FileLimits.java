package dev.carom.scenes.internal.particles;

import static dev.carom.internal.util.NumberText.count;

/** How much a particle file may hold. */
final class FileLimits {
    static final int MAX_LINE_LENGTH = 1_000_000;
    private static final int MAX_BALLS = 100_000_000;
    private static final long MAX_BYTES = 100_000_000_000L;

    /** For a ball's row, with room for its columns to grow, and for the ball in a world. */
    private static final int HEAP_BYTES_PER_BALL = 400;

    private static final long BALLS_IN_HEAP = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_BALL;

    private FileLimits() {}

    static void checkBalls(long balls, int line) {
        if (balls <= Math.min(MAX_BALLS, BALLS_IN_HEAP)) return;
        String limit = balls > MAX_BALLS
                ? "a particle file may hold " + count(MAX_BALLS)
                : "there is memory to read " + count(BALLS_IN_HEAP)
                        + "; raise the limit with -Xmx (for the carom command, in JAVA_OPTS)";
        throw new BadFileException(line, count(balls) + " balls are too many; " + limit);
    }

    static void checkLine(int length, int line) {
        if (length <= MAX_LINE_LENGTH) return;
        throw new BadFileException(line, "a line may be 1,000,000 characters long; give each ball its own");
    }

    static void checkSize(long bytes) {
        if (bytes <= MAX_BYTES) return;
        throw new BadFileException("a particle file may be 100 GB long; cut out the frame that you need");
    }
}
