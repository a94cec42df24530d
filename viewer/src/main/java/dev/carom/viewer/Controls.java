package dev.carom.viewer;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;

import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** What the keys and the mouse do. It runs on the drawing thread. */
final class Controls {
    private static final double ZOOM_A_NOTCH = 1.25;

    private final Requests requests;
    private final Framing framing;
    private final Runnable quit;
    private boolean showsCells;
    private boolean pointerInside;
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

    void mouse(MouseEvent event) {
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
}
