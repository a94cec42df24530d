package dev.carom.cli.io;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that writes to the streams it is given. It fails by throwing. */
public abstract class BaseCommand implements Callable<Integer> {
    @Spec
    protected CommandSpec spec = CommandSpec.create();

    protected abstract void run() throws Exception;

    @Override
    public final Integer call() throws Exception {
        run();
        return ExitCode.OK;
    }

    /** For results alone. */
    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For progress and notes. */
    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Passes on what a scene's user should be told. */
    protected final void printNotes(List<String> notes) {
        for (String note : notes) err().println("carom: " + note);
    }
}
