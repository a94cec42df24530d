package dev.carom.viewer;

import java.util.List;
import processing.core.PConstants;
import processing.core.PGraphics;

/** Draws the two lines under the picture: the status, and the keys. */
final class StatusBar {
    static final int HEIGHT = 40;

    private static final List<String> KEYS = List.of(
            "Space: pause",
            "\u2192: step",
            "R: reset",
            "Q: quit",
            "Click: add a ball",
            "Drag: pan",
            "Wheel: zoom",
            "F: fit",
            "B: broadphase",
            "G: cells");
    private static final float TEXT_SIZE = 14;
    private static final float MARGIN = 8;
    private static final String SEPARATOR = "   \u00b7   ";

    private final int panel;
    private final int strong;
    private final int faint;
    private final int alert;

    StatusBar(int background) {
        int ink = Colors.ink(background);
        panel = Colors.mix(background, ink ^ 0xffffff, Colors.FULL / 2);
        strong = Colors.mix(panel, ink, 240);
        faint = Colors.mix(panel, ink, 165);
        alert = Colors.OPAQUE | (Colors.isDark(background) ? 0xffc04d : 0x9c3d00);
    }

    void draw(PGraphics graphics, Status status) {
        int top = graphics.height - HEIGHT;
        graphics.noStroke();
        graphics.fill(Colors.mix(panel, strong, 20));
        graphics.rect(0, top, graphics.width, HEIGHT);
        graphics.textSize(TEXT_SIZE);
        line(graphics, status.figures(), strong, status.notice(), top + 17);
        line(graphics, KEYS, faint, status.remark(), top + 34);
    }

    /** Writes a few words in the middle of a picture that has nothing else to show. */
    void announce(PGraphics graphics, String words) {
        graphics.fill(strong);
        graphics.textSize(TEXT_SIZE);
        graphics.textAlign(PConstants.CENTER);
        graphics.text(words, graphics.width / 2f, (graphics.height - HEIGHT) / 2f);
    }

    /** The notice goes on the right, and as many whole items as fit go on the left. */
    private void line(PGraphics graphics, List<String> items, int color, String notice, float baseline) {
        float room = graphics.width - 2 * MARGIN - (notice.isEmpty() ? 0 : graphics.textWidth(notice) + MARGIN);
        String text = String.join(SEPARATOR, items);
        for (int kept = items.size() - 1; kept >= 0 && graphics.textWidth(text) > room; kept--) {
            text = String.join(SEPARATOR, items.subList(0, kept));
        }
        graphics.fill(color);
        graphics.textAlign(PConstants.LEFT);
        graphics.text(text, MARGIN, baseline);
        graphics.fill(alert);
        graphics.textAlign(PConstants.RIGHT);
        graphics.text(notice, graphics.width - MARGIN, baseline);
    }
}
