package dev.carom.viewer.internal.playback;

/**
 * Double buffering between the two threads. The stepping thread fills the back frame only after the drawing thread has
 * taken the last one, so every frame that is copied is drawn.
 */
public final class FrameExchange {
    private final Signal stepSignal;
    private final Signal drawSignal;
    private PlaybackFrame front = new PlaybackFrame();
    private PlaybackFrame back = new PlaybackFrame();
    /** Says which thread owns the back frame, and makes its contents visible to the other. */
    private volatile boolean fresh;

    FrameExchange(Signal stepSignal, Signal drawSignal) {
        this.stepSignal = stepSignal;
        this.drawSignal = drawSignal;
    }

    /** Whether a frame is waiting to be taken. */
    public boolean isFresh() {
        return fresh;
    }

    /** For the stepping thread to fill, while none is fresh. */
    PlaybackFrame back() {
        return back;
    }

    void publish() {
        fresh = true;
        drawSignal.signal();
    }

    /** The newest frame, which is the drawing thread's until its next call. */
    public PlaybackFrame take() {
        if (fresh) {
            PlaybackFrame old = front;
            front = back;
            back = old;
            fresh = false;
            stepSignal.signal();
        }
        return front;
    }
}
