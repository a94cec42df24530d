package dev.carom.viewer.internal.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.viewer.internal.playback.PlaybackFrame;
import org.junit.jupiter.api.Test;

class FrameLimiterTest {
    private final PlaybackFrame shown = new PlaybackFrame();

    @Test
    void framesTakeAQuarterOfTheProcessorsWhileSteppingIsBehind() {
        shown.pace = 0.5;
        shown.copyNanos = 10;
        FrameLimiter two = new FrameLimiter(2, 0);
        two.addFrame(shown, 100, 130);
        // 40 of every 80 on one of two processors.
        assertEquals(50, two.nanosToWait(130));
        FrameLimiter many = new FrameLimiter(16, 0);
        many.addFrame(shown, 100, 130);
        assertEquals(0, many.nanosToWait(130));
    }

    @Test
    void framesAreNotHeldBelowThirtyASecond() {
        shown.pace = 0.5;
        FrameLimiter two = new FrameLimiter(2, 0);
        two.addFrame(shown, 0, 25_000_000);
        assertEquals(1_000_000_000 / 35 - 25_000_000, two.nanosToWait(25_000_000));
    }

    @Test
    void framesNeverWaitWhileSteppingKeepsUp() {
        FrameLimiter budget = new FrameLimiter(1, 0);
        budget.addFrame(shown, 100, 130);
        assertEquals(0, budget.nanosToWait(130));
    }

    @Test
    void rateIsFramesOverTime() {
        FrameLimiter budget = new FrameLimiter(2, 0);
        for (long frame = 1; frame <= 100; frame++) budget.addFrame(shown, frame * 25_000_000 - 9, frame * 25_000_000);
        assertEquals(40, budget.framesPerSecond(), 1e-9);
    }
}
