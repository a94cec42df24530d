package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    /** A ball that crosses ten pixels in each second of playing, from column 16. */
    private Path scene() throws IOException {
        return Files.writeString(folder.resolve("cross.yaml"), """
                dt: 1/3
                balls: [{at: [10, 10], radius: 3, velocity: [20, 0], color: white}]
                view: {size: [132, 32], speed: 0.5, region: {min: [0, 0], max: [120, 20]}}
                """);
    }

    private static double columnOfBall(BufferedImage image) {
        return IntStream.range(0, image.getWidth())
                .filter(column -> (image.getRGB(column, 16) & 0xff) > 128)
                .mapToDouble(column -> column + 0.5)
                .average()
                .orElseThrow();
    }

    @Test
    void pngShowsTheEndOfTenSecondsAtTheScenesSpeed() throws IOException {
        Path out = folder.resolve("end.png");
        carom("render", scene(), "--out", out).succeeded();
        assertEquals(116, columnOfBall(ImageIO.read(out.toFile())), 0.5);
    }

    @Test
    void gifMovesEvenlyThoughFramesFallInsideSteps() throws IOException {
        Path out = folder.resolve("run.gif");
        String said = carom("render --time 1.5 --fps 2 --size 132x33", scene(), "--out", out)
                .succeeded()
                .out();
        assertTrue(said.contains("from 6 frames of 132x33"), said);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(out.toFile())) {
            reader.setInput(in);
            assertEquals(6, reader.getNumImages(true));
            for (int frame = 0; frame < 6; frame++) assertEquals(21 + 5 * frame, columnOfBall(reader.read(frame)), 0.5);
        }
    }

    @Test
    void everyOutIsWrittenAsItWouldBeAlone() throws IOException {
        String render = "render --time 1.5 --fps 2";
        carom(render, scene(), "--out", folder.resolve("both.png"), "--out", folder.resolve("both.gif"))
                .succeeded();
        for (String format : List.of(".png", ".gif")) {
            carom(render, scene(), "--out", folder.resolve("alone" + format)).succeeded();
            assertEquals(-1, Files.mismatch(folder.resolve("alone" + format), folder.resolve("both" + format)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.avi       | --steps 1                | end the name in .png, .gif or .mp4
            none/a.png  | --steps 1                | its folder does not exist
            old.gif     | --size 720p              | --size takes WIDTHxHEIGHT
            old.gif     | --size 0x5               | size must be from 1 to
            old.gif     | --fps 0                  | must be above 0
            old.gif     | --fps 5000               | fps must be from
            old.gif     | --set view.follow=nobody | nobody
            old.gif     | --set view.trails=-1     | trails must be at least 0
            old.gif     | --set view.sweep.every=1 | sweep needs a ball
            """)
    void badInputIsRefusedAndNothingIsLost(String name, String options, String phrase) throws IOException {
        Path old = Files.writeString(folder.resolve("old.gif"), "old");
        carom("render " + options, scene(), "--out", folder.resolve(name)).assertRefused(2, phrase);
        assertEquals("old", Files.readString(old));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(2, files.count());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "balls: [{at: [0, 0], sprite: dog.png}]",
                "fill: [{file: dogs.csv}]",
                "{balls: [{at: [0, 0], name: a}], events: [{time: 1, set: {a.sprite: dog.png}}]}"
            })
    void aSpriteIsNotOverwritten(String text) throws IOException {
        Path dog = folder.resolve("dog.png");
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", dog.toFile());
        Files.writeString(folder.resolve("dogs.csv"), "x,y,sprite\n0,0,dog.png\n");
        Path scene = Files.writeString(folder.resolve("dog.yaml"), text);
        Path saved = folder.resolve("dog.carom");
        carom("run", scene, "--steps", "1", "--out", saved).succeeded();
        carom("render", scene, "--out", dog).assertRefused(2, "a file that the scene reads");
        carom("render", saved, "--out", dog).assertRefused(2, "a file that the scene reads");
        assertEquals(2, ImageIO.read(dog.toFile()).getWidth());
    }
}
