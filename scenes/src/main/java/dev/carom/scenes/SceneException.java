package dev.carom.scenes;

/** A scene that cannot be read or built. The message is fit for users: it says where, why, and what to do. */
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SceneException(String message) {
        super(message);
    }

    SceneException(String message, Throwable cause) {
        super(message, cause);
    }
}
