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
    private Notes shownNotes = new Notes();
    private Notes spareNotes = new Notes();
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

    Notes spareNotes() {
        return spareNotes;
    }

    /** Those of the snapshot that was last taken. */
    Notes notes() {
        return shownNotes;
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
            Notes oldNotes = shownNotes;
            shownNotes = spareNotes;
            spareNotes = oldNotes;
            fresh = false;
            stepper.ring();
        }
        return shown;
    }
}
