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

/** Runs a trial in a JVM of its own, so that what the JIT compiler learns from one strategy cannot slow the next. */
final class TrialProcess {
    /** Flags that name this process's own ports. */
    private static final List<String> NOT_INHERITED = List.of("-agentlib:jdwp", "-Dcom.sun.management.jmxremote");

    /** What these hold is among this JVM's flags already. */
    private static final List<String> FLAG_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private TrialProcess() {}

    /** The outcomes in the order of the modes, up to the first that has no figures. Other output goes to err. */
    static List<TrialOutcome> run(Trial trial, PrintWriter err) throws IOException {
        Process child = start();
        try (BufferedReader fromChild = child.inputReader(UTF_8)) {
            JSON.std.write(trial, child.getOutputStream());
            List<TrialOutcome> outcomes = read(fromChild, err);
            int status = child.onExit().join().exitValue();
            int expected = trial.skipAlone() ? 1 : TilingMode.values().length;
            if (outcomes.size() < expected && outcomes.stream().allMatch(outcome -> outcome.metrics() != null)) {
                outcomes.add(TrialOutcome.fail("its JVM ended early, with status " + status));
            }
            return outcomes;
        } finally {
            child.destroyForcibly();
        }
    }

    private static List<TrialOutcome> read(BufferedReader fromChild, PrintWriter err) throws IOException {
        List<TrialOutcome> outcomes = new ArrayList<>();
        for (String line = fromChild.readLine(); line != null; line = fromChild.readLine()) {
            int mark = line.indexOf(TrialMain.PREFIX);
            if (mark >= 0) {
                outcomes.add(JSON.std.beanFrom(TrialOutcome.class, line.substring(mark + TrialMain.PREFIX.length())));
            } else {
                err.println(line);
            }
        }
        return outcomes;
    }

    private static Process start() throws IOException {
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
        return builder.start();
    }
}
