package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class FileFillTest extends WithParticleFiles {
    @Test
    void otherFillsKeepClearOfAFilesBallsWhichFollowTheListedOnes() {
        Path start = file("start.csv", "x,y,r\n5,5,4\n");
        Scene scene =
                scene("{bounds: {max: [12, 12]}, balls: [{at: [11, 11]}], fill: [{count: 30}, {file: start.csv}]}");
        assertEquals(List.of(start), scene.inputs());
        try (World world = scene.newWorld()) {
            assertEquals(32, world.count());
            assertEquals(4, world.ball(1).radius());
            assertEquals(0, world.maxOverlap());
        }
    }

    @Test
    void theFillWinsOverTheFileAndTheFileOverTheMaterial() {
        file("start.csv", "x,y,r,m,friction,restitution\n0,0,1,5,0.1,0.2\n");
        String text = """
                material: {friction: 0.9, restitution: 0.9, rolling_resistance: 0.9}
                fill: [{file: start.csv, name: grains, restitution: 0.5, radius: 2, density: 1}]
                """;
        try (World world = scene(text).newWorld()) {
            Ball ball = world.balls("grains").get(0);
            assertEquals(
                    List.of(0.5, 0.1, 0.9), List.of(ball.restitution(), ball.friction(), ball.rollingResistance()));
            assertEquals(4 * Math.PI, ball.mass(), 1e-14);
        }
    }

    @Test
    void aTemperatureReplacesTheFilesVelocities() {
        try (World world = particles(TABLE).with("fill.0.temperature", "7").newWorld()) {
            assertEquals(7, world.temperature(), 1e-12);
            assertEquals(0, Math.hypot(world.momentum().x(), world.momentum().y()), 1e-12);
        }
    }

    @Test
    void whatAFileCannotTakeIsRefused() {
        file("start.csv", TABLE);
        file("other.yaml", "dt: 1");
        assertTrue(refusal(() -> scene("fill: [{file: start.csv, count: 3}]")).contains("takes no count"));
        assertTrue(
                refusal(() -> scene("fill: [{file: start.csv}]").withBalls(9)).contains("cannot be scaled"));
        assertStartsWith("s.yaml:1:15: there is no file", refusal(() -> scene("fill: [{file: lost.csv}]")));
        assertStartsWith("other.yaml: this is no particle file", refusal(() -> scene("fill: [{file: other.yaml}]")));
    }

    @Test
    void fromJavaAFileAddsAllOfItsBallsOrNone() {
        ParticleFile start = ParticleFile.read(file("p", TABLE));
        try (World roomy = World.builder().build();
                World narrow = World.builder().walls(0, 0, 1.5, 1.5).build()) {
            roomy.add(Ball.at(50, 50));
            assertArrayEquals(new int[] {1, 2, 3}, start.addTo(roomy));
            assertThrows(SceneException.class, () -> start.addTo(narrow));
            assertEquals(0, narrow.count());
        }
    }

    /** Red and green above; blue and a hole below. */
    private Path quadrants() throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0}, 0, 2);
        Path file = folder.resolve("four.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @Test
    void anImageColoursItsOwnFillTheRightWayUp() throws IOException {
        quadrants();
        Scene scene = scene("""
                bounds: {max: [40, 10]}
                fill:
                  - {count: 5, region: {min: [20, 0]}}
                  - {count: 100, name: photo, arrange: square, region: {max: [20, 10]}, image: four.png, color: white}
                """);
        try (World world = scene.newWorld()) {
            assertTrue(world.ball(4).color().isEmpty());
            for (Ball ball : world.balls("photo")) {
                if (Math.abs(ball.x() - 10) < 1 || Math.abs(ball.y() - 5) < 1) continue;
                int expected = ball.y() > 5 ? (ball.x() < 10 ? 0xFF0000 : 0x00FF00) : ball.x() < 10 ? 0xFF : 0xFFFFFF;
                assertEquals(0xFF000000 | expected, ball.color().orElseThrow(), ball.toString());
            }
        }
        assertEquals(ColorBy.SCENE, scene.with("photo.color", "null").view().colorBy());
    }

    @Test
    void aDamagedPictureIsRefused() throws IOException {
        file("cut.png", Arrays.copyOf(Files.readAllBytes(quadrants()), 45));
        file("text.png", "hello");
        String text = "{bounds: {max: [9, 9]}, fill: [{count: 1, image: cut.png}]}";
        assertStartsWith("cut.png: this picture cannot be decoded", refusal(() -> scene(text)));
        assertStartsWith("text.png: this is no picture", refusal(() -> scene(text.replace("cut", "text"))));
    }

    @Test
    void aTablesSpritesStartFromItsFolderOrAreBuiltIn() {
        Path dog = file("dog.png", "");
        try (World world = particles("x,y,sprite\n0,0,dog.png\n2,0,cat.png\n4,0,gone.png\n6,0,\n")
                .newWorld()) {
            assertEquals(
                    List.of(dog.toString(), "builtin:cat.png", "gone.png", ""),
                    balls(world).stream().map(ball -> ball.sprite().orElse("")).toList());
        }
    }
}
