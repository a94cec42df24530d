package dev.carom.viewer;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;

import processing.core.PConstants;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** What the keys and the mouse do. It runs on the drawing thread. */
final class Controls {
    private static final double ZOOM_A_NOTCH = 1.25;
    /** A hand moves a little as it clicks. */
    private static final int CLICK_SLACK_PIXELS = 3;

    private final Requests requests;
    private final Framing framing;
    private final Runnable quit;
    private boolean showsCells;
    private boolean pointerInside;
    /** Whether the left button is down, and has not been dragged. */
    private boolean clicking;

    private int pointerX;
    private int pointerY;

    Controls(Requests requests, Framing framing, Runnable quit) {
        this.requests = requests;
        this.framing = framing;
        this.quit = quit;
    }

    boolean showsCells() {
        return showsCells;
    }

    void keyPressed(KeyEvent event, Snapshot shown, Camera camera) {
        double aboutX = pointerInside ? pointerX : camera.width() / 2.0;
        double aboutY = pointerInside ? pointerY : camera.height() / 2.0;
        if (event.getKeyCode() == VK_ESCAPE) quit.run();
        if (event.getKeyCode() == VK_RIGHT) requests.step(shown.stepNanos);
        switch (Character.toLowerCase(event.getKey())) {
            case ' ' -> requests.togglePause();
            case '.' -> requests.step(shown.stepNanos);
            case 'r' -> requests.reset();
            case 'f' -> framing.fit(shown);
            case '+', '=' -> framing.zoom(ZOOM_A_NOTCH, aboutX, aboutY);
            case '-' -> framing.zoom(1 / ZOOM_A_NOTCH, aboutX, aboutY);
            case 'b' -> requests.switchBroadphase();
            case 'g' -> showsCells = !showsCells;
            case 'q' -> quit.run();
            default -> {}
        }
    }

    void mouse(MouseEvent event, Snapshot shown) {
        if (event.getAction() == MouseEvent.PRESS) clicking = event.getButton() == PConstants.LEFT;
        if (clicking && event.getAction() == MouseEvent.DRAG) {
            if (Math.hypot(event.getX() - pointerX, event.getY() - pointerY) <= CLICK_SLACK_PIXELS) return;
            clicking = false;
        }
        if (clicking && event.getAction() == MouseEvent.RELEASE) {
            clicking = false;
            if (shown.filled) click(framing.camera());
        }
        if (event.getAction() == MouseEvent.DRAG) framing.drag(event.getX() - pointerX, event.getY() - pointerY);
        if (event.getAction() == MouseEvent.WHEEL) {
            framing.zoom(Math.pow(ZOOM_A_NOTCH, -event.getCount()), event.getX(), event.getY());
        }
        // A drag goes on outside the window, and its distance is measured from its last event.
        if (event.getAction() != MouseEvent.EXIT && event.getAction() != MouseEvent.ENTER) {
            pointerX = event.getX();
            pointerY = event.getY();
        }
        pointerInside = event.getAction() != MouseEvent.EXIT;
    }

    private void click(Camera camera) {
        if (pointerY >= camera.height()) return;
        framing.settle();
        double sight = Math.min(camera.width(), camera.height()) / camera.scale();
        requests.click(new Dropper.Click(camera.worldX(pointerX + 0.5), camera.worldY(pointerY + 0.5), sight));
    }
}
