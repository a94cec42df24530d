package dev.carom.cli.run;

import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.Text;
import dev.carom.cli.options.StepPlan;
import java.math.BigDecimal;
import java.nio.file.Path;

/** What an interrupted run says last: the command that finishes it. */
final class ResumeHint {
    private ResumeHint() {}

    /** The first step is the world's count of steps when the run began. */
    static String of(RunResult result, long firstStep, StepPlan plan, RunFiles files) {
        String stopped = "interrupted after step " + Text.count(result.steps());
        OutputFile checkpoint = files.checkpoint();
        if (checkpoint == null) {
            return stopped + (files.states().isEmpty() ? "" : ", so --out is not written")
                    + "; --checkpoint F.carom would have saved the run";
        }
        StringBuilder command = new StringBuilder("carom run " + word(checkpoint.path()));
        command.append(rest(plan, result.steps() - firstStep));
        command.append(" --checkpoint ").append(word(checkpoint.path()));
        if (files.checkpointEvery() != null)
            command.append(" --checkpoint-every ").append(files.checkpointEvery());
        for (OutputFile state : files.states()) command.append(" --out ").append(word(state.path()));
        return stopped + "; go on with: " + command;
    }

    /** The options for what is left of a schedule, once so many of its steps have been taken. */
    static String rest(StepPlan plan, long taken) {
        String warmup = taken < plan.warmup() ? " --warmup " + (plan.warmup() - taken) : "";
        long steps = plan.steps() - Math.max(0, taken - plan.warmup());
        if (plan.lastDt() == plan.dt()) return warmup + " --steps " + steps;
        double time = (steps - 1) * plan.dt() + plan.lastDt();
        return warmup + " --time " + BigDecimal.valueOf(time).toPlainString();
    }

    /** As a shell takes it. */
    static String word(Path path) {
        String text = path.toString();
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
