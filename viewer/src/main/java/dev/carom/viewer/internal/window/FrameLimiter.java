package dev.carom.viewer.internal.window;

import dev.carom.viewer.internal.playback.PlaybackFrame;

/** Measures the frame rate, and limits it while stepping cannot keep up. */
final class FrameLimiter {
    /** The share of all processors that frames may use while stepping cannot keep up. */
    private static final double CPU_SHARE = 0.25;

    /** In nanoseconds. Under 30 frames a second would look worse than slower steps, and some frames come late. */
    private static final long LONGEST_SPACING = 1_000_000_000 / 35;

    private static final double RATE_WINDOW_NANOS = 0.5e9;

    private final int processors;
    private long lastStart;
    private long spacing;
    private long windowStart;
    private int windowFrames;
    private double framesPerSecond;

    FrameLimiter(int processors, long now) {
        this.processors = processors;
        lastStart = now;
        windowStart = now;
    }

    /** Counts a frame that was drawn between those times. */
    void addFrame(PlaybackFrame frame, long start, long end) {
        lastStart = start;
        spacing = frame.pace < 1 ? (long) ((end - start + frame.copyNanos) / (CPU_SHARE * processors)) : 0;
        spacing = Math.min(spacing, LONGEST_SPACING);
        windowFrames++;
        if (end - windowStart >= RATE_WINDOW_NANOS) {
            framesPerSecond = windowFrames * 1e9 / (end - windowStart);
            startWindow(end);
        }
    }

    /** Starts counting afresh, so that a pause does not count as one long frame. */
    void startWindow(long now) {
        windowStart = now;
        windowFrames = 0;
    }

    /** How long a new frame of the world has yet to wait. One that responds to input never waits. */
    long nanosToWait(long now) {
        return Math.max(0, spacing - (now - lastStart));
    }

    double framesPerSecond() {
        return framesPerSecond;
    }
}
