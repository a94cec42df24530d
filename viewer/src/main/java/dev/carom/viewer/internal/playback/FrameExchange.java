package dev.carom.viewer.internal.playback;

import dev.carom.viewer.internal.frame.Frame;

/**
 * Two snapshots that change hands. The stepping thread fills the spare one only after the drawing thread has taken the
 * last, so none is copied in vain.
 */
public final class FrameExchange {
    private final Signal stepSignal;
    private final Signal drawSignal;
    private Frame front = new Frame();
    private Frame back = new Frame();
    private FrameInfo shownNotes = new FrameInfo();
    private FrameInfo spareNotes = new FrameInfo();
    /** Says whose the spare is, and carries its contents from one thread to the other. */
    private volatile boolean fresh;

    public FrameExchange(Signal stepSignal, Signal drawSignal) {
        this.stepSignal = stepSignal;
        this.drawSignal = drawSignal;
    }

    /** Whether a snapshot is waiting to be taken. */
    public boolean isFresh() {
        return fresh;
    }

    /** For the stepping thread to fill, while none is fresh. */
    Frame back() {
        return back;
    }

    FrameInfo spareNotes() {
        return spareNotes;
    }

    /** Those of the snapshot that was last taken. */
    public FrameInfo notes() {
        return shownNotes;
    }

    void publish() {
        fresh = true;
        drawSignal.signal();
    }

    /** The newest snapshot, which is the drawing thread's until its next call. */
    public Frame take() {
        if (fresh) {
            Frame old = front;
            front = back;
            back = old;
            FrameInfo oldNotes = shownNotes;
            shownNotes = spareNotes;
            spareNotes = oldNotes;
            fresh = false;
            stepSignal.signal();
        }
        return front;
    }
}
