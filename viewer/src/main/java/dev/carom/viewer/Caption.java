package dev.carom.viewer;

import java.util.ArrayList;
import java.util.List;
import processing.core.PConstants;
import processing.core.PGraphics;

/** Draws a scene's caption at the top of the picture, on a plate that keeps it readable over balls. */
final class Caption {
    private static final float TEXT_SIZE = 18;
    private static final float LINE_HEIGHT = 24;
    private static final float PADDING = 8;
    private static final float MARGIN = 16;
    private static final int PLATE_OPACITY = 200;

    private final String text;
    private final int plate;
    private final int ink;
    private final List<String> lines = new ArrayList<>();
    private int wrappedFor = -1;
    private float widest;

    Caption(String text, int background) {
        this.text = text.strip();
        plate = PLATE_OPACITY << 24 | background;
        ink = Colors.mix(background, Colors.ink(background), 240);
    }

    void draw(PGraphics graphics) {
        if (text.isEmpty()) return;
        graphics.textSize(TEXT_SIZE);
        if (wrappedFor != graphics.width) wrap(graphics);
        float middle = graphics.width / 2f;
        graphics.noStroke();
        graphics.fill(plate);
        graphics.rect(
                middle - widest / 2 - PADDING, MARGIN, widest + 2 * PADDING, lines.size() * LINE_HEIGHT + PADDING, 6);
        graphics.fill(ink);
        graphics.textAlign(PConstants.CENTER);
        for (int line = 0; line < lines.size(); line++) {
            graphics.text(lines.get(line), middle, MARGIN + PADDING / 2 + TEXT_SIZE + line * LINE_HEIGHT);
        }
    }

    private void wrap(PGraphics graphics) {
        wrappedFor = graphics.width;
        lines.clear();
        text.lines().forEach(paragraph -> wrap(graphics, paragraph));
        widest = 0;
        for (String line : lines) widest = Math.max(widest, graphics.textWidth(line));
    }

    private void wrap(PGraphics graphics, String paragraph) {
        String line = "";
        for (String word : paragraph.split("\\s+", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            boolean fits = line.isEmpty() || graphics.textWidth(longer) <= graphics.width - 2 * (MARGIN + PADDING);
            if (!fits) lines.add(line);
            line = fits ? longer : word;
        }
        lines.add(line);
    }
}
