package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A bash script that has ended. It stops at the first command that fails, and finds the sources in {@code $ROOT}. */
record Shell(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("carom.root"));

    private static final int TIMEOUT_MINUTES = 5;

    /** The arguments become {@code $1}, {@code $2} and so on. */
    static Shell run(Path folder, String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("bash", "-e", "-o", "pipefail", "-c", script, "bash"));
        for (Object argument : arguments) command.add(argument.toString());
        Path out = Files.createTempFile("carom", ".out");
        Path err = Files.createTempFile("carom", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("ROOT", ROOT.toString());
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            boolean ended = process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES);
            assertTrue(ended, "never ended: " + command + "\n" + Files.readString(err));
            return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            Files.delete(out);
            Files.delete(err);
        }
    }

    Shell succeeded() {
        assertEquals(0, status, out + err);
        return this;
    }

    Shell printed(String phrase) {
        assertTrue(succeeded().out.contains(phrase), "no " + phrase + " in: " + out + err);
        return this;
    }
}
