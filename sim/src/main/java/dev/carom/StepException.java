package dev.carom;

/**
 * A step cannot be done, for the reason in the message. The world is as it was before the step, or as the last of the
 * step's hooks, emitters and scheduled actions left it, except that balls which touched may have merged.
 */
public final class StepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StepException(String message) {
        super(message);
    }
}
