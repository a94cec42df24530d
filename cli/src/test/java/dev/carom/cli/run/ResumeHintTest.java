package dev.carom.cli.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.cli.options.StepPlan;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ResumeHintTest {
    @Test
    void whatIsLeftEndsWhereTheUnbrokenRunWould() {
        StepPlan steps = StepPlan.ofSteps(10, 100, 0.5);
        assertEquals(" --warmup 6 --steps 100", ResumeHint.rest(steps, 4));
        assertEquals(" --steps 100", ResumeHint.rest(steps, 10));
        assertEquals(" --steps 70", ResumeHint.rest(steps, 40));
        assertEquals(" --steps 16", ResumeHint.rest(StepPlan.ofTime(0, 10, 0.5), 4));
        assertEquals(" --time 8.25", ResumeHint.rest(StepPlan.ofTime(0, 10.25, 0.5), 4));
    }

    @Test
    void aPathIsOneWordOfTheShell() {
        assertEquals("run-2.carom", ResumeHint.word(Path.of("run-2.carom")));
        assertEquals("'Ann'\\''s run.carom'", ResumeHint.word(Path.of("Ann's run.carom")));
    }
}
