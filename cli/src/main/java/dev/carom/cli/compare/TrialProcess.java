package dev.carom.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.VectorModule;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM for one strategy's trials, so that what the JIT compiler learns from them cannot slow the next. */
final class TrialProcess implements AutoCloseable {
    /** Flags that name this process's own ports. */
    private static final List<String> NOT_INHERITED = List.of("-agentlib:jdwp", "-Dcom.sun.management.jmxremote");

    /** What these hold is among this JVM's flags already. */
    private static final List<String> FLAG_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final Process child;

    TrialProcess() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        for (String flag : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (NOT_INHERITED.stream().noneMatch(flag::startsWith)) command.add(flag);
        }
        command.add(VectorModule.FLAG);
        // The serial collector would otherwise leave garbage in place, where it would count as live heap.
        command.add("-XX:MarkSweepAlwaysCompactCount=1");
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), TrialMain.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        FLAG_VARIABLES.forEach(builder.environment()::remove);
        child = builder.start();
    }

    /** After a result with no figures, the child may be stuck in a step. Its other output goes to err. */
    TrialResult measure(Trial trial, PrintWriter err) throws IOException {
        // A PrintWriter does not throw if the child has ended, so its status is reported below.
        new PrintWriter(child.outputWriter(UTF_8), true).println(JSON.std.asString(trial));
        BufferedReader fromChild = child.inputReader(UTF_8);
        for (String line = fromChild.readLine(); line != null; line = fromChild.readLine()) {
            String[] parts = line.split(TrialMain.PREFIX, 2);
            if (parts.length == 2) return JSON.std.beanFrom(TrialResult.class, parts[1]);
            err.println(line);
        }
        int status = child.onExit().join().exitValue();
        return trial.fail("its JVM ended early, with status " + status);
    }

    @Override
    public void close() {
        child.destroyForcibly().onExit().join();
    }
}
