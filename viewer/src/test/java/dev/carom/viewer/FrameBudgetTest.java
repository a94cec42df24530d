package dev.carom.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FrameBudgetTest {
    private final Snapshot snapshot = new Snapshot();

    @Test
    void framesTakeAQuarterOfTheProcessorsWhileSteppingIsBehind() {
        snapshot.pace = 0.5;
        snapshot.copyNanos = 10;
        FrameBudget two = new FrameBudget(2, 0);
        two.drew(snapshot, 100, 130);
        // 40 of every 80 on one of two processors.
        assertEquals(50, two.nanosToWait(130));
        FrameBudget many = new FrameBudget(16, 0);
        many.drew(snapshot, 100, 130);
        assertEquals(0, many.nanosToWait(130));
    }

    @Test
    void framesNeverWaitWhileSteppingKeepsUp() {
        FrameBudget budget = new FrameBudget(1, 0);
        budget.drew(snapshot, 100, 130);
        assertEquals(0, budget.nanosToWait(130));
    }

    @Test
    void rateIsFramesOverTime() {
        FrameBudget budget = new FrameBudget(2, 0);
        for (long frame = 1; frame <= 100; frame++) budget.drew(snapshot, frame * 25_000_000 - 9, frame * 25_000_000);
        assertEquals(40, budget.framesPerSecond(), 1e-9);
    }
}
