package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Sprite;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies the balls' angles, sprites and fixed flags. Each is copied only once some ball is found to need it. */
public final class DetailRecorder {
    /** Each frame of a running world scans this many balls, round robin, which keeps large worlds cheap. */
    private static final int SCANNED_PER_FRAME = 16_384;

    private static final @Nullable Sprite[] NO_SPRITES = {};

    private final Map<String, Sprite> sprites = new HashMap<>();
    private final int fixedColor;
    private int nextSlot;
    private boolean anyAngles;
    private boolean anyFixed;
    private boolean anySprites;

    DetailRecorder(int background) {
        fixedColor = ColorMath.mix(background, ColorMath.foreground(background), 150) & 0xffffff;
    }

    boolean hasAngles() {
        return anyAngles;
    }

    /** Reads a sprite, if it has not been read; see {@link Sprite#load}. */
    public Sprite sprite(String location) {
        return sprites.computeIfAbsent(location, Sprite::load);
    }

    void record(Columns balls, Frame frame, boolean fullScan) {
        int count = balls.count();
        for (int left = fullScan ? count : Math.min(count, SCANNED_PER_FRAME); left > 0; left--) {
            if (nextSlot >= count) nextSlot = 0;
            int slot = nextSlot++;
            anyAngles |= balls.friction(slot) > 0 || balls.spin(slot) != 0 || balls.angle(slot) != 0;
            anyFixed |= balls.isFixed(slot);
            anySprites |= balls.sprite(slot) != null;
        }
        frame.angle = anyAngles ? FloatArrays.grow(frame.angle, count, 0) : FloatArrays.EMPTY_ARRAY;
        frame.fixed = anyFixed ? BooleanArrays.grow(frame.fixed, count, 0) : BooleanArrays.EMPTY_ARRAY;
        if (!anySprites) frame.sprite = NO_SPRITES;
        else if (frame.sprite.length < count) frame.sprite = new Sprite[count + count / 2];
        for (int slot = 0; anyAngles && slot < count; slot++) frame.setAngle(slot, balls.angle(slot));
        for (int slot = 0; anyFixed && slot < count; slot++) {
            frame.fixed[slot] = balls.isFixed(slot);
            if (!frame.fixed[slot]) continue;
            frame.color[slot] = balls.color(slot) == Columns.NO_COLOR ? fixedColor : balls.color(slot) & 0xffffff;
        }
        for (int slot = 0; anySprites && slot < count; slot++) {
            String location = balls.sprite(slot);
            frame.sprite[slot] = location == null ? null : sprite(location);
        }
    }
}
