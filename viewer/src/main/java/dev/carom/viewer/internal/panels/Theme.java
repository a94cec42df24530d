package dev.carom.viewer.internal.panels;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The panels' colours.
 *
 * @param inset the background of a plot
 * @param series for the lines of a plot, told apart also by the colour-blind
 */
record Theme(
        Color panel, Color inset, Color line, Color text, Color faint, Color accent, Color alert, List<Color> series) {
    static final Theme DARK = of(
            new int[] {0x1d2027, 0x12141a, 0x383d49, 0xeef0f4, 0xa3aab8, 0x62b5ff, 0xffc04d},
            new int[] {0x56b4e9, 0xf0a830, 0x2fc49a, 0xd98cb8, 0xf0e442, 0x8f7df0, 0x8b93a3});
    static final Theme LIGHT = of(
            new int[] {0xf1f2f5, 0xffffff, 0xcdd1da, 0x1b1e25, 0x596070, 0x0b63c5, 0x9c3d00},
            new int[] {0x0072b2, 0xd55e00, 0x009e73, 0xb8609a, 0xb59b00, 0x6a51d6, 0x7c8494});

    private static Theme of(int[] roles, int[] series) {
        List<Color> c = colors(roles);
        return new Theme(c.get(0), c.get(1), c.get(2), c.get(3), c.get(4), c.get(5), c.get(6), colors(series));
    }

    private static List<Color> colors(int[] rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toList();
    }

    static Color withAlpha(Color color, int opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), opacity);
    }
}
