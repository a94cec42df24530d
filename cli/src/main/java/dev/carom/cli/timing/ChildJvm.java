package dev.carom.cli.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.cli.io.VectorModule;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A JVM for timing one thing, so that what the JIT compiler learns from it cannot slow the next. It answers each line
 * that it is sent with one line.
 */
public final class ChildJvm implements AutoCloseable {
    /** Tells an answer from whatever else a strategy or the JVM prints. */
    public static final String PREFIX = "carom-result:";

    /** Flags that name this process's own ports. */
    private static final List<String> NOT_INHERITED = List.of("-agentlib:jdwp", "-Dcom.sun.management.jmxremote");

    /** What these hold is among this JVM's flags already. */
    private static final List<String> FLAG_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final Process child;

    public ChildJvm(List<String> flags, String classPath, Class<?> main, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of(VectorModule.FLAG, "-cp", classPath, main.getName()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        FLAG_VARIABLES.forEach(builder.environment()::remove);
        child = builder.start();
    }

    /** Those of this JVM's flags that a child can share. */
    public static List<String> inheritedFlags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> NOT_INHERITED.stream().noneMatch(flag::startsWith))
                .toList();
    }

    /** Returns its answer, or nothing if it has ended. */
    public Optional<String> ask(String request, Consumer<String> otherOutput) throws IOException {
        // A PrintWriter does not throw if the child has ended.
        new PrintWriter(child.outputWriter(UTF_8), true).println(request);
        BufferedReader fromChild = child.inputReader(UTF_8);
        for (String line = fromChild.readLine(); line != null; line = fromChild.readLine()) {
            String[] parts = line.split(PREFIX, 2);
            if (parts.length == 2) return Optional.of(parts[1]);
            otherOutput.accept(line);
        }
        return Optional.empty();
    }

    /** Why {@link #ask} got no answer. */
    public String earlyEnd() {
        return "its JVM ended early, with status " + child.onExit().join().exitValue();
    }

    public ProcessHandle handle() {
        return child.toHandle();
    }

    @Override
    public void close() {
        child.destroyForcibly().onExit().join();
    }
}
