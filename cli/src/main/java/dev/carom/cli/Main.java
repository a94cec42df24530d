package dev.carom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.cli.io.VectorModule;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;

/** Binds the carom command to the process: its streams and its exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        VectorModule.load();
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.setErr(err);
        // Standard output is for results alone, whatever a library or a user's strategy prints.
        System.setOut(err);
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        System.exit(Carom.execute(out, new PrintWriter(err, true, UTF_8), arguments));
    }
}
