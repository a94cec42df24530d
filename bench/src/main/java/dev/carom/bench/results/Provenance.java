package dev.carom.bench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * What was measured, where and when.
 *
 * @param commit short, with {@code -dirty} after it if the sources had been edited since
 * @param machine its processor, cores and system
 */
public record Provenance(String commit, String machine, String java, String date) {
    static final String UNKNOWN = "unknown";

    public static Provenance current() {
        String machine = processor() + ", " + Runtime.getRuntime().availableProcessors() + " cores, "
                + System.getProperty("os.name");
        return new Provenance(
                commitOfSources(),
                machine,
                System.getProperty("java.version"),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    /** The root of the sources that the benchmarks were built from, whose classes are in {@code bench/target}. */
    public static Path sources() {
        String jar = System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
        return Path.of(jar).toAbsolutePath().resolve("../../..").normalize();
    }

    /** {@code git describe --dirty} would write to the index. */
    private static String commitOfSources() {
        String root = sources().toString();
        Optional<String> edit = firstLineOf("git", "-C", root, "--no-optional-locks", "status", "--porcelain", "-uno");
        return firstLineOf("git", "-C", root, "rev-parse", "--short", "HEAD")
                .map(commit -> edit.isPresent() ? commit + "-dirty" : commit)
                .orElse(UNKNOWN);
    }

    private static String processor() {
        try {
            return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(System.getProperty("os.arch"));
        } catch (IOException notLinux) {
            return firstLineOf("sysctl", "-n", "machdep.cpu.brand_string").orElse(System.getProperty("os.arch"));
        }
    }

    private static Optional<String> firstLineOf(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return new String(process.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .findFirst();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return "commit " + commit + ", Java " + java + ", " + machine;
    }
}
