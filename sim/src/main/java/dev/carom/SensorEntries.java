package dev.carom;

import dev.carom.internal.world.WorldState;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The balls that entered a sensor in the last step, by index, in order of the balls' ids and then of the sensors'. It
 * is a live view that makes no object.
 *
 * <p>A ball enters when its centre does, even if it is out again by the end of the step; within a step, its path counts
 * as straight. One that is put inside a sensor enters in the next step.
 */
public final class SensorEntries {
    private final WorldState state;
    private final LongArrayList entries;

    SensorEntries(WorldState state) {
        this.state = state;
        entries = state.engine.sensors.entries;
    }

    /** How many there were. */
    public int count() {
        return entries.size();
    }

    /** The id of the ball, which is gone if the sensor removes balls. */
    public int ball(int index) {
        return (int) (entries.getLong(index) >> 32);
    }

    /** The sensor that it entered. */
    public Shape sensor(int index) {
        return Shape.of(state, state.shapes.withId((int) entries.getLong(index)));
    }
}
