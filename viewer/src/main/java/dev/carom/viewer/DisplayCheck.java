package dev.carom.viewer;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;

/** Finds out whether a window can be opened, since Processing ends the JVM when it finds that one cannot. */
final class DisplayCheck {
    private DisplayCheck() {}

    static void require() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            // Once AWT has failed to start, every later call fails with a LinkageError.
            throw new NoDisplayException(reason(e), e);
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
