package dev.carom.cli.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs tasks and collects their failures, so that one file that cannot be written does not cost the others. */
public final class Attempts {
    /** Work that may write files. */
    public interface Task {
        void run() throws IOException;
    }

    private final List<Throwable> failures = new ArrayList<>();

    /** Returns whether the task succeeded. */
    public boolean run(Task task) {
        try {
            task.run();
            return true;
        } catch (IOException | RuntimeException | Error e) {
            failures.add(e);
            return false;
        }
    }

    /** Adds a clause to the message, if any task has failed. */
    public void addNoteToFailures(String note) {
        if (!failures.isEmpty()) failures.add(Failure.whileRunning(note));
    }

    /** Throws one {@link Failure} for all tasks that failed, if any did. */
    public void throwIfFailed() {
        if (!failures.isEmpty()) throw Failure.whileRunning(failures);
    }
}
