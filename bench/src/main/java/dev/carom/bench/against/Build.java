package dev.carom.bench.against;

import dev.carom.bench.process.WorkFolder;
import dev.carom.cli.io.Failure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** One side of a comparison: compiled benchmarks, and what to call them. */
public record Build(String name, String classPath, List<BenchmarkListEntry> benchmarks) {
    private static final String JAR = "bench/target/carom-bench.jar";

    /** The one that is running. */
    public static Build workingTree() throws IOException {
        try (InputStream list = Build.class.getResourceAsStream(BenchmarkList.BENCHMARK_LIST)) {
            return new Build(
                    "the working tree", System.getProperty("java.class.path"), BenchmarkList.readBenchmarkList(list));
        }
    }

    /** Builds a revision of the repository, which is only read, unless the cache has its jar already. */
    public static Build of(String revision, Path repository, Path cache, PrintStream progress) throws IOException {
        try (WorkFolder folder = WorkFolder.create()) {
            String commit = commitOf(revision, repository, folder);
            Path jar = cache.resolve(commit + ".jar");
            if (!Files.exists(jar)) {
                progress.println("Building " + revision + " into " + jar + " ...");
                compile(revision, commit, repository, folder);
                // By way of another name, so that a copy which is cut short is never taken for a build.
                Path part = Files.createTempFile(Files.createDirectories(cache), commit, ".part");
                Files.copy(folder.resolve(JAR), part, StandardCopyOption.REPLACE_EXISTING);
                Files.move(part, jar, StandardCopyOption.ATOMIC_MOVE);
            }
            String own = System.getenv().getOrDefault("CAROM_CLASSPATH", "");
            try (FileSystem files = FileSystems.newFileSystem(jar);
                    InputStream list = Files.newInputStream(files.getPath(BenchmarkList.BENCHMARK_LIST))) {
                return new Build(
                        "commit " + commit.substring(0, 7),
                        own.isEmpty() ? jar.toString() : jar + File.pathSeparator + own,
                        BenchmarkList.readBenchmarkList(list));
            }
        }
    }

    private static String commitOf(String revision, Path repository, WorkFolder folder) {
        try {
            List<String> lines = folder.run(
                            "git",
                            "-C",
                            "" + repository,
                            "rev-parse",
                            "--verify",
                            "--end-of-options",
                            revision + "^{commit}")
                    .lines()
                    .toList();
            // Any warnings come first.
            return lines.get(lines.size() - 1);
        } catch (IOException e) {
            throw Failure.badInput("git finds no commit " + revision + " in " + repository + ": " + e.getMessage());
        }
    }

    private static void compile(String revision, String commit, Path repository, WorkFolder folder) {
        try {
            folder.run("git", "-C", "" + repository, "archive", "-o", "" + folder.resolve("sources.tar"), commit);
            folder.run("tar", "-xf", "sources.tar");
            if (!Files.exists(folder.resolve("bench/pom.xml"))) throw Failure.badInput(revision + " has no benchmarks");
            folder.run("mvn", "-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "bench", "-am", "package");
            if (!Files.exists(folder.resolve(JAR))) throw Failure.badInput(revision + " builds no " + JAR);
        } catch (IOException e) {
            throw Failure.badInput(revision + " does not build: " + e.getMessage());
        }
    }
}
