package dev.carom.viewer.internal.playback;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepPacerTest {
    private static final long SECOND = 1_000_000_000;

    private static int catchUp(StepPacer pacer, long now) {
        pacer.advanceTo(now);
        int steps = 0;
        for (; pacer.isStepDue(); steps++) pacer.stepped();
        return steps;
    }

    @ParameterizedTest
    @CsvSource({"0.02, 1, 60", "0.001, 1, 60", "0.5, 1, 60", "0.02, 0.1, 144", "0.02, 7, 25", "1e-15, 3e-14, 60"})
    void shownTimeIsTheClockTimesTheSpeedAtEveryFrame(double dt, double speed, int framesPerSecond) {
        StepPacer pacer = new StepPacer(dt, speed);
        pacer.restart(-5 * SECOND);
        int steps = 0;
        for (int frame = 1; frame <= 500; frame++) {
            long elapsed = frame * SECOND / framesPerSecond;
            steps += catchUp(pacer, -5 * SECOND + elapsed);
            assertEquals(speed * elapsed / 1e9, (steps - 1 + pacer.phase()) * dt, 1e-6 * dt);
            assertEquals(1, pacer.pace());
        }
    }

    @Test
    void shortDelayIsMadeUpFor() {
        StepPacer pacer = new StepPacer(0.01, 1);
        pacer.restart(0);
        assertEquals(9, catchUp(pacer, 85_000_000));
    }

    @Test
    void longDelayLeavesNoBacklog() {
        StepPacer pacer = new StepPacer(0.03, 1);
        pacer.restart(0);
        // A tenth of a second and one step are 4.33 steps.
        assertEquals(5, catchUp(pacer, 3600 * SECOND));
    }

    @Test
    void paceIsTheShareOfTheSpeedReachedAndRecovers() {
        StepPacer pacer = new StepPacer(0.01, 1);
        pacer.restart(0);
        long now = 0;
        for (int step = 0; step < 100; step++) {
            pacer.stepped();
            pacer.advanceTo(now += 40_000_000);
        }
        assertEquals(0.25, pacer.pace(), 1e-9);
        for (int frame = 0; frame < 200; frame++) catchUp(pacer, now += SECOND / 60);
        assertEquals(1, pacer.pace());
    }
}
