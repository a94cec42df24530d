package dev.carom.viewer.internal.tools;

import dev.carom.Vec2;
import java.util.ArrayDeque;
import java.util.Deque;

/** Measures the pointer's velocity for a throw. Unlike the rest of this package, it runs on the drawing thread. */
public final class VelocityTracker {
    /** Long enough to smooth a mouse's steps, and short enough that a pointer that has stopped throws nothing. */
    private static final long WINDOW_MILLIS = 100;
    /** Events can come in a burst, with the same time on all. */
    private static final long MIN_MILLIS = 15;

    private record Sample(long millis, Pointer pointer) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    public void add(long millis, Pointer pointer) {
        samples.add(new Sample(millis, pointer));
        while (millis - samples.getFirst().millis > WINDOW_MILLIS) samples.removeFirst();
    }

    /** In the world's lengths for each real second, up to the last sample. */
    public Vec2 velocity() {
        Sample first = samples.getFirst();
        Sample last = samples.getLast();
        double seconds = Math.max(MIN_MILLIS, last.millis - first.millis) / 1e3;
        return new Vec2(
                (last.pointer.x() - first.pointer.x()) / seconds, (last.pointer.y() - first.pointer.y()) / seconds);
    }
}
