package dev.carom.viewer;

import dev.carom.scenes.ColorBy;
import dev.carom.viewer.internal.gauges.Interest;
import org.jspecify.annotations.Nullable;

/**
 * What the user wants to see, which the stepping thread has to record.
 *
 * @param show what was on the screen; for any other show the colouring, the trails and the ball do not hold
 * @param trails their length in steps
 * @param follows whether the camera moves with the chosen ball
 * @param cells the camera whose cells are wanted, if any are
 */
record Wishes(
        @Nullable Show show,
        ColorBy colorBy,
        int trails,
        Interest interest,
        boolean follows,
        @Nullable Camera cells) {
    static final Wishes NONE = new Wishes(null, ColorBy.SPEED, 0, Interest.NONE, false, null);
}
