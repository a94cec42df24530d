package dev.carom.viewer;

import dev.carom.Columns;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.HashMap;
import java.util.Map;

/** Copies the balls' angles, sprites and fixedness, each from the time that some ball of the world first needs it. */
final class DetailRecorder {
    /** A frame of a running world looks at this many balls, in turn, so that a plain crowd costs next to nothing. */
    private static final int SURVEYED_A_FRAME = 16_384;

    private final Map<String, Sprite> sprites = new HashMap<>();
    private final int fixedColor;
    private int nextSlot;
    private boolean turning;
    private boolean anyFixed;
    private boolean anySprites;

    DetailRecorder(int fixedColor) {
        this.fixedColor = fixedColor;
    }

    boolean isTurning() {
        return turning;
    }

    /** Finds out what this one ball needs. */
    void notice(Columns balls, int slot) {
        turning |= balls.friction(slot) > 0 || balls.spin(slot) != 0 || balls.angle(slot) != 0;
        anyFixed |= balls.isFixed(slot);
        anySprites |= balls.sprite(slot) != null;
    }

    /** Reads a sprite, if it has not been read; see {@link Sprite#load}. */
    Sprite sprite(String location) {
        return sprites.computeIfAbsent(location, Sprite::load);
    }

    void record(Columns balls, Snapshot snapshot, boolean thoroughly) {
        int count = balls.count();
        for (int left = thoroughly ? count : Math.min(count, SURVEYED_A_FRAME); left > 0; left--) {
            if (nextSlot >= count) nextSlot = 0;
            notice(balls, nextSlot++);
        }
        Details details = snapshot.details;
        details.turning = turning;
        details.anyFixed = anyFixed;
        details.anySprites = anySprites;
        if (turning) copyAngles(balls, details);
        if (anyFixed) copyFixed(balls, snapshot);
        if (anySprites) copySprites(balls, details);
    }

    private static void copyAngles(Columns balls, Details details) {
        details.angle = FloatArrays.grow(details.angle, balls.count(), 0);
        for (int slot = 0; slot < balls.count(); slot++) details.setAngle(slot, balls.angle(slot));
    }

    private void copyFixed(Columns balls, Snapshot snapshot) {
        Details details = snapshot.details;
        details.fixed = BooleanArrays.grow(details.fixed, balls.count(), 0);
        for (int slot = 0; slot < balls.count(); slot++) {
            details.fixed[slot] = balls.isFixed(slot);
            if (!details.fixed[slot]) continue;
            snapshot.color[slot] = balls.color(slot) == Columns.NO_COLOR ? fixedColor : balls.color(slot) & 0xffffff;
        }
    }

    private void copySprites(Columns balls, Details details) {
        if (details.sprite.length < balls.count()) details.sprite = new Sprite[balls.count() + balls.count() / 2];
        for (int slot = 0; slot < balls.count(); slot++) {
            String location = balls.sprite(slot);
            details.sprite[slot] = location == null ? null : sprite(location);
        }
    }
}
