package dev.carom.viewer.internal.panels;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.function.DoubleConsumer;

/** Shows a part of what is too tall for its place. The wheel moves it. */
final class ScrollPane {
    private static final double NOTCH = 40;

    private double offset;

    void scrollBy(int notches) {
        offset += NOTCH * notches;
    }

    /** Moves just enough to show that span of the content. */
    void reveal(double top, double bottom, double height) {
        offset = Math.min(top, Math.max(offset, bottom - height));
    }

    /** @param content draws itself, given where its top is */
    void draw(Gui g, Rectangle2D window, double contentHeight, DoubleConsumer content) {
        offset = Math.rint(Math.max(0, Math.min(contentHeight - window.getHeight(), offset)));
        Shape clip = g.graphics.getClip();
        g.graphics.clip(window);
        content.accept(window.getY() - offset);
        if (contentHeight > window.getHeight()) {
            double fraction = window.getHeight() / contentHeight;
            double top = window.getY() + offset * fraction;
            Rectangle2D thumb = Gui.box(window.getMaxX() - 6, top + 2, 3, window.getHeight() * fraction - 4);
            g.fill(Gui.round(thumb, 1.5), g.theme.faint());
        }
        g.graphics.setClip(clip);
    }
}
