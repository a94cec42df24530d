package dev.carom.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A finished carom command. Arguments are the words of a line, followed by any that may hold spaces. */
record Invocation(int status, String out, String err) {
    static Invocation carom(String line, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Carom.execute(new PrintWriter(out), new PrintWriter(err), words(line, more));
        return new Invocation(status, out.toString(), err.toString());
    }

    /** In a JVM of its own, which has these flags, and runs in this folder with it on its class path. */
    static Invocation forked(Path folder, List<String> flags, String line, Object... more)
            throws IOException, InterruptedException {
        return await(start(folder, java(folder, flags, line, more)), folder);
    }

    static List<String> java(Path folder, List<String> flags, String line, Object... more) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // These start sooner, and nothing here is timed.
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path") + File.pathSeparator + folder));
        command.add(Main.class.getName());
        command.addAll(List.of(words(line, more)));
        return command;
    }

    /** Its standard error goes to err.txt in the folder. */
    static Process start(Path folder, List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile())
                .start();
    }

    static Invocation await(Process process, Path folder) throws IOException, InterruptedException {
        try {
            assertTrue(process.waitFor(1, TimeUnit.MINUTES), "the command hangs");
        } finally {
            process.destroyForcibly();
        }
        return new Invocation(
                process.exitValue(),
                Files.readString(folder.resolve("out.txt")),
                Files.readString(folder.resolve("err.txt")));
    }

    private static String[] words(String line, Object... more) {
        return Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(more).map(Object::toString))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new);
    }

    Invocation succeeded() {
        assertEquals(0, status, err);
        return this;
    }

    /** Standard output, which must be one object of strict JSON and nothing else. */
    JsonValue json() {
        return JsonValue.parse(out);
    }

    /** Asserts an error of a line or two, with nothing on standard output. */
    void assertRefused(int expectedStatus, String phrase) {
        assertEquals(expectedStatus, status, err);
        assertEquals("", out);
        assertTrue(err.startsWith("carom: ") && err.contains(phrase), err);
        assertTrue(err.lines().count() <= 2 && !err.contains("Exception"), err);
    }
}
