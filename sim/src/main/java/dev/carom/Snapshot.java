package dev.carom;

import dev.carom.internal.world.SavedWorld;

/**
 * A copy in memory of a world's whole state: balls with all their columns, shapes, contacts, sensors, emitters, the
 * actions still to run, time, gravity, drag and random numbers. It never changes, so its world can {@linkplain
 * World#restore restore} it any number of times, and then runs on to the same bits.
 *
 * <p>Restoring leaves the hooks as they are, and empties the last step's impacts and sensor entries. Ids that were
 * given out after the snapshot are given out again, but a handle never passes to another ball or shape.
 */
public final class Snapshot {
    final SavedWorld saved;

    Snapshot(SavedWorld saved) {
        this.saved = saved;
    }

    /** The world's time when it was taken. */
    public double time() {
        return saved.time;
    }
}
