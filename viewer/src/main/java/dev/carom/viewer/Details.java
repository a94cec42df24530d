package dev.carom.viewer;

import org.jspecify.annotations.Nullable;

/** What a snapshot shows of balls beyond plain discs. An array means something only if its flag is set. */
final class Details {
    boolean turning;
    /** From -π to π. */
    float[] angle = {};

    boolean anyFixed;
    boolean[] fixed = {};

    boolean anySprites;

    @Nullable
    Sprite[] sprite = {};

    boolean any() {
        return turning || anyFixed || anySprites;
    }

    void setAngle(int ball, double radians) {
        angle[ball] = (float) (radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI)));
    }
}
