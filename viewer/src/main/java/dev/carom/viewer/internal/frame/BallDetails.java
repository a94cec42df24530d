package dev.carom.viewer.internal.frame;

import dev.carom.viewer.internal.raster.Sprite;
import org.jspecify.annotations.Nullable;

/** The balls' angles, sprites and fixed flags in a frame. An array is valid only if its flag is set. */
public final class BallDetails {
    public boolean anyAngles;
    /** From -π to π. */
    public float[] angle = {};

    public boolean anyFixed;
    public boolean[] fixed = {};

    public boolean anySprites;

    public @Nullable Sprite[] sprite = {};

    public boolean any() {
        return anyAngles || anyFixed || anySprites;
    }

    void setAngle(int ball, double radians) {
        angle[ball] = (float) (radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI)));
    }
}
