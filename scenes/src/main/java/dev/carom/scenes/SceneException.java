package dev.carom.scenes;

/** A scene that cannot be read or built. The message is fit for users: it says where, why, and what to do. */
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** With a message that is fit for users. */
    public SceneException(String message) {
        super(message);
    }

    /** With a message that is fit for users, and the failure behind it. */
    public SceneException(String message, Throwable cause) {
        super(message, cause);
    }
}
