package dev.carom.cli.run;

import dev.carom.cli.io.Failure;
import java.util.ArrayList;
import java.util.List;

/** Keeps one file that cannot be written from costing the others. */
final class Attempts {
    private Attempts() {}

    /** Does every job, and then throws if any failed. */
    static void all(List<Runnable> jobs) {
        List<String> reasons = new ArrayList<>();
        for (Runnable job : jobs) {
            try {
                job.run();
            } catch (Failure e) {
                reasons.add(e.getMessage());
            }
        }
        if (!reasons.isEmpty()) throw Failure.whileRunning(String.join("; ", reasons));
    }
}
