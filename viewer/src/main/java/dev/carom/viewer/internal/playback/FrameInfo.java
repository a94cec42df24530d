package dev.carom.viewer.internal.playback;

import dev.carom.Columns;
import dev.carom.viewer.internal.gauges.GaugeReadings;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** What goes with a snapshot for the sake of the mouse and the panels. */
public final class FrameInfo {
    public static final int NO_SLOT = -1;

    /** Null until the snapshot is first filled. */
    @Nullable
    public WorldSource source;
    /** Of the snapshot's balls, so that the user picks the ball that is seen, wherever it is by now. */
    public int[] ids = {};

    public int selectedId = GaugeSelection.NO_BALL;
    /** Where the chosen ball is in the snapshot, or {@link #NO_SLOT} if it has gone. */
    public int selectedSlot = NO_SLOT;

    public GaugeReadings readings = GaugeReadings.NONE;

    void record(Columns balls, int selected) {
        ids = IntArrays.grow(ids, balls.count(), 0);
        selectedId = selected;
        selectedSlot = NO_SLOT;
        for (int slot = 0; slot < balls.count(); slot++) {
            ids[slot] = balls.id(slot);
            if (ids[slot] == selected) selectedSlot = slot;
        }
    }
}
