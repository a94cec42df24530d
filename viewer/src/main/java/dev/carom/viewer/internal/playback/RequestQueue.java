package dev.carom.viewer.internal.playback;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's requests. The drawing thread adds them, and the stepping thread takes them between steps. */
public final class RequestQueue {
    /** A held key queues no more than this much stepping, so the world stops soon after it is released. */
    private static final double MAX_QUEUED_NANOS = 1e9;

    private final Signal stepSignal;
    private final Deque<Consumer<Session>> edits = new ArrayDeque<>();
    /** The key of the last edit, if it may be replaced. */
    private @Nullable Object lastKey;

    private boolean paused;
    private int steps;
    private boolean reset;
    private int broadphaseSwitches;
    private @Nullable String pick;
    private ViewOptions options = ViewOptions.NONE;

    RequestQueue(Signal stepSignal) {
        this.stepSignal = stepSignal;
    }

    public synchronized void togglePause() {
        paused = !paused;
        steps = 0;
        stepSignal.signal();
    }

    synchronized void pause() {
        paused = true;
        steps = 0;
    }

    /** Pauses, and asks for one step more, given how long a step takes. */
    public synchronized void step(double stepNanos) {
        paused = true;
        if (steps * stepNanos < MAX_QUEUED_NANOS) steps++;
        stepSignal.signal();
    }

    public synchronized void reset() {
        reset = true;
        edits.clear();
        steps = 0;
        stepSignal.signal();
    }

    public synchronized void switchBroadphase() {
        broadphaseSwitches++;
        stepSignal.signal();
    }

    /** Asks for the built-in scene of that name, or with no name for the window's own, and lets it play. */
    public synchronized void pick(String scene) {
        pick = scene;
        paused = false;
        reset();
    }

    public synchronized void edit(Consumer<Session> edit) {
        edits.add(edit);
        lastKey = null;
        stepSignal.signal();
    }

    /** Replaces the last edit if that has the same key, so that a drag builds no backlog in a slow world. */
    public synchronized void coalesce(Object key, Consumer<Session> edit) {
        if (key.equals(lastKey)) edits.pollLast();
        edit(edit);
        lastKey = key;
    }

    public synchronized void setOptions(ViewOptions wanted) {
        if (wanted.equals(options)) return;
        options = wanted;
        stepSignal.signal();
    }

    public synchronized boolean isPaused() {
        return paused;
    }

    synchronized ViewOptions options() {
        return options;
    }

    synchronized boolean takeStep() {
        // A step asked for after a reset belongs to the new world.
        if (steps == 0 || reset) return false;
        steps--;
        return true;
    }

    synchronized @Nullable Consumer<Session> takeEdit() {
        // Like a step, an edit after a reset belongs to the new world.
        return reset ? null : edits.poll();
    }

    /** A choice of scene is a reset too, and is taken with it. */
    synchronized @Nullable String takePick() {
        String picked = pick;
        pick = null;
        if (picked != null) reset = false;
        return picked;
    }

    synchronized boolean takeReset() {
        boolean asked = reset && pick == null;
        if (asked) reset = false;
        return asked;
    }

    synchronized boolean takeBroadphaseSwitch() {
        if (broadphaseSwitches == 0) return false;
        broadphaseSwitches--;
        return true;
    }
}
