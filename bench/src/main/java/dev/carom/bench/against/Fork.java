package dev.carom.bench.against;

import dev.carom.bench.process.WorkFolder;
import dev.carom.cli.io.Failure;
import dev.carom.cli.timing.ChildJvm;
import dev.carom.cli.timing.Harness;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/** One case of one build in a JVM of its own, which stays warm and runs an iteration when it is asked to. */
final class Fork implements Harness.Task, AutoCloseable {
    /** Short, so that the machine is much the same for both sides of a round. */
    private static final TimeValue ITERATION = TimeValue.milliseconds(50);

    private final String name;
    private final WorkFolder folder;
    private final ChildJvm jvm;
    private final List<String> output = new ArrayList<>();
    private boolean lacksVectors;

    Fork(Build build, BenchmarkCase row, Options given) throws IOException {
        name = row.name() + " in " + build.name();
        List<String> flags = new ArrayList<>(given.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(given.getJvmArgs().orElse(ChildJvm.inheritedFlags()));
        flags.addAll(row.in(build).getJvmArgsAppend().orElse(List.of()));
        flags.addAll(given.getJvmArgsAppend().orElse(List.of()));
        CompilerHints.addCompilerHints(flags);
        folder = WorkFolder.create();
        // A fork is ended without its tear-down, so its temporary files must go with the folder.
        flags.addAll(List.of("-Djava.io.tmpdir=" + folder.path(), "-Djmh.ignoreLock=true"));
        copyMainClass();
        List<String> arguments = new ArrayList<>(
                List.of(row.method(), "" + given.getMeasurementTime().orElse(ITERATION)));
        row.parameters().forEach((key, value) -> arguments.addAll(List.of(key, value)));
        jvm = new ChildJvm(flags, folder.path() + File.pathSeparator + build.classPath(), ForkMain.class, arguments);
    }

    private void copyMainClass() throws IOException {
        String resource = ForkMain.class.getName().replace('.', '/') + ".class";
        Path copy = folder.resolve(resource);
        Files.createDirectories(copy.getParent());
        try (InputStream bytes = ForkMain.class.getResourceAsStream("/" + resource)) {
            Files.copy(bytes, copy);
        }
    }

    /** Returns the nanoseconds for a ball-step. */
    @Override
    public double run() throws IOException {
        String answer = jvm.ask("", output::add)
                .orElseGet(() -> ForkMain.FAILED + jvm.earlyEnd() + "\n" + String.join("\n", output));
        if (answer.startsWith(ForkMain.FAILED)) throw Failure.badInput(name + " " + answer);
        String[] words = answer.split(" ", 2);
        lacksVectors = Boolean.parseBoolean(words[1]);
        return Double.parseDouble(words[0]);
    }

    boolean lacksVectors() {
        return lacksVectors;
    }

    ProcessHandle handle() {
        return jvm.handle();
    }

    @Override
    public void close() throws IOException {
        jvm.close();
        folder.close();
    }
}
