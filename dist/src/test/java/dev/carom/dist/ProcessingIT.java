package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProcessingIT {
    @TempDir
    Path folder;

    static List<String> examples() throws IOException {
        try (Stream<Path> sketches = Files.list(Shell.ROOT.resolve("processing/examples"))) {
            return sketches.map(sketch -> sketch.getFileName().toString()).toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void everyExampleCompilesAndMoves(String name) throws IOException, InterruptedException {
        Path source = Shell.ROOT.resolve(Path.of("processing", "examples", name, name + ".pde"));
        SketchRunner.run(name, Files.readString(source), folder);
    }

    @Test
    void theZipIsLaidOutAsProcessingExpects() throws IOException, InterruptedException {
        Shell.run(folder, SketchRunner.UNZIP_LIBRARY).succeeded();
        Path library = folder.resolve("carom");
        for (String part : List.of(
                "library/carom.jar",
                "examples/Gas/Gas.pde",
                "reference/index.html",
                "reference/dev/carom/viewer/WorldPainter.html",
                "src/dev/carom/World.java",
                "LICENSE")) {
            assertTrue(Files.isRegularFile(library.resolve(part)), part);
        }
        assertEquals(
                "",
                Shell.run(library, "find reference -name internal").succeeded().out());
        assertFalse(Shell.run(library, "ls library").succeeded().out().contains("\ncore-"));

        Properties properties = new Properties();
        try (BufferedReader in = Files.newBufferedReader(library.resolve("library.properties"))) {
            properties.load(in);
        }
        assertEquals("Carom", properties.getProperty("name"));
        assertTrue(properties.getProperty("version").matches("\\d+"));
        assertTrue(properties.getProperty("prettyVersion").matches("\\d+\\.\\d+\\.\\d+.*"));
    }
}
