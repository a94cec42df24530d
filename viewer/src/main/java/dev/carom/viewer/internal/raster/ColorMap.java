package dev.carom.viewer.internal.raster;

import dev.carom.scenes.ColorBy;

/**
 * A perceptually uniform colour map: a helix in Oklab, on which more is always lighter. It avoids the lightness of the
 * background. Immutable.
 */
public final class ColorMap {
    private static final int SHADES = 256;
    /** About the most that a screen can show all along a helix. */
    private static final double CHROMA = 0.14;

    private static final double MIN_CONTRAST = 0.2;
    /** However many hues are taken this far apart, they are spread evenly. */
    private static final double GOLDEN_ANGLE = 137.508;

    private final int[] shades = new int[SHADES];
    private final int[] categories = new int[SHADES];

    /** Speed goes from blue through green to yellow; mass and force from violet through red to yellow. */
    public ColorMap(ColorBy quantity, int background) {
        boolean warm = quantity == ColorBy.MASS || quantity == ColorBy.CONTACT_FORCE;
        double backgroundLightness = ColorMath.lightness(background);
        boolean dark = ColorMath.isDark(background);
        double darkest = dark
                ? Math.max(0.52, backgroundLightness + MIN_CONTRAST)
                : Math.min(0.42, backgroundLightness - 2 * MIN_CONTRAST);
        double lightest = dark ? 0.94 : Math.min(0.76, backgroundLightness - MIN_CONTRAST);
        for (int shade = 0; shade < SHADES; shade++) {
            double fraction = shade / (SHADES - 1.0);
            shades[shade] = color(darkest + fraction * (lightest - darkest), 280 + fraction * (warm ? 180 : -180));
            categories[shade] = color((darkest + lightest) / 2, 250 + shade * GOLDEN_ANGLE);
        }
    }

    private static int color(double lightness, double degrees) {
        double hue = Math.toRadians(degrees);
        return ColorMath.fromOklab(lightness, CHROMA * Math.cos(hue), CHROMA * Math.sin(hue));
    }

    /** The colour at that fraction of the map, clamped to its ends. */
    public int at(double fraction) {
        return shades[Math.max(0, Math.min(SHADES - 1, (int) (fraction * SHADES)))];
    }

    /** For numbers that have no order: equally light colours, of which neighbours differ most in hue. */
    public int ofCategory(int category) {
        return categories[Math.floorMod(category, SHADES)];
    }
}
