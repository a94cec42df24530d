package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every example in the README, the docs and the examples' own pages works, and so does every link. {@code -Dpage=REGEX}
 * picks some pages. {@code -Dmanual=FOLDER} takes them from another checkout, such as that of an earlier release.
 */
class ManualIT {
    private static final Path MANUAL = Shell.ROOT.resolve(System.getProperty("manual", ""));

    /** Makes the folder look like the repository's root, without letting an example change the real one. */
    private static final String RUN_PAGE = """
            trap 'find . -type l -delete' EXIT
            ln -s "$ROOT"/{cli,dist,processing} "$ROOT/.ci/short/carom" .
            cp -R "$3"/{docs,examples} .
            cp "$ROOT/scenes/src/main/resources/dev/carom/scenes/sprites/cat.png" photo.png
            mkdir home tools
            ln -s "$ROOT/.ci/short/mvn" tools
            export HOME=$PWD/home PATH=$PWD/tools:$PWD/home/.local/bin:$PATH JAVA_OPTS=-XX:TieredStopAtLevel=1
            "$ROOT/.ci/on-screen" java $JAVA_OPTS -Dcarom.root="$ROOT" -cp "$1" dev.carom.dist.PageRunner "$2"
            """;

    @TempDir
    Path folder;

    static List<String> pages() throws IOException, InterruptedException {
        return Shell.run(MANUAL, "find *.md docs examples -name '*.md' | sort")
                .succeeded()
                .out()
                .lines()
                .filter(Pattern.compile(System.getProperty("page", "")).asPredicate())
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void everyExampleRuns(String page) throws IOException, InterruptedException {
        runPage(MANUAL.resolve(page)).succeeded();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(String page) throws IOException {
        assertEquals(List.of(), new MarkdownPage(MANUAL.resolve(page)).brokenLinks(), page);
    }

    @Test
    void everyKindOfBrokenLinkIsCaught() throws IOException {
        Files.writeString(folder.resolve("other.md"), "# The `run` command, again\n```sh\n# comment\n```\n");
        Path page = Files.writeString(folder.resolve("page.md"), """
                # Top
                ## Top
                [good](#top) [good](#top-1) [good](other.md) [good](other.md#the-run-command-again) [good](.)
                [good](https://example.org/#elsewhere) `[code](none.md)`

                [bad](#top-2) [bad](other.md#top) [bad](other.md#comment) [bad](none.md) ![bad](none.png) [bad](.#top)
                """);
        assertEquals(
                List.of("#top-2", "other.md#top", "other.md#comment", "none.md", "none.png", ".#top"),
                new MarkdownPage(page).brokenLinks());
    }

    @Test
    void everyKindOfBrokenExampleIsCaught() throws IOException, InterruptedException {
        List<String> broken = List.of(
                "sh\n./carom run --no-such-option; true",
                "sh\n./carom run --balls many",
                "sh\n./carom bench NoSuchBenchmark",
                "sh\n./carom bench peers --no-such-option",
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
        assertEquals(broken.size(), places.size(), done.err());
    }

    private Shell runPage(Path page) throws IOException, InterruptedException {
        return Shell.run(folder, RUN_PAGE, System.getProperty("java.class.path"), page, MANUAL);
    }
}
