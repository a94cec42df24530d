package dev.carom.cli.options;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class StepPlanTest {
    @Test
    void roundingNeverAddsASliverOfAStep() {
        for (int rate : new int[] {10, 30, 60, 70, 1000, 2000}) {
            for (int tenths = 0; tenths < 5000; tenths++) {
                StepPlan plan = StepPlan.ofTime(0, tenths / 10.0, 1.0 / rate);
                assertEquals(tenths * rate / 10, plan.steps());
                assertEquals(1.0 / rate, plan.lastDt());
            }
        }
    }

    @Test
    void aTrueRemainderIsAStepOfItsOwnAtAnyScale() {
        for (double unit : new double[] {0x1p-200, 1, 0x1p200}) {
            StepPlan plan = StepPlan.ofTime(0, (3 + 0x1p-30) * unit, unit);
            assertEquals(4, plan.steps());
            assertEquals(unit, plan.dtOf(2));
            assertEquals(0x1p-30 * unit, plan.dtOf(3));
        }
    }

    @Test
    void aTimeFarShorterThanAStepIsStillTaken() {
        StepPlan plan = StepPlan.ofTime(0, 1e-300, 1e300);
        assertEquals(1, plan.steps());
        assertEquals(1e-300, plan.dtOf(0));
    }
}
