package dev.carom.internal.step;

/** A step cannot be done, for the reason in the message. The caller sees it as a {@code StepException}. */
public final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StepFailure(String cause) {
        super(cause);
    }
}
