package dev.carom.cli.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class HarnessTest {
    private static Sample sample(double... values) {
        return Sample.of(DoubleStream.of(values));
    }

    @Test
    void everyOtherRoundIsBackwards() throws IOException {
        AtomicInteger clock = new AtomicInteger();
        Harness.Task task = clock::incrementAndGet;
        assertEquals(List.of(sample(1, 4, 5, 8), sample(2, 3, 6, 7)), Harness.takeTurns(List.of(task, task), 4, 0));
    }

    @Test
    void aWarmUpThatRunsOutOfTimeSaysSo() throws IOException {
        assertFalse(Harness.warmUp(List.of(() -> 1), List.of(), 1, 0));
    }

    @Test
    void theSpreadIsBetweenTheQuartiles() {
        assertEquals(30, sample(50, 10, 40, 20, 30).median());
        assertEquals(20.0 / 30, sample(50, 10, 40, 20, 30).spread());
    }

    @Test
    void aTrendOrABusyCompilerIsUnsteadyButOneOutlierIsNot() {
        assertTrue(sample(100, 103, 400, 98, 101).isSteady());
        assertFalse(sample(700, 300, 110, 100, 100).isSteady());
        assertFalse(new Sample(List.of(100.0, 100.0, 100.0), false).isSteady());
    }

    @Test
    void aDriftCancelsInTheRatioOfEachRound() {
        Sample ratio = sample(10, 20, 42).over(sample(1, 2, 4));
        assertEquals(10, ratio.median());
        assertTrue(ratio.isSteady());
    }
}
