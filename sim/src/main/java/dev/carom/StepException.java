package dev.carom;

/**
 * A step cannot be done, for the reason in the message. The world is as it was before the step, except that due
 * emitters and actions have run, and balls that touched may have merged. The forces, impulses and velocities that hooks
 * gave are taken back; their other changes stay. A step that had paused for an action or an emitter ends at that pause.
 */
public final class StepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StepException(String message) {
        super(message);
    }
}
