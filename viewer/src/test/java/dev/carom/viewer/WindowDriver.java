package dev.carom.viewer;

import static org.junit.jupiter.api.Assertions.fail;

import dev.carom.viewer.internal.panels.Panels;
import dev.carom.viewer.internal.panels.Status;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;

/** Works one real window by keyboard and mouse, and looks at the screen. Places are in the window's pixels. */
final class WindowDriver {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    final Viewer viewer;
    final Frame window;
    private final Component canvas;
    private final Robot robot = new Robot();

    WindowDriver(Viewer viewer, int left) throws AWTException {
        this.viewer = viewer;
        window = Objects.requireNonNull(viewer.sketch().window());
        canvas = (Component) viewer.sketch().getSurface().getNative();
        // With no window manager, AWT can be wrong about where a new window is until it has been moved once more.
        robot.waitForIdle();
        window.setLocation(left, 40);
        robot.waitForIdle();
    }

    void until(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) fail("never saw " + what + "; " + status());
            robot.delay(20);
        }
    }

    Status status() {
        return viewer.sketch().drawLoop().status();
    }

    void untilNotice(String start) {
        until(start, () -> status().notice().startsWith(start));
    }

    void untilFigure(String start) {
        until(start, () -> status().figures().stream().anyMatch(figure -> figure.startsWith(start)));
    }

    void press(int key) {
        until("the window get the keyboard", () -> {
            if (!canvas.isFocusOwner()) canvas.requestFocus();
            robot.waitForIdle();
            return canvas.isFocusOwner();
        });
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    void pointAt(int x, int y) {
        Point corner = canvas.getLocationOnScreen();
        robot.mouseMove(corner.x + x, corner.y + y);
    }

    void drag(int fromX, int fromY, int toX, int toY) {
        hold(fromX, fromY);
        pointAt(toX, toY);
        letGo();
    }

    void hold(int x, int y) {
        pointAt(x, y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    }

    void letGo() {
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    void askForKeys() {
        robot.keyPress(KeyEvent.VK_SHIFT);
        press(KeyEvent.VK_SLASH);
        robot.keyRelease(KeyEvent.VK_SHIFT);
    }

    boolean sees(String control) {
        return viewer.sketch().drawLoop().panels.find(control).isPresent();
    }

    /** Clicks on a button or a slider, at that share of its width. */
    void click(String control, double share) {
        until(control, () -> sees(control));
        Rectangle2D area = viewer.sketch().drawLoop().panels.find(control).orElseThrow();
        click((int) (area.getX() + share * (area.getWidth() - 1)), (int) area.getCenterY());
    }

    void click(String control) {
        click(control, 0.5);
    }

    void pause() {
        press(KeyEvent.VK_SPACE);
        untilNotice("paused");
    }

    void untilRemark(String words) {
        until(words, () -> status().toast().contains(words));
    }

    void click(int x, int y) {
        drag(x, y, x, y);
    }

    void wheel(int notches) {
        robot.mouseWheel(notches);
    }

    int colorAt(int x, int y) {
        Point corner = canvas.getLocationOnScreen();
        return robot.getPixelColor(corner.x + x, corner.y + y).getRGB() & 0xffffff;
    }

    /** The smallest rectangle that holds every pixel whose colour passes the test. */
    Rectangle find(IntPredicate color) {
        BufferedImage shot = robot.createScreenCapture(new Rectangle(canvas.getLocationOnScreen(), canvas.getSize()));
        int width = shot.getWidth();
        int[] pixels =
                (int[]) shot.getRaster().getDataElements(0, 0, width, shot.getHeight() - Panels.BAR_HEIGHT, null);
        Rectangle found = new Rectangle(0, 0, -1, -1);
        for (int at = 0; at < pixels.length; at++) {
            if (color.test(pixels[at] & 0xffffff)) found.add(at % width, at / width);
        }
        return found;
    }

    /** Waits for a red ball there, to within the width of its outline. */
    void untilRedBall(double x, double y, double radius) {
        until("a ball of radius " + radius + " at " + x + ", " + y, () -> {
            Rectangle ball = find(color -> color >> 16 > 200 && (color & 0xffff) < 0x2800);
            return Math.hypot(ball.getCenterX() - x, ball.getCenterY() - y) < 2
                    && Math.abs(ball.width / 2.0 - radius) < 4;
        });
    }

    void untilClosed() {
        until("the window close", () -> !window.isDisplayable());
    }
}
