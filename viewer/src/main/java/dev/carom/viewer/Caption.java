package dev.carom.viewer;

import dev.carom.scenes.ViewSettings;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints a scene's caption at the top of the picture, wrapped to its width. */
final class Caption {
    private static final float TEXT_SIZE = 18;
    private static final float LINE_HEIGHT = 24;
    private static final float PADDING = 8;
    private static final float MARGIN = 16;

    private final Raster raster;
    private final int background;
    private @Nullable Stamp stamp;
    private ViewSettings stampedView = ViewSettings.DEFAULT;
    private int stampedWidth;
    private double stampedUnit;

    Caption(Raster raster, int background) {
        this.raster = raster;
        this.background = background;
    }

    /** Returns whether there is a caption. */
    @SuppressWarnings("ReferenceEquality") // Comparing their contents would make garbage at every frame.
    boolean paint(ViewSettings view) {
        double unit = raster.letteringUnit();
        if (view != stampedView || raster.width != stampedWidth || unit != stampedUnit) {
            stamp = view.caption().map(text -> stamp(text, unit)).orElse(null);
            stampedView = view;
            stampedWidth = raster.width;
            stampedUnit = unit;
        }
        if (stamp != null) stamp.paint(raster, (raster.width - stamp.width) / 2, (int) (MARGIN * unit));
        return stamp != null;
    }

    private Stamp stamp(String text, double unit) {
        Font font = Stamp.font(text, TEXT_SIZE);
        List<String> lines = wrap(text, font, raster.width / unit - 2 * (MARGIN + PADDING));
        double widest = lines.stream()
                .mapToDouble(line -> Stamp.widthOf(line, font))
                .max()
                .orElse(0);
        float width = (float) widest + 2 * PADDING;
        return new Stamp(width, lines.size() * LINE_HEIGHT + PADDING, unit, background, graphics -> {
            graphics.setFont(font);
            for (int line = 0; line < lines.size(); line++) {
                float left = (width - Stamp.widthOf(lines.get(line), font)) / 2;
                graphics.drawString(lines.get(line), left, PADDING / 2 + TEXT_SIZE + line * LINE_HEIGHT);
            }
        });
    }

    private static List<String> wrap(String text, Font font, double room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("\\s+", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            boolean fits = line.isEmpty() || Stamp.widthOf(longer, font) <= room;
            if (!fits) lines.add(line);
            line = fits ? longer : word;
        }
        lines.add(line);
        return lines;
    }
}
