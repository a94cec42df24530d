package dev.carom;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * The balls that entered a sensor in the last step, by index, in order of the balls' ids and then of the sensors'. It
 * is a live view that makes no object.
 *
 * <p>A ball enters when its centre does, even if it is out again by the end of the step; within a step, its path counts
 * as straight. One that is put inside a sensor enters in the next step.
 */
public final class SensorEntries {
    /** The ball's id in the high half, and the sensor's in the low. */
    private final LongArrayList entries = new LongArrayList(256);

    private final ShapeSet shapes;

    SensorEntries(ShapeSet shapes) {
        this.shapes = shapes;
    }

    void clear() {
        entries.clear();
    }

    void add(int ball, Shape sensor) {
        entries.add((long) ball << 32 | sensor.id());
    }

    void sort() {
        LongArrays.quickSort(entries.elements(), 0, entries.size());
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
        return shapes.withId((int) entries.getLong(index));
    }
}
