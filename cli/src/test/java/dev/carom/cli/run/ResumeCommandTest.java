package dev.carom.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.carom.cli.options.StepPlan;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ResumeCommandTest {
    private static String remaining(StepPlan plan, long taken) {
        return String.join(" ", ResumeCommand.remaining(plan, taken));
    }

    @Test
    void whatIsLeftEndsWhereTheUnbrokenRunWould() {
        StepPlan steps = StepPlan.ofSteps(10, 100, 0.5);
        assertEquals("--warmup 6 --steps 100", remaining(steps, 4));
        assertEquals("--steps 100", remaining(steps, 10));
        assertEquals("--steps 70", remaining(steps, 40));
        assertEquals("--steps 16", remaining(StepPlan.ofTime(0, 10, 0.5), 4));
        assertEquals("--time 8.25", remaining(StepPlan.ofTime(0, 10.25, 0.5), 4));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no bash")
    void theShellReadsBackEachWord() throws IOException {
        assertEquals("run-2.carom", ResumeCommand.quote("run-2.carom"));
        assertEquals("'Ann'\\''s run.carom'", ResumeCommand.quote("Ann's run.carom"));
        for (String word : List.of("Ann's \"run\" $HOME *.csv", "~/a\\b!", "it's\033[2J\\n")) {
            String quoted = ResumeCommand.quote(word);
            assertFalse(quoted.contains("\033"));
            Process shell = new ProcessBuilder("bash", "-c", "printf %s " + quoted).start();
            assertEquals(word, new String(shell.getInputStream().readAllBytes(), UTF_8));
        }
    }
}
