package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenes that start with balls overlapped, or with none. */
class UnusualStartTest {
    private static final String THREE_OF_FOUR_OVERLAP = """
            x,y,radius,colur
            0,0,0.5,1
            0.8,0,0.5,1
            1.6,0,0.5,1
            9,0,0.5,1
            """;

    private static final String FIVE_EMITTED = """
            emitters:
              - {at: [0, 0], rate: 10, velocity: [30, 0], limit: 5}
            """;

    private static final String QUICK_COMPARE = "compare --broadphase grid --seconds 0 --json";

    @TempDir
    Path folder;

    private Path scene(String text) throws IOException {
        return Files.writeString(folder.resolve("scene.yaml"), text);
    }

    @Test
    void theScenesNotesAreToldAndOneWarningCountsTheOverlappedBalls() throws IOException {
        Path table = Files.writeString(folder.resolve("start.csv"), THREE_OF_FOUR_OVERLAP);
        for (String command : List.of("run --json", QUICK_COMPARE)) {
            Invocation done = carom(command + " --steps 5", table).succeeded();
            List<String> warnings = done.err()
                    .lines()
                    .filter(line -> line.contains("overlapped"))
                    .toList();
            assertEquals(1, warnings.size(), done.err());
            assertTrue(warnings.get(0).matches("carom: warning: .*3 balls start overlapped.*"), done.err());
            assertTrue(done.err().contains("colur"), done.err());
            assertTrue(done.json().has("java"));
        }
    }

    @Test
    void aRunOfAnEmitterMeetsItsTimeAndCostsForTheMeanCount() throws IOException {
        Invocation run =
                carom("run --json --time 1.01 --dt 0.02", scene(FIVE_EMITTED)).succeeded();
        JsonValue result = run.json();
        assertEquals("", run.err());
        assertEquals(5, result.get("balls").asInt());
        assertEquals(1.01, result.get("time").asDouble());
        double ballSteps = 1e9
                * result.get("wall_seconds").asDouble()
                / result.get("ns_per_ball_step").asDouble();
        // A ball each tenth of the time until there are five: 4 on average if the first comes at once, else 3.5.
        assertEquals(3.75, ballSteps / 51, 0.4);
    }

    @Test
    void compareSizesAnEmptySceneByWhatItsEmittersBring() throws IOException {
        JsonValue result = carom(QUICK_COMPARE, scene(FIVE_EMITTED)).succeeded().json();
        assertEquals(5, result.get("results").asList().get(0).get("balls").asInt());
    }

    @Test
    void compareRefusesASceneThatNeverHasABall() throws IOException {
        carom(QUICK_COMPARE, scene("balls: []\n")).assertRefused(2, "has no balls");
    }
}
