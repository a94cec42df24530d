package dev.carom.viewer.internal.raster;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;

/**
 * Text on a translucent box that keeps it readable over balls. It is drawn once and then copied onto each frame, since
 * drawing text is slow and allocates.
 */
public final class TextImage {
    private static final int BOX_OPACITY = 200;
    private static final int CORNER = 12;
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    /** In pixels. */
    public final int width;

    public final int height;

    private final int[] texels;

    /** The size and the content are in points, each of which is {@code scale} pixels. */
    public TextImage(
            double unscaledWidth, double unscaledHeight, double scale, int background, Consumer<Graphics2D> content) {
        width = (int) Math.ceil(unscaledWidth * scale);
        height = (int) Math.ceil(unscaledHeight * scale);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setColor(new Color(BOX_OPACITY << 24 | (background & 0xffffff), true));
        graphics.fillRoundRect(0, 0, width, height, (int) (CORNER * scale), (int) (CORNER * scale));
        graphics.scale(scale, scale);
        graphics.setColor(new Color(ColorMath.mix(background, ColorMath.foreground(background), 240)));
        content.accept(graphics);
        graphics.dispose();
        texels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public static float widthOf(String text, Font font) {
        return (float) font.getStringBounds(text, SMOOTH).getWidth();
    }

    public void paint(Raster raster, int left, int top) {
        int end = raster.column(left + width);
        int endRow = raster.row(top + height);
        for (int row = raster.row(top); row < endRow; row++) {
            for (int column = raster.column(left); column < end; column++) {
                int at = row * raster.width + column;
                raster.pixels[at] = ColorMath.over(raster.pixels[at], texels[(row - top) * width + column - left]);
            }
        }
    }
}
