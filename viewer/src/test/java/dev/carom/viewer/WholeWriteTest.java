package dev.carom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.scenes.internal.io.WholeFile;
import dev.carom.viewer.internal.files.NumberedFiles;
import dev.carom.viewer.internal.video.PngEncoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PImage;

/** Pictures, videos and screenshots are written whole. A child JVM writes them, under a size limit or a tracer. */
@EnabledOnOs(OS.LINUX)
class WholeWriteTest {
    @TempDir
    Path folder;

    /** Writes noise, which no format can compress, to each named video and to a screenshot in the working folder. */
    public static void main(String[] videos) {
        PImage noise = new PImage(100, 100);
        Random random = new Random(1);
        Arrays.setAll(noise.pixels, at -> random.nextInt());
        for (String name : videos) {
            try (Video video = Video.create(Path.of(name), 25)) {
                video.add(noise);
            } catch (IOException e) {
                System.out.println(e.getMessage());
            }
        }
        BufferedImage screenshot = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
        screenshot.setRGB(0, 0, 100, 100, noise.pixels, 0, 100);
        System.out.println(new NumberedFiles(Path.of(""))
                .save("png", file -> WholeFile.write(file, out -> out.write(PngEncoder.encode(screenshot)))));
    }

    private List<String> writeUnder(List<String> wrapper, List<String> videos) throws Exception {
        ProcessBuilder jvm = Screen.java(WholeWriteTest.class, "-Djava.awt.headless=true", "-XX:-UsePerfData");
        jvm.command().addAll(0, wrapper);
        jvm.command().addAll(videos);
        jvm.environment().put("LC_ALL", "C");
        Process child = jvm.directory(folder.toFile()).redirectErrorStream(true).start();
        List<String> output = child.inputReader(UTF_8).lines().toList();
        assertEquals(0, child.waitFor(), output.toString());
        return output;
    }

    @Test
    void failedWriteLeavesTheOldFileAndNamesTheCause() throws Exception {
        Screen.require("ffmpeg");
        List<String> videos = List.of("a.png", "b.gif", "c.mp4");
        for (String name : videos) Files.writeString(folder.resolve(name), "old");
        List<String> output = writeUnder(List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"), videos);
        assertLinesMatch(
                List.of(
                        "a.png: File too large",
                        "b.gif: File too large",
                        "c.mp4: ffmpeg failed: .*",
                        "nothing saved in .*: File too large"),
                output);
        for (String name : videos) assertEquals("old", Files.readString(folder.resolve(name)));
        assertEquals(Set.copyOf(videos), Set.of(folder.toFile().list()));
    }

    @Test
    void everyFileIsSyncedBeforeItIsRenamed() throws Exception {
        Screen.require("ffmpeg");
        Screen.require("strace");
        // With -y, each descriptor is shown with its path.
        String strace = "strace -f --seccomp-bpf -y -o calls -e trace=fsync,/^rename";
        writeUnder(List.of(strace.split(" ")), List.of("a.png", "b.gif", "c.mp4"));
        String calls = Files.readString(folder.resolve("calls"));
        for (String name : List.of("a.png", "b.gif", "c.mp4", "carom-001.png")) {
            // A screenshot's draft is renamed once more, to a free name.
            String syncThenRename = "(?s).*fsync\\(\\d+<[^>]*/([^/>]+)>.*rename[^\n]*\\1\", [^\n]*"
                    + "(?:/([^/\"]+)\".*rename[^\n]*\\2\", [^\n]*)?" + name + "\".*";
            assertTrue(calls.matches(syncThenRename), name + " in " + calls);
        }
    }
}
