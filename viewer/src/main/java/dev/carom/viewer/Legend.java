package dev.carom.viewer;

import dev.carom.scenes.ColorBy;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Paints what the colours stand for, at the top left, where gravity leaves room, or else clear of a caption. */
final class Legend {
    private static final float TEXT_SIZE = 14;
    private static final float WIDTH = 180;
    private static final float HEIGHT = 62;
    private static final float PADDING = 10;
    private static final float MARGIN = 12;
    private static final float BAR_TOP = 26;
    private static final float BAR_HEIGHT = 10;
    private static final int BANDS = 80;
    /** In points. It would hide too much of a smaller picture. */
    private static final int NARROWEST_PICTURE = 320;

    private static final int LOWEST_PICTURE = 180;
    /** A figure that is off by less than this share is not written again. */
    private static final double SLACK = 0.005;

    private final Raster raster;
    private final int background;
    private final IntArrayList layers = new IntArrayList();
    private @Nullable Stamp stamp;
    private ColorBy by = ColorBy.SCENE;
    private double low;
    private double high;
    private double unit;

    Legend(Raster raster, int background) {
        this.raster = raster;
        this.background = background;
    }

    void paint(Snapshot snapshot, boolean captioned) {
        if (snapshot.colorBy == ColorBy.SCENE || snapshot.count == 0) return;
        if (raster.width < NARROWEST_PICTURE * raster.density || raster.height < LOWEST_PICTURE * raster.density)
            return;
        if (stamp == null || !describes(snapshot)) {
            by = snapshot.colorBy;
            low = snapshot.scale.low;
            high = snapshot.scale.high;
            layers.clear();
            layers.addAll(snapshot.scale.layers);
            unit = raster.letteringUnit();
            stamp = new Stamp(WIDTH, HEIGHT, unit, background, this::letter);
        }
        int margin = (int) (MARGIN * unit);
        stamp.paint(raster, margin, captioned ? raster.height - margin - stamp.height : margin);
    }

    private boolean describes(Snapshot snapshot) {
        if (by != snapshot.colorBy || unit != raster.letteringUnit()) return false;
        if (by == ColorBy.LAYER) return layers.equals(snapshot.scale.layers);
        return Math.abs(snapshot.scale.low - low) <= SLACK * low
                && Math.abs(snapshot.scale.high - high) <= SLACK * high;
    }

    private void letter(Graphics2D graphics) {
        graphics.setFont(Stamp.font("", TEXT_SIZE));
        graphics.drawString(by.name().toLowerCase(Locale.ROOT).replace('_', ' '), PADDING, BAR_TOP - 7);
        ColorMap map = new ColorMap(by, background);
        if (by == ColorBy.LAYER) {
            letterLayers(graphics, map);
        } else if (high == low) {
            swatch(graphics, 0, map.at(by == ColorBy.MASS ? 0.5 : 0));
            label(graphics, "all " + figure(high), 0, 0);
        } else {
            label(graphics, figure(low), 0, 0);
            label(graphics, figure(by == ColorBy.MASS ? Math.sqrt(low * high) : high / 2), 0.5f, 0.5f);
            label(graphics, figure(high) + (by == ColorBy.MASS ? "" : "+"), 1, 1);
            float band = (WIDTH - 2 * PADDING) / BANDS;
            for (int at = 0; at < BANDS; at++) {
                graphics.setColor(new Color(map.at((at + 0.5) / BANDS)));
                // Each runs on under the next, so that no seam shows between them.
                graphics.fill(new Rectangle2D.Float(PADDING + at * band, BAR_TOP, (BANDS - at) * band, BAR_HEIGHT));
            }
        }
    }

    private void letterLayers(Graphics2D graphics, ColorMap map) {
        for (int at = 0; at < layers.size(); at++) {
            float share = (float) at / Math.max(4, layers.size());
            boolean more = at == Coloring.LISTED_LAYERS - 1;
            if (!more) swatch(graphics, share, map.ofKind(layers.getInt(at)));
            label(graphics, more ? "…" : Integer.toString(layers.getInt(at)), share + 0.03f, 0.5f);
        }
    }

    private static void swatch(Graphics2D graphics, float share, int color) {
        Color ink = graphics.getColor();
        graphics.setColor(new Color(color));
        graphics.fill(new Ellipse2D.Float(PADDING + share * (WIDTH - 2 * PADDING), BAR_TOP, BAR_HEIGHT, BAR_HEIGHT));
        graphics.setColor(ink);
    }

    /** Under that share of the way along the bar, with that share of the text to the left of there. */
    private static void label(Graphics2D graphics, String text, float share, float toTheLeft) {
        Font font = graphics.getFont();
        float left = PADDING + share * (WIDTH - 2 * PADDING) - toTheLeft * Stamp.widthOf(text, font);
        graphics.drawString(text, left, HEIGHT - PADDING);
    }

    /** To two digits. */
    static String figure(double number) {
        if (!Double.isFinite(number)) return "∞";
        BigDecimal rounded = new BigDecimal(number, new MathContext(2)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -3 && exponent < 5) return rounded.toPlainString();
        return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }
}
