package dev.carom.viewer;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What the user has asked of the world. The drawing thread asks, and the stepping thread obeys between steps. */
final class Requests {
    /** A held key queues no more than this much stepping, so the world stops soon after it is let go. */
    private static final double LONGEST_QUEUE_NANOS = 1e9;

    private final Bell stepper;
    private final Queue<Dropper.Click> clicks = new ArrayDeque<>();
    private boolean paused;
    private int steps;
    private boolean reset;
    private int broadphaseSwitches;
    private @Nullable Camera cellsCamera;

    Requests(Bell stepper) {
        this.stepper = stepper;
    }

    synchronized void togglePause() {
        paused = !paused;
        steps = 0;
        stepper.ring();
    }

    /** Pauses, and asks for one step more, given how long a step takes. */
    synchronized void step(double stepNanos) {
        paused = true;
        if (steps * stepNanos < LONGEST_QUEUE_NANOS) steps++;
        stepper.ring();
    }

    synchronized void reset() {
        reset = true;
        clicks.clear();
        steps = 0;
        stepper.ring();
    }

    synchronized void switchBroadphase() {
        broadphaseSwitches++;
        stepper.ring();
    }

    synchronized void click(Dropper.Click click) {
        clicks.add(click);
        stepper.ring();
    }

    /** Asks for the cells that this camera sees, or for none. */
    synchronized void showCells(@Nullable Camera camera) {
        cellsCamera = camera;
        stepper.ring();
    }

    synchronized boolean isPaused() {
        return paused;
    }

    synchronized @Nullable Camera cellsCamera() {
        return cellsCamera;
    }

    synchronized boolean takeStep() {
        // A step asked for after a reset belongs to the new world.
        if (steps == 0 || reset) return false;
        steps--;
        return true;
    }

    synchronized Dropper.@Nullable Click takeClick() {
        // Like a step, a click after a reset belongs to the new world.
        return reset ? null : clicks.poll();
    }

    synchronized boolean takeReset() {
        boolean asked = reset;
        reset = false;
        return asked;
    }

    synchronized boolean takeBroadphaseSwitch() {
        if (broadphaseSwitches == 0) return false;
        broadphaseSwitches--;
        return true;
    }
}
