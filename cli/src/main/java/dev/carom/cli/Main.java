package dev.carom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;

/** Binds the carom command to the process: its streams and its exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        VectorModule.load();
        PrintStream err = new PrintStream(new FileOutputStream(standardError()), true, UTF_8);
        System.setErr(err);
        // Standard output is for results alone, whatever a library or a user's strategy prints.
        System.setOut(err);
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        System.exit(Carom.execute(out, new PrintWriter(err, true, UTF_8), arguments));
    }

    /** The launcher puts a filter on descriptor 2, and names another that leads straight to the user. */
    private static FileDescriptor standardError() {
        Integer direct = Integer.getInteger("carom.stderr");
        if (direct == null) return FileDescriptor.err;
        try {
            Constructor<FileDescriptor> byNumber = FileDescriptor.class.getDeclaredConstructor(int.class);
            byNumber.setAccessible(true);
            return byNumber.newInstance(direct);
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            return FileDescriptor.err;
        }
    }
}
