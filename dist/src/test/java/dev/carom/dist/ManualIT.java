package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example in the README, the docs and the examples' own pages works. {@code -Dpage=REGEX} picks some. */
class ManualIT {
    /** Makes the folder look like the repository's root, without letting an example change the real one. */
    private static final String RUN_PAGE = """
            trap 'find . -type l -delete' EXIT
            ln -s "$ROOT"/{cli,dist,processing} "$ROOT/.ci/short/carom" .
            cp -R "$ROOT"/{docs,examples} .
            cp "$ROOT/scenes/src/main/resources/dev/carom/scenes/sprites/cat.png" photo.png
            mkdir home tools
            ln -s "$ROOT/.ci/short/mvn" tools
            export HOME=$PWD/home PATH=$PWD/tools:$PWD/home/.local/bin:$PATH JAVA_OPTS=-XX:TieredStopAtLevel=1
            "$ROOT/.ci/on-screen" java $JAVA_OPTS -Dcarom.root="$ROOT" -cp "$1" dev.carom.dist.PageRunner "$2"
            """;

    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]+)[^)]*\\)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        for (String top : List.of("docs", "examples")) {
            try (Stream<Path> files = Files.walk(Shell.ROOT.resolve(top))) {
                files.filter(file -> file.toString().endsWith(".md"))
                        .map(Shell.ROOT::relativize)
                        .forEach(pages::add);
            }
        }
        pages.removeIf(page -> !page.toString().matches(".*(" + System.getProperty("page", "") + ").*"));
        return pages;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void everyExampleRuns(Path page) throws IOException, InterruptedException {
        runPage(Shell.ROOT.resolve(page)).succeeded();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        Path file = Shell.ROOT.resolve(page);
        List<String> broken = LOCAL_LINK
                .matcher(Files.readString(file))
                .results()
                .map(link -> link.group(1))
                .filter(target -> !Files.exists(file.resolveSibling(target)))
                .toList();
        assertEquals(List.of(), broken, page.toString());
    }

    @Test
    void everyKindOfBrokenExampleIsCaught() throws IOException, InterruptedException {
        List<String> broken = List.of(
                "sh\n./carom run --no-such-option; true",
                "sh\n./carom run --balls many",
                "sh\n./carom bench NoSuchBenchmark",
                "java\nworld.noSuchMethod();",
                "java\nworld.step(-1);",
                "java\nvoid call() { noSuchMethod(); }",
                "yaml\ngravty: [0, 1]",
                "python\nraise ValueError",
                "xml\n<artifactId>other</artifactId>",
                "processing\nvoid draw() { int[] none = {}; none[0]++; }",
                "cobol\nSTOP RUN.");
        StringBuilder text = new StringBuilder();
        for (String block : broken) text.append("```").append(block).append("\n```\n");

        Shell done = runPage(Files.writeString(folder.resolve("broken.md"), text));

        assertEquals(1, done.status());
        List<String> places = Pattern.compile("broken\\.md:\\d+")
                .matcher(done.err())
                .results()
                .map(MatchResult::group)
                .toList();
        assertTrue(places.size() == broken.size(), done.err());
    }

    private Shell runPage(Path page) throws IOException, InterruptedException {
        return Shell.run(folder, RUN_PAGE, System.getProperty("java.class.path"), page);
    }
}
