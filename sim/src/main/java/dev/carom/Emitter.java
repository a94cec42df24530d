package dev.carom;

import dev.carom.internal.world.EmitterState;
import java.util.Optional;

/**
 * A handle on a source of balls, from {@link World#emit}. A ball comes at the start of the first step from when it is
 * due; only an emitter that is due more than once a step divides the step. While a ball or a shape is in its place it
 * waits, and it does not catch up afterwards.
 */
public final class Emitter {
    private final EmitterState state;

    private Emitter(EmitterState state) {
        this.state = state;
    }

    static Emitter of(EmitterState state) {
        if (state.handle == null) state.handle = new Emitter(state);
        return state.handle;
    }

    /** That of its balls, if they were given one. */
    public Optional<String> name() {
        return Optional.ofNullable(state.ball.name);
    }

    /** How many balls it has added. */
    public int emitted() {
        return state.emitted;
    }

    /** Ends it for good. Its balls stay. */
    public void stop() {
        state.stopped = true;
    }

    /** Changes how many balls it adds per unit time, counting from the last one. */
    public void setRate(double rate) {
        state.setRate(rate);
    }

    /** Has it add no ball before this time, on the world's clock. */
    public void setStart(double time) {
        state.delayUntil(time);
    }

    /** Whether it has been stopped, or has reached its limit. */
    public boolean isSpent() {
        return state.isSpent();
    }
}
