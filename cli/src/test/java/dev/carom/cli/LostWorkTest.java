package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;
import static dev.carom.cli.RunFilesTest.column;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.World;
import dev.carom.scenes.CheckpointFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** No repeated command, second run, signal, full disk or small heap costs a run its work. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no signals, bash or POSIX quoting")
class LostWorkTest {
    private static final String GAS = "run --balls 50 --json --steps ";

    private final List<Process> children = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endChildren() {
        children.forEach(Process::destroyForcibly);
    }

    private Path file(String name) {
        return folder.resolve(name);
    }

    private Process start(String line, String... flags) throws IOException {
        Process process = Invocation.start(folder, Invocation.java(folder, List.of(flags), line));
        children.add(process);
        return process;
    }

    /** Waits, while the process lives, until it has written that text. */
    private void awaitText(Process process, String name, String text) throws IOException, InterruptedException {
        while (!Files.exists(file(name)) || !Files.readString(file(name)).contains(text)) {
            assertFalse(process.waitFor(20, TimeUnit.MILLISECONDS), Files.readString(file("err.txt")));
        }
    }

    private static JsonValue paste(Invocation refused) {
        return carom(refused.err().split("go on with: carom ", 2)[1].strip())
                .succeeded()
                .json();
    }

    private void assertNoHiddenFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(
                    List.of(),
                    files.filter(file -> file.toString().contains("/.")).toList());
        }
    }

    @Test
    void anotherRunsCheckpointIsRefusedWithTheCommandThatResumesIt() throws IOException {
        Object[] files = {"--checkpoint", file("long.carom"), "--stats", file("a.csv"), "--rdf", file("a-2.csv")};
        carom(GAS + 30, files).succeeded();
        byte[] checkpoint = Files.readAllBytes(file("long.carom"));
        String stats = Files.readString(file("a.csv"));
        Invocation refused = carom(GAS + 50, files);
        refused.assertRefused(2, "at step 30; add --overwrite");
        assertArrayEquals(checkpoint, Files.readAllBytes(file("long.carom")));

        assertEquals(carom(GAS + 50).json().get("hash"), paste(refused).get("hash"));
        assertEquals(stats, Files.readString(file("a.csv")));
        assertEquals(List.of("30", "40", "50"), column(file("a-3.csv"), "step"));
        assertEquals(100, column(file("a-4.csv"), "g").size());
        assertEquals(55, paste(carom(GAS + 5, files)).get("steps").asInt());

        carom(GAS + "2 --overwrite", files).succeeded();
        Invocation resumed = carom("run --json --steps 2", file("long.carom"), "--checkpoint", file("./long.carom"));
        assertEquals(4, resumed.succeeded().json().get("steps").asInt());
        assertEquals("", resumed.err());
        assertNoHiddenFiles();
    }

    @Test
    void whatIsNoCheckpointIsNotSavedOver() throws IOException {
        Path notes = Files.writeString(file("notes.carom"), "kept");
        carom(GAS + 1, "--checkpoint", notes).assertRefused(2, "--overwrite");
        assertEquals("kept", Files.readString(notes));
    }

    @Test
    void outReplacesTheSameRunButNotALongerOne() {
        for (int repeat = 0; repeat < 2; repeat++)
            carom(GAS + 9, "--out", file("end.carom")).succeeded();
        carom(GAS + 8, "--out", file("end.carom")).assertRefused(2, "a longer run, at step 9");
        carom(GAS + "8 --overwrite", "--out", file("end.carom")).succeeded();
    }

    @Test
    void anotherScenesCheckpointIsNeitherReplacedNorOfferedToResume() {
        carom(GAS + "1 --set title=Mine", "--out", file("a.carom")).succeeded();
        for (String option : List.of("--out", "--checkpoint")) {
            carom("run ten-balls", option, file("a.carom")).assertRefused(2, "another scene, \"Mine\"; choose");
        }
    }

    @Test
    void theCommandThatResumesRepeatsOrNamesEachOverride() {
        carom(GAS + 1, "--out", file("a.carom"), "--out", file("b.carom")).succeeded();
        String run = "run --json --steps 2 --set drag=1";
        assertEquals(
                carom(run, file("a.carom")).json().get("hash"),
                paste(carom(run, file("a.carom"), "--checkpoint", file("b.carom")))
                        .get("hash"));
        carom(GAS + "5 --seed 2", "--checkpoint", file("a.carom")).assertRefused(2, "it had --balls 50 --seed 2");
    }

    @Test
    void aRunThatIsCutShortIsSavedUnderOutUnlessThatIsFurtherAlong() throws IOException, InterruptedException {
        Process process = start("run --balls 50 --steps 1e12 --simd off --out o.carom --stats s.csv");
        awaitText(process, "s.csv", "\n50,");
        process.destroy();
        String advice = Invocation.await(process, folder).err();
        int steps = carom("run --json --steps 0", file("o.carom"))
                .json()
                .get("steps")
                .asInt();
        assertTrue(advice.contains((1_000_000_000_000L - steps) + " --checkpoint o.carom --simd off"), advice);

        Path failing = Files.writeString(file("f.yaml"), "{dt: 1e9, balls: [{at: [1, 1]}], gravity: [0, 1e60]}");
        carom("run", failing, "--out", file("f.carom")).assertRefused(1, "go on with: ");
        carom("run --steps 3 --set gravity=[0,0]", failing, "--out", file("f.carom"))
                .succeeded();
        carom("run", failing, "--out", file("f.carom")).assertRefused(1, "step 1");
        assertEquals(
                3,
                carom("run --json --steps 0", file("f.carom"))
                        .json()
                        .get("steps")
                        .asInt());
    }

    @Test
    void aRunKeepsOthersFromItsFilesAndIsSavedOnASignal() throws IOException, InterruptedException {
        Path old = Files.writeString(file("final.csv"), "kept");
        Process process = start(
                "run --balls 100 --steps 1e12 --simd off --out final.csv --stats stats.csv --collisions hits.csv"
                        + " --checkpoint run.carom --plot run.png --every 5",
                "-Dcarom.command=my dir/carom");
        awaitText(process, "stats.csv", "\n50,");
        carom(GAS + 1, "--trajectory", old, "--stats", file("stats.csv")).assertRefused(2, "another run is writing");
        carom(GAS + 1, "--out", file("hits.csv")).assertRefused(2, "another run is writing");
        carom(GAS + 1, "--stats", old, "--checkpoint", file("run.carom")).assertRefused(2, "another run is writing");
        process.destroy();
        Invocation run = Invocation.await(process, folder);

        assertEquals(128 + 15, run.status());
        assertTrue(run.out().contains("interrupted"));
        assertEquals("kept", Files.readString(old));
        assertTrue(ImageIO.read(file("run.png").toFile()).getWidth() > 1000);
        List<String> rows = column(file("stats.csv"), "step");
        long steps = Long.parseLong(rows.get(rows.size() - 1));
        assertEquals(
                "'my dir/carom' run run.carom --steps " + (1_000_000_000_000L - steps)
                        + " --checkpoint run.carom --out final.csv --every 5 --simd off --stats stats-2.csv"
                        + " --collisions hits-2.csv --plot run-2.png\n",
                run.err().split("go on with: ", 2)[1]);
        JsonValue unbroken = carom("run --json --balls 100 --steps " + steps).json();
        assertEquals(
                unbroken.get("hash"),
                carom("run --json --steps 0", file("run.carom")).json().get("hash"));
        assertEquals(
                unbroken.get("collisions").asInt()
                        + unbroken.get("wall_collisions").asInt(),
                column(file("hits.csv"), "time").size());
    }

    @Test
    void aSecondSignalEndsAStepThatNeverWould() throws IOException, InterruptedException {
        Path services = file(CompareCommandTest.SERVICES);
        Files.createDirectories(services.getParent());
        Files.writeString(services, CompareCommandTest.Stuck.class.getName());
        carom(GAS + 3, "--out", file("run.carom")).succeeded();
        byte[] saved = Files.readAllBytes(file("run.carom"));
        Process process = start("run run.carom --broadphase stuck --checkpoint run.carom --collisions hits.csv");
        awaitText(process, "err.txt", "stuck for good");
        process.destroy();
        awaitText(process, "err.txt", "Ctrl-C again");
        process.destroy();
        assertEquals(128 + 15, Invocation.await(process, folder).status());
        assertArrayEquals(saved, Files.readAllBytes(file("run.carom")));
        assertEquals(List.of(), column(file("hits.csv"), "time"));
        assertNoHiddenFiles();
    }

    @Test
    void aWorldThatFillsTheHeapIsSavedSummarisedAndResumed() throws IOException, InterruptedException {
        String run = "run --balls 380k --steps 1 --threads 2 --json --out big.carom";
        JsonValue result =
                Invocation.forked(folder, List.of("-Xmx64m"), run).succeeded().json();
        try (World saved = CheckpointFile.read(file("big.carom")).newWorld()) {
            assertEquals(result.get("hash").asString(), saved.hash());
        }
        Invocation.forked(folder, List.of("-Xmx64m"), "run big.carom --steps 1 --threads 2")
                .succeeded();
    }

    @Test
    void aFullDiskLeavesTheOldPlotAndDoesNotCostTheOtherResults() throws IOException, InterruptedException {
        Path old = Files.writeString(file("old.png"), "kept");
        List<String> command = new ArrayList<>(List.of("bash", "-c", "ulimit -f 16; exec \"$@\"", "bash"));
        command.addAll(Invocation.java(folder, List.of(), GAS + "20 --plot old.png --out end.csv"));
        Invocation run = Invocation.await(Invocation.start(folder, command), folder);
        assertEquals(1, run.status());
        assertTrue(run.err().contains("cannot write old.png"), run.err());
        assertEquals("kept", Files.readString(old));
        assertEquals(
                run.json().get("balls").asInt(), column(file("end.csv"), "x").size());
        assertNoHiddenFiles();
    }
}
