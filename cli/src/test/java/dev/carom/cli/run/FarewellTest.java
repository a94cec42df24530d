package dev.carom.cli.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.cli.options.Schedule;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FarewellTest {
    @Test
    void whatIsLeftEndsWhereTheUnbrokenRunWould() {
        Schedule steps = Schedule.ofSteps(10, 100, 0.5);
        assertEquals(" --warmup 6 --steps 100", Farewell.rest(steps, 4));
        assertEquals(" --steps 100", Farewell.rest(steps, 10));
        assertEquals(" --steps 70", Farewell.rest(steps, 40));
        assertEquals(" --steps 16", Farewell.rest(Schedule.ofTime(0, 10, 0.5), 4));
        assertEquals(" --time 8.25", Farewell.rest(Schedule.ofTime(0, 10.25, 0.5), 4));
    }

    @Test
    void aPathIsOneWordOfTheShell() {
        assertEquals("run-2.carom", Farewell.word(Path.of("run-2.carom")));
        assertEquals("'Ann'\\''s run.carom'", Farewell.word(Path.of("Ann's run.carom")));
    }
}
