package dev.carom;

/**
 * A step cannot be done, for the reason in the message. The world is as it was before the step, except that emitters
 * and scheduled actions may have run, with the part of the step before them, and balls that touched may have merged.
 * The forces, impulses and velocities that hooks gave are taken back; their other changes stay.
 */
public final class StepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StepException(String message) {
        super(message);
    }
}
