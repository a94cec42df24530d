package dev.carom.viewer;

import dev.carom.scenes.ColorBy;

/**
 * Colours for a quantity. They climb a helix in the Oklab space, so that equal steps look equally large and more is
 * always lighter, and they keep clear of the background's lightness. Immutable.
 */
final class ColorMap {
    private static final int SHADES = 256;
    /** About the most that a screen can show all along a helix. */
    private static final double CHROMA = 0.14;

    private static final double LEAST_CONTRAST = 0.2;
    /** However many hues are taken this far apart, they are spread evenly. */
    private static final double GOLDEN_ANGLE = 137.508;

    private final int[] shades = new int[SHADES];
    private final int[] kinds = new int[SHADES];

    /** Speed goes from blue through green to yellow; mass and force from violet through red to yellow. */
    ColorMap(ColorBy quantity, int background) {
        boolean warm = quantity == ColorBy.MASS || quantity == ColorBy.CONTACT_FORCE;
        double ground = Colors.lightness(background);
        boolean dark = Colors.isDark(background);
        double darkest = dark ? Math.max(0.52, ground + LEAST_CONTRAST) : Math.min(0.42, ground - 2 * LEAST_CONTRAST);
        double lightest = dark ? 0.94 : Math.min(0.76, ground - LEAST_CONTRAST);
        for (int shade = 0; shade < SHADES; shade++) {
            double share = shade / (SHADES - 1.0);
            shades[shade] = color(darkest + share * (lightest - darkest), 280 + share * (warm ? 180 : -180));
            kinds[shade] = color((darkest + lightest) / 2, 250 + shade * GOLDEN_ANGLE);
        }
    }

    private static int color(double lightness, double degrees) {
        double hue = Math.toRadians(degrees);
        return Colors.fromOklab(lightness, CHROMA * Math.cos(hue), CHROMA * Math.sin(hue));
    }

    /** The colour for that share of the way along the map; anything beyond an end gets that end's. */
    int at(double share) {
        return shades[Math.max(0, Math.min(SHADES - 1, (int) (share * SHADES)))];
    }

    /** For numbers that have no order: equally light colours, of which neighbours differ most in hue. */
    int ofKind(int kind) {
        return kinds[Math.floorMod(kind, SHADES)];
    }
}
