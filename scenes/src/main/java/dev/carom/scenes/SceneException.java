package dev.carom.scenes;

import dev.carom.scenes.internal.text.Quotes;

/**
 * A scene that cannot be read or built. The message is fit for users: one line that says where, why, and what to do,
 * with no control character that a terminal would obey.
 */
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** With a message that is fit for users. */
    public SceneException(String message) {
        super(Quotes.printable(message));
    }

    /** With a message that is fit for users, and the failure behind it. */
    public SceneException(String message, Throwable cause) {
        super(Quotes.printable(message), cause);
    }
}
