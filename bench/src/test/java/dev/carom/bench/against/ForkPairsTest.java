package dev.carom.bench.against;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.bench.process.WorkFolder;
import dev.carom.bench.results.Change;
import dev.carom.cli.io.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

class ForkPairsTest {
    private static final PrintStream SILENT = new PrintStream(OutputStream.nullOutputStream());
    private static final String GAS = "-f 2 -wi 0 -i 2 -r 1ms -p balls=100 -p packing=0.3 -p threads=1 -p simd=";

    @TempDir
    Path cache;

    private static List<Change> compare(Build before, String arguments) throws IOException, CommandLineOptionException {
        Build after = Build.workingTree();
        List<BenchmarkListEntry> gas = after.benchmarks().stream()
                .filter(benchmark -> benchmark.getUsername().endsWith("GasStep.step"))
                .toList();
        return new ForkPairs(before, after, new CommandLineOptions(arguments.split(" ", -1)), 1.05, SILENT)
                .compare(gas);
    }

    private static void assertRefused(String cause, Executable action) {
        Failure refusal = assertThrows(Failure.class, action);
        assertEquals(2, refusal.status());
        assertTrue(refusal.getMessage().contains(cause), refusal.getMessage());
    }

    /** The forks inherit the tests' quick compiler, and so have no vector path. */
    @Test
    void bothBuildsAreTimedInPairsOfForks() throws IOException, CommandLineOptionException {
        Change change = compare(Build.workingTree(), GAS + "on").get(0);
        assertEquals("GasStep balls=100 packing=0.3 simd=unavailable threads=1", change.name());
        assertEquals(2, change.samples());
        assertTrue(change.before() > 0 && change.after() > 0 && change.ratio() > 0, change.toString());
    }

    @Test
    void aForkThatFailsSaysWhy() {
        assertRefused("simd must be on or off", () -> compare(Build.workingTree(), GAS + "maybe"));
        assertRefused("NoSuchFlag", () -> compare(Build.workingTree(), GAS + "on -jvmArgsAppend -XX:+NoSuchFlag"));
    }

    @Test
    void aMissingBenchmarkOrParameterIsNamed() {
        assertRefused(
                "old has no benchmark dev.carom.bench.GasStep",
                () -> compare(new Build("old", "", List.of()), GAS + "on"));
        BenchmarkCase row = new BenchmarkCase("dev.carom.bench.Floor.move", Map.of("simd", "on"));
        assertRefused("Floor has no parameter simd", () -> row.in(Build.workingTree()));
    }

    private static String commit(WorkFolder repository, String file) throws IOException {
        Files.createDirectories(repository.resolve(file).getParent());
        Files.writeString(repository.resolve(file), "text");
        repository.run("git", "init");
        repository.run("git", "add", ".");
        repository.run(
                "git -c user.name=a -c user.email=a@example.org -c commit.gpgsign=false commit -m a".split(" ", -1));
        return repository.run("git", "rev-parse", "HEAD").strip();
    }

    @Test
    void aRevisionThatCannotBeBuiltIsNamedAndLeavesNoTrace() throws IOException {
        try (WorkFolder repository = WorkFolder.create()) {
            commit(repository, "README");
            commit(repository, "bench/pom.xml");
            assertRefused("no commit nowhere", () -> Build.of("nowhere", repository.path(), cache, SILENT));
            assertRefused("HEAD~ has no benchmarks", () -> Build.of("HEAD~", repository.path(), cache, SILENT));
            assertRefused("HEAD does not build", () -> Build.of("HEAD", repository.path(), cache, SILENT));
            assertEquals("", repository.run("git", "status", "--porcelain", "--ignored"));
            assertEquals(0, cache.toFile().list().length);
        }
    }

    @Test
    void aCommitInTheCacheIsNotBuiltAgain() throws IOException {
        try (WorkFolder repository = WorkFolder.create()) {
            Path jar = cache.resolve(commit(repository, "README") + ".jar");
            try (FileSystem files = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
                Files.createDirectory(files.getPath("META-INF"));
                Files.writeString(
                        files.getPath(BenchmarkList.BENCHMARK_LIST),
                        Build.workingTree().benchmarks().get(0).toLine());
            }
            assertEquals(
                    1,
                    Build.of("HEAD", repository.path(), cache, SILENT)
                            .benchmarks()
                            .size());
        }
    }
}
