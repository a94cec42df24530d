package dev.carom.viewer;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;

/** There is no screen to open a window on. The message is fit for users. */
public final class NoDisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private NoDisplayException(Throwable cause) {
        super("there is no display to open a window on (" + reason(cause) + ")", cause);
    }

    /** Call this before Processing starts, since that ends the JVM when it finds no display. */
    static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            // Once AWT has failed to start, every later call fails with a LinkageError.
            throw new NoDisplayException(e);
        }
    }

    private static String reason(Throwable failure) {
        String display = System.getenv("DISPLAY");
        if (Boolean.getBoolean("java.awt.headless")) return "java.awt.headless is true";
        if (display == null || display.isBlank()) return "DISPLAY is not set";
        if (failure instanceof HeadlessException || failure instanceof UnsatisfiedLinkError) {
            return "this Java is a headless build; install a full one";
        }
        return "DISPLAY is \"" + display + "\", which does not answer";
    }
}
