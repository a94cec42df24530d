package dev.carom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;

/** A screen for tests: a private Xvfb if there is one, or else the user's own. */
final class Screen implements AutoCloseable {
    private final @Nullable Process server;
    private final @Nullable String name;

    private Screen(@Nullable Process server, @Nullable String name) {
        this.server = server;
        this.name = name;
    }

    /** Skips the calling test if there is no screen, or fails it in CI. */
    static Screen find() throws IOException {
        if (isInstalled("Xvfb")) return startXvfb();
        try {
            NoDisplayException.requireDisplay();
        } catch (NoDisplayException e) {
            skip(e.getMessage() + ", and Xvfb is not on the PATH");
        }
        return new Screen(null, null);
    }

    /** Skips the calling test if there is no Xvfb, or fails it in CI. */
    static Screen startXvfb() throws IOException {
        require("Xvfb");
        // It picks a free display, and prints its number once it is ready. With -r, a key let go late does not repeat.
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-r")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
        String number = server.inputReader(UTF_8).readLine();
        assertNotNull(number, "Xvfb did not start");
        return new Screen(server, ":" + number);
    }

    /** Skips the calling test if that program is missing, or fails it in CI. */
    static void require(String program) {
        if (!isInstalled(program)) skip(program + " is not on the PATH");
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }

    private static void skip(String reason) {
        if (System.getenv("CI") != null) fail("Tests never skip in CI, but " + reason);
        System.err.println("Test skipped: " + reason);
        Assumptions.abort("Test skipped: " + reason);
    }

    /** A JVM with this one's classes, yet to be started. */
    static ProcessBuilder java(Class<?> main, String... options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return new ProcessBuilder(command);
    }

    /** Sends that process's windows to this screen. */
    ProcessBuilder show(ProcessBuilder process) {
        if (name != null) process.environment().put("DISPLAY", name);
        return process;
    }

    @Override
    public void close() {
        if (server != null) server.destroy();
    }
}
