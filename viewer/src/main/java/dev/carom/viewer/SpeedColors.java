package dev.carom.viewer;

/**
 * The colour map for speed: blue, through green, to yellow. It climbs a helix in the Oklab space, so that equal steps
 * of speed look equally large and faster is always lighter, and it keeps clear of the background's lightness.
 */
final class SpeedColors {
    private static final int SHADES = 256;
    private static final double SLOW_HUE = Math.toRadians(280);
    private static final double FAST_HUE = Math.toRadians(100);
    /** About the most that a screen can show all along the helix. */
    private static final double CHROMA = 0.14;

    private static final double LEAST_CONTRAST = 0.2;

    private final int[] shades = new int[SHADES];

    SpeedColors(int background) {
        double ground = Colors.lightness(background);
        boolean dark = Colors.isDark(background);
        double slowest = dark ? Math.max(0.52, ground + LEAST_CONTRAST) : Math.min(0.42, ground - 2 * LEAST_CONTRAST);
        double fastest = dark ? 0.94 : Math.min(0.76, ground - LEAST_CONTRAST);
        for (int shade = 0; shade < SHADES; shade++) {
            double share = shade / (SHADES - 1.0);
            double hue = SLOW_HUE + share * (FAST_HUE - SLOW_HUE);
            double lightness = slowest + share * (fastest - slowest);
            shades[shade] = Colors.fromOklab(lightness, CHROMA * Math.cos(hue), CHROMA * Math.sin(hue));
        }
    }

    /** The colour for that share of the top speed; anything above 1 gets the last. */
    int at(double share) {
        return shades[Math.min(SHADES - 1, (int) (share * SHADES))];
    }
}
