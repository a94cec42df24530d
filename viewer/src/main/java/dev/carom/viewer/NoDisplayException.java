package dev.carom.viewer;

import org.jspecify.annotations.Nullable;

/** There is no screen to open a window on. The message is fit for users. */
public final class NoDisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoDisplayException(String reason, @Nullable Throwable cause) {
        super("there is no display to open a window on (" + reason + ")", cause);
    }
}
