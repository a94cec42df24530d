package dev.carom.viewer.internal.window;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puts a new window wholly on the screen, where it hides none of the program's others, or else a step down and right
 * from the last.
 */
public final class WindowPlacement {
    private static final int GAP = 8;
    private static final int STEP = 36;

    /** Room for the title bar, whose height is not known until the window shows. */
    private static final int TITLE_BAR = 40;

    private WindowPlacement() {}

    /** That size, or the largest of its shape that fits, since the toolbar would be the first to be cut off. */
    public static Dimension sizeOn(Rectangle screen, int width, int height) {
        double factor =
                Math.min(1, Math.min((double) screen.width / width, (double) (screen.height - TITLE_BAR) / height));
        return new Dimension(Math.max(1, (int) (factor * width)), Math.max(1, (int) (factor * height)));
    }

    static void place(Frame window, Rectangle screen) {
        List<Rectangle> others = Stream.of(Frame.getFrames())
                .filter(frame -> frame != window && frame.isVisible())
                .map(Frame::getBounds)
                .toList();
        window.setLocation(choose(window.getBounds(), others, screen).getLocation());
    }

    public static Rectangle choose(Rectangle wanted, List<Rectangle> others, Rectangle screen) {
        if (others.isEmpty()) {
            int x = Math.min(wanted.x, screen.x + screen.width - wanted.width);
            int y = Math.min(wanted.y, screen.y + screen.height - wanted.height);
            return at(wanted, Math.max(screen.x, x), Math.max(screen.y, y));
        }
        Stream<Rectangle> beside = others.stream()
                .flatMap(other -> Stream.of(
                        at(wanted, other.x + other.width + GAP, other.y),
                        at(wanted, other.x - wanted.width - GAP, other.y),
                        at(wanted, other.x, other.y + other.height + GAP),
                        at(wanted, other.x, other.y - wanted.height - GAP)));
        Rectangle last = others.get(others.size() - 1);
        Rectangle stepped = at(wanted, last.x + STEP, last.y + STEP);
        boolean onScreen = screen.contains(stepped.getCenterX(), stepped.getCenterY());
        return Stream.concat(Stream.of(wanted), beside)
                .filter(place -> screen.contains(place) && others.stream().noneMatch(place::intersects))
                .findFirst()
                .orElse(onScreen ? stepped : at(wanted, screen.x, screen.y));
    }

    private static Rectangle at(Rectangle size, int x, int y) {
        return new Rectangle(x, y, size.width, size.height);
    }
}
