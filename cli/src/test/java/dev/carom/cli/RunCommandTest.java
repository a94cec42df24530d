package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    private static final String HEAD_ON = """
            balls:
              - {at: [0, 0], velocity: [1, 0]}
              - {at: [2, 0]}
            """;

    @TempDir
    Path folder;

    private static JsonObject gas(String options) {
        return carom("run --balls 300 --json " + options).succeeded().json();
    }

    private Path headOn(String name) throws IOException {
        return Files.writeString(folder.resolve(name), HEAD_ON);
    }

    @Test
    void jsonHasEveryPromisedKeyAndTheDefaultIs600Steps() {
        Invocation run = carom("run --balls 0.1k --json").succeeded();
        JsonObject result = run.json();
        String keys = "balls steps time collisions wall_collisions kinetic_energy energy initial_energy momentum"
                + " temperature pressure compressibility max_overlap hash ns_per_ball_step threads"
                + " broadphase simd java";
        for (String key : keys.split(" ", -1)) assertFalse(result.get(key).isJsonNull(), key);
        assertEquals(100, result.get("balls").getAsInt());
        assertEquals(600, result.get("steps").getAsInt());
        assertEquals(100 * 9, result.get("energy").getAsDouble(), 1e-8);
        assertEquals("", run.err());
    }

    @Test
    void aWholeNumberOfStepsOfTimeIsThoseVerySteps() {
        JsonObject byTime = gas("--time 1");
        assertEquals(60, byTime.get("steps").getAsInt());
        assertEquals(1.0, byTime.get("time").getAsDouble());
        assertEquals(gas("--steps 60").get("hash"), byTime.get("hash"));
    }

    @Test
    void theLastStepIsShortenedToMeetTheTime() throws IOException {
        Path state = folder.resolve("final state.CSV");
        Path copy = folder.resolve("copy.csv");
        JsonObject result = carom("run --json --dt 1/2 --time 1.25", headOn("a.yaml"), "--out", state, "--out", copy)
                .succeeded()
                .json();
        assertEquals(3, result.get("steps").getAsInt());
        assertEquals(1, result.get("collisions").getAsInt());
        assertTrue(result.get("pressure").isJsonNull());
        List<String> rows = Files.readAllLines(state);
        assertEquals(2.25, Double.parseDouble(rows.get(2).split(",", -1)[1]), 1e-12);
        assertEquals(rows, Files.readAllLines(copy));
    }

    @Test
    void noStepsReportTheStartAndNoSpeed() {
        JsonObject result = gas("--steps 0");
        assertEquals(0, result.get("time").getAsDouble());
        assertEquals(result.get("initial_energy"), result.get("energy"));
        assertTrue(result.get("ns_per_ball_step").isJsonNull());
    }

    @Test
    void anEmptyWorldRuns() throws IOException {
        Path empty = Files.writeString(folder.resolve("empty.yaml"), "title: Nothing\n");
        assertEquals(
                0, carom("run --json", empty).succeeded().json().get("balls").getAsInt());
        assertFalse(carom("run", empty).succeeded().out().contains("NaN"));
    }

    @Test
    void warmUpMovesTheWorldButIsNotCounted() {
        JsonObject whole = gas("--steps 50");
        JsonObject first = gas("--steps 20");
        JsonObject rest = gas("--warmup 20 --steps 30");
        assertEquals(whole.get("hash"), rest.get("hash"));
        for (String key : List.of("collisions", "wall_collisions")) {
            assertEquals(
                    whole.get(key).getAsLong() - first.get(key).getAsLong(),
                    rest.get(key).getAsLong());
        }
    }

    @Test
    void choicesOfSpeedAreReportedAndLeaveTheHashAlone() {
        JsonObject plain = gas("--steps 20");
        JsonObject tuned = gas("--steps 20 --threads 1 --simd off --broadphase brute");
        assertEquals(plain.get("hash"), tuned.get("hash"));
        assertNotEquals("auto", plain.get("broadphase").getAsString());
        assertEquals("brute", tuned.get("broadphase").getAsString());
        assertEquals(1, tuned.get("threads").getAsInt());
        assertFalse(tuned.get("simd").getAsBoolean());
    }

    @Test
    void seedAndOverridesReachTheScene() {
        assertNotEquals(gas("--steps 0").get("hash"), gas("--steps 0 --seed -7").get("hash"));
        JsonObject periodic = gas("--steps 20 --set bounds.edges=periodic --set fill.0.temperature=4");
        assertEquals(0, periodic.get("wall_collisions").getAsInt());
        assertEquals(4, periodic.get("temperature").getAsDouble(), 1e-9);
    }

    @Test
    void theSummaryIgnoresTheLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            String summary = carom("run --balls 1k --time 0.25").succeeded().out();
            assertTrue(summary.contains("1,000") && summary.contains("0.25, in 15 steps"), summary);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aBadOutputIsRefusedBeforeTheRunAndNothingIsLost() throws IOException {
        String endless = "run --steps 1e12 --out";
        carom(endless, folder.resolve("state.txt")).assertRefused(2, "end the name in .csv, .xyz, .dump or .carom");
        carom(endless, folder.resolve("none/state.csv")).assertRefused(2, "folder does not exist");
        carom(endless, Files.createDirectory(folder.resolve("folder.csv"))).assertRefused(2, "is a folder");
        Path scene = headOn("scene.yaml");
        Path alias = Files.createSymbolicLink(folder.resolve("alias.csv"), scene);
        carom(endless, alias, scene).assertRefused(2, "overwrite the scene");
        assertEquals(HEAD_ON, Files.readString(scene));
    }

    @Test
    void aBrokenSceneIsNamedWithItsLine() throws IOException {
        Path scene = Files.writeString(folder.resolve("rain.yaml"), "title: Rain\ngravty: [0, -1]\n");
        carom("run", scene).assertRefused(2, "rain.yaml:2:");
    }

    @Test
    void aStepThatCannotBeDoneExitsWithOneAndLeavesTheOldOutput() throws IOException {
        Path scene = Files.writeString(folder.resolve("rattle.yaml"), """
                bounds: {min: [0, 0], max: [2, 2]}
                balls: [{at: [1, 1], velocity: [1.0e+15, 0]}]
                """);
        Path old = Files.writeString(folder.resolve("old.csv"), "kept");
        carom("run --out", old, scene).assertRefused(1, "step 1");
        assertEquals("kept", Files.readString(old));
    }

    @Test
    void aWorldTooLargeForTheHeapIsOneLine() throws IOException, InterruptedException {
        Invocation.forked(folder, List.of("-Xmx32m"), "run --balls 10M").assertRefused(2, "-Xmx");
    }
}
