package dev.carom.bench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A temporary folder for other programs to work in. Closing it deletes it. */
public record WorkFolder(Path path) implements AutoCloseable {
    private static final Set<WorkFolder> OPEN = ConcurrentHashMap.newKeySet();

    public static WorkFolder create() throws IOException {
        WorkFolder folder = new WorkFolder(Files.createTempDirectory("carom-bench"));
        OPEN.add(folder);
        return folder;
    }

    /** For a JVM that is told to stop: ends the programs that it has started, and deletes their folders. */
    public static void abandonAll() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        for (WorkFolder folder : OPEN) {
            try {
                folder.close();
            } catch (IOException | UncheckedIOException stillInUse) {
                // The other folders can go all the same.
            }
        }
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    public String run(String... command) throws IOException {
        return run(Map.of(), List.of(command));
    }

    /**
     * Returns what the program printed. The variables are set where they are not already.
     *
     * @throws IOException if it fails, with the line that best says why
     */
    public String run(Map<String, String> variables, List<String> command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(path.toFile()).redirectErrorStream(true);
        variables.forEach(builder.environment()::putIfAbsent);
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() == 0) return output;
        throw new IOException(output.lines()
                .filter(line -> line.matches("(ERROR|\\w*Error:).*|.*\\[ERROR] .*(\\.java:|Failed to|POM).*"))
                .findFirst()
                .or(() -> output.lines().filter(line -> line.matches(".*\\w.*")).findFirst())
                .orElse("it ended with status " + process.exitValue()));
    }

    @Override
    public synchronized void close() throws IOException {
        if (!Files.exists(path)) return;
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
        OPEN.remove(this);
    }
}
