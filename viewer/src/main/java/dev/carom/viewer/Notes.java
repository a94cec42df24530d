package dev.carom.viewer;

import dev.carom.Columns;
import dev.carom.viewer.internal.gauges.Interest;
import dev.carom.viewer.internal.gauges.Readings;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** What goes with a snapshot for the sake of the mouse and the panels. */
final class Notes {
    static final int NO_SLOT = -1;

    /** Null until the snapshot is first filled. */
    @Nullable
    Show show;
    /** Of the snapshot's balls, so that the user picks the ball that is seen, wherever it is by now. */
    int[] ids = {};

    int chosenId = Interest.NO_BALL;
    /** Where the chosen ball is in the snapshot, or {@link #NO_SLOT} if it has gone. */
    int chosenSlot = NO_SLOT;

    Readings readings = Readings.NONE;

    void record(Columns balls, int chosen) {
        ids = IntArrays.grow(ids, balls.count(), 0);
        chosenId = chosen;
        chosenSlot = NO_SLOT;
        for (int slot = 0; slot < balls.count(); slot++) {
            ids[slot] = balls.id(slot);
            if (ids[slot] == chosen) chosenSlot = slot;
        }
    }
}
