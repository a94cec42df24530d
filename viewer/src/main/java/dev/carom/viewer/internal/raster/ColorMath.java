package dev.carom.viewer.internal.raster;

import dev.carom.internal.util.Rgb;

/** Arithmetic on colours given as 0xRRGGBB. An alpha byte above those is ignored, unless they are premultiplied. */
public final class ColorMath {

    /** The alpha at which a mix is wholly its second colour. */
    public static final int FULL = 256;

    private ColorMath() {}

    /** An opaque colour between two, for an alpha from 0 to {@link #FULL}. */
    public static int mix(int from, int to, int alpha) {
        int rest = FULL - alpha;
        int redAndBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * alpha) >>> 8 & 0xff00ff;
        int green = ((from & 0xff00) * rest + (to & 0xff00) * alpha) >>> 8 & 0xff00;
        return Rgb.opaque(redAndBlue | green);
    }

    /** As 0xAARRGGBB, with the colour already multiplied by the opacity, so that it can be averaged with others. */
    public static int premultiplied(int color, int opacity) {
        return opacity << 24 | (mix(0, color, opacity == 0 ? 0 : opacity + 1) & 0xffffff);
    }

    /** Like {@link #mix}, for premultiplied colours. */
    static int mixPremultiplied(int from, int to, int alpha) {
        int rest = FULL - alpha;
        int redAndBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * alpha) >>> 8 & 0xff00ff;
        return (((from >>> 8 & 0xff00ff) * rest + (to >>> 8 & 0xff00ff) * alpha) & 0xff00ff00) | redAndBlue;
    }

    /** Porter-Duff "over", of a premultiplied colour on an opaque one. No channel can overflow. */
    static int over(int under, int premultiplied) {
        return mix(under, 0, premultiplied >>> 24) + (premultiplied & 0xffffff);
    }

    /** The alpha for that coverage of a pixel, which is clamped to the range from 0 to 1. */
    public static int alpha(double coverage) {
        return Math.max(0, Math.min(FULL, (int) (coverage * FULL)));
    }

    /** White or black, whichever shows better on that background. */
    public static int foreground(int background) {
        return isDark(background) ? 0xffffff : 0x000000;
    }

    public static boolean isDark(int color) {
        return lightness(color) < 0.6;
    }

    /** How light a colour looks, from 0 to 1: the Oklab lightness of the grey with its luminance. */
    public static double lightness(int color) {
        return Math.cbrt(0.2126 * toLinear(color >> 16) + 0.7152 * toLinear(color >> 8) + 0.0722 * toLinear(color));
    }

    /** The sRGB colour nearest to a point of the Oklab space, in which equal distances look equally different. */
    static int fromOklab(double lightness, double a, double b) {
        double longCone = Math.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
        double middleCone = Math.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
        double shortCone = Math.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
        int red = toSrgb(4.0767416621 * longCone - 3.3077115913 * middleCone + 0.2309699292 * shortCone);
        int green = toSrgb(-1.2684380046 * longCone + 2.6097574011 * middleCone - 0.3413193965 * shortCone);
        int blue = toSrgb(-0.0041960863 * longCone - 0.7034186147 * middleCone + 1.7076147010 * shortCone);
        return red << 16 | green << 8 | blue;
    }

    private static double toLinear(int lowestByte) {
        double value = (lowestByte & 0xff) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static int toSrgb(double linear) {
        double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
