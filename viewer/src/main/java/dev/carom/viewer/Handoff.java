package dev.carom.viewer;

/**
 * Two snapshots that change hands. The stepping thread fills the spare one only after the drawing thread has taken the
 * last, so none is copied in vain.
 */
final class Handoff {
    private final Bell stepper;
    private final Bell drawer;
    private Snapshot shown = new Snapshot();
    private Snapshot spare = new Snapshot();
    /** Says whose the spare is, and carries its contents from one thread to the other. */
    private volatile boolean fresh;

    Handoff(Bell stepper, Bell drawer) {
        this.stepper = stepper;
        this.drawer = drawer;
    }

    /** Whether a snapshot is waiting to be taken. */
    boolean isFresh() {
        return fresh;
    }

    /** For the stepping thread to fill, while none is fresh. */
    Snapshot spare() {
        return spare;
    }

    void publish() {
        fresh = true;
        drawer.ring();
    }

    /** The newest snapshot, which is the drawing thread's until its next call. */
    Snapshot take() {
        if (fresh) {
            Snapshot old = shown;
            shown = spare;
            spare = old;
            fresh = false;
            stepper.ring();
        }
        return shown;
    }
}
