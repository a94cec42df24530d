package dev.carom.internal.util;

/** Colours as they are stored, in a world and in files: 0xRRGGBB, with no alpha. */
public final class Rgb {
    public static final int NONE = -1;

    private Rgb() {}

    /** With full alpha, as the API gives colours out. */
    public static int opaque(int rgb) {
        return 0xFF000000 | rgb;
    }
}
