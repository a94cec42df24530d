package dev.carom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A finished carom command. Arguments are the words of a line, followed by any that may hold spaces. */
record Invocation(int status, String out, String err) {
    static Invocation carom(String line, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Carom.execute(new PrintWriter(out), new PrintWriter(err), words(line, more));
        return new Invocation(status, out.toString(), err.toString());
    }

    /** In a JVM of its own, which has these flags, and this folder on its class path. */
    static Invocation forked(Path folder, List<String> flags, String line, Object... more)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // The quick compiler alone starts sooner, and nothing here is timed.
        command.add("-XX:TieredStopAtLevel=1");
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path") + File.pathSeparator + folder));
        command.add(Main.class.getName());
        command.addAll(List.of(words(line, more)));
        Path err = Files.createTempFile(folder, "err", ".txt");
        Process process =
                new ProcessBuilder(command).redirectError(err.toFile()).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Invocation(process.waitFor(), out, Files.readString(err));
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
    JsonObject json() {
        return new GsonBuilder().setStrictness(Strictness.STRICT).create().fromJson(out, JsonObject.class);
    }

    /** Asserts an error of a line or two, with nothing on standard output. */
    void assertRefused(int expectedStatus, String phrase) {
        assertEquals(expectedStatus, status, err);
        assertEquals("", out);
        assertTrue(err.startsWith("carom: ") && err.contains(phrase), err);
        assertTrue(err.lines().count() <= 2 && !err.contains("Exception"), err);
    }
}
