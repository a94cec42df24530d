package dev.carom.viewer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the user has asked of the world. The drawing thread asks, and the stepping thread obeys between steps. */
final class Requests {
    /** A held key queues no more than this much stepping, so the world stops soon after it is let go. */
    private static final double LONGEST_QUEUE_NANOS = 1e9;

    private final Bell stepper;
    private final Deque<Consumer<Session>> edits = new ArrayDeque<>();
    /** What the last edit adjusts, if it is an adjustment. */
    private @Nullable Object adjusted;

    private boolean paused;
    private int steps;
    private boolean reset;
    private int broadphaseSwitches;
    private @Nullable String pick;
    private Wishes wishes = Wishes.NONE;

    Requests(Bell stepper) {
        this.stepper = stepper;
    }

    synchronized void togglePause() {
        paused = !paused;
        steps = 0;
        stepper.ring();
    }

    synchronized void pause() {
        paused = true;
        steps = 0;
    }

    /** Pauses, and asks for one step more, given how long a step takes. */
    synchronized void step(double stepNanos) {
        paused = true;
        if (steps * stepNanos < LONGEST_QUEUE_NANOS) steps++;
        stepper.ring();
    }

    synchronized void reset() {
        reset = true;
        edits.clear();
        steps = 0;
        stepper.ring();
    }

    synchronized void switchBroadphase() {
        broadphaseSwitches++;
        stepper.ring();
    }

    /** Asks for the built-in scene of that name, or with no name for the window's own, and lets it play. */
    synchronized void pick(String scene) {
        pick = scene;
        paused = false;
        reset();
    }

    synchronized void edit(Consumer<Session> edit) {
        edits.add(edit);
        adjusted = null;
        stepper.ring();
    }

    /** An edit that outdates one just before it of the same thing, so that a drag leaves a slow world no backlog. */
    synchronized void adjust(Object thing, Consumer<Session> edit) {
        if (thing.equals(adjusted)) edits.pollLast();
        edit(edit);
        adjusted = thing;
    }

    synchronized void wish(Wishes wanted) {
        if (wanted.equals(wishes)) return;
        wishes = wanted;
        stepper.ring();
    }

    synchronized boolean isPaused() {
        return paused;
    }

    synchronized Wishes wishes() {
        return wishes;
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
