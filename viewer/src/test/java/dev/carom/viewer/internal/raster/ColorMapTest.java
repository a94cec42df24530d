package dev.carom.viewer.internal.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.scenes.ColorBy;
import java.awt.Color;
import java.awt.color.ColorSpace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColorMapTest {
    /** CIE L*, from 0 to 100, by way of the JDK's own colour spaces. */
    private static double lightness(int color) {
        float[] rgb = new Color(color).getRGBColorComponents(null);
        double luminance = ColorSpace.getInstance(ColorSpace.CS_sRGB).toCIEXYZ(rgb)[1];
        return Math.max(0, 116 * Math.cbrt(luminance) - 16);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x000000, 0xffffff, 0x0b6623, 0x101830, 0x777777, 0x888888, 0xf5deb3})
    void moreIsLighterAndEveryShadeStandsOut(int background) {
        assertStandsOut(new ColorMap(ColorBy.SPEED, background), background);
        assertStandsOut(new ColorMap(ColorBy.MASS, background), background);
    }

    private static void assertStandsOut(ColorMap colors, int background) {
        for (int eighth = 0; eighth <= 8; eighth++) {
            double shade = lightness(colors.at(eighth / 8.0));
            assertTrue(Math.abs(shade - lightness(background)) > 18, "shade " + eighth + " is " + shade);
            if (eighth > 0) assertTrue(shade > lightness(colors.at((eighth - 1) / 8.0)), "shade " + eighth);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0x000000, 0xffffff})
    void lightnessClimbsEvenly(int background) {
        ColorMap colors = new ColorMap(ColorBy.SPEED, background);
        double slowest = lightness(colors.at(0));
        double climb = lightness(colors.at(1)) - slowest;
        for (int eighth = 1; eighth < 8; eighth++) {
            assertEquals(slowest + climb * eighth / 8, lightness(colors.at(eighth / 8.0)), 0.12 * climb);
        }
    }
}
