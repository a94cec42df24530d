package dev.carom.dist;

import java.util.Arrays;
import processing.core.PApplet;
import processing.event.MouseEvent;

/** A program that starts a sketch, clicks in it, and exits with 0 if the picture moves and nothing is thrown. */
public final class SketchDriver {
    private static final int CLICK_FRAME = 5;
    private static final int FIRST_CAPTURE = 15;
    private static final int SECOND_CAPTURE = 30;

    private final PApplet sketch;
    private int[] first = {};

    private SketchDriver(PApplet sketch) {
        this.sketch = sketch;
    }

    public static void main(String[] arguments) throws ReflectiveOperationException, InterruptedException {
        PApplet sketch = (PApplet) Class.forName(arguments[0]).getConstructor().newInstance();
        sketch.registerMethod("draw", new SketchDriver(sketch));
        PApplet.runSketch(arguments, sketch);
        // Processing prints what a sketch throws, and then hangs: only its animation thread ends.
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("Animation Thread")) thread.join();
        }
        System.err.println("the sketch stopped at frame " + sketch.frameCount);
        Runtime.getRuntime().halt(1);
    }

    /** Processing calls this after each frame. */
    public void draw() {
        switch (sketch.frameCount) {
            case CLICK_FRAME -> postMouseEvent(MouseEvent.PRESS);
            case FIRST_CAPTURE -> {
                postMouseEvent(MouseEvent.RELEASE);
                first = capture();
            }
            case SECOND_CAPTURE -> {
                boolean moves = !Arrays.equals(first, capture());
                if (!moves) System.err.println("nothing moves");
                Runtime.getRuntime().halt(moves ? 0 : 1);
            }
            default -> {}
        }
    }

    private void postMouseEvent(int action) {
        sketch.postEvent(new MouseEvent(null, 0, action, 0, sketch.width / 2, sketch.height / 3, PApplet.LEFT, 1));
    }

    private int[] capture() {
        sketch.loadPixels();
        return sketch.pixels.clone();
    }
}
