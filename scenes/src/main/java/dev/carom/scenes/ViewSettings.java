package dev.carom.scenes;

import java.util.Objects;

/**
 * How a world is shown.
 *
 * @param width of the window, in pixels
 * @param height of the window, in pixels
 * @param background as 0xRRGGBB
 * @param colorBy what decides each ball's colour
 * @param speed simulated time for each second on the clock
 */
public record ViewSettings(int width, int height, int background, ColorBy colorBy, double speed) {
    /** 1280 by 720 pixels, black, coloured by speed, in real time. */
    public static final ViewSettings DEFAULT = new ViewSettings(1280, 720, 0x000000, ColorBy.SPEED, 1);

    /** Beyond this a frame's pixels take gigabytes, and no display is as large. */
    static final int LONGEST_SIDE = 16_384;

    /** Refuses, with an {@link IllegalArgumentException}, what cannot be shown. */
    public ViewSettings {
        Objects.requireNonNull(colorBy, "colorBy");
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "size must be from 1 to " + LONGEST_SIDE + " pixels each way, but is " + width + " by " + height);
        }
        if (background >>> 24 != 0) {
            throw new IllegalArgumentException(
                    "background must be a colour as 0xRRGGBB, but is 0x" + Integer.toHexString(background));
        }
        if (!(speed > 0 && Double.isFinite(speed))) {
            throw new IllegalArgumentException("speed must be a finite number above 0, but is " + speed);
        }
    }
}
