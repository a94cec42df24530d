package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.World;
import dev.carom.viewer.internal.frame.Frame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BallPainterTest {
    private static final int RED = 0xff0000;
    private static final int BLUE = 0x0000ff;
    private static final int GREY = 0x404040;
    private static final BallSpec BALL = Ball.at(50, 50).radius(20).color(RED);

    @TempDir
    Path folder;

    private static Picture painted(BallSpec ball) {
        try (World world = World.builder().threads(1).build()) {
            world.add(ball);
            return new Picture(100, 100, GREY).of(world).paint();
        }
    }

    private String image(int width, int height, IntBinaryOperator colorAt) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int at = 0; at < width * height; at++) {
            image.setRGB(at % width, at / width, colorAt.applyAsInt(at % width, at / width));
        }
        Path file = folder.resolve("sprite.png");
        ImageIO.write(image, "png", file.toFile());
        return file.toString();
    }

    /** Red at the top left, blue at the top right, and clear below. */
    private String flag() throws IOException {
        return image(2, 2, (x, y) -> y == 1 ? 0x00ffffff : 0xff000000 | (x == 0 ? RED : BLUE));
    }

    @Test
    void lineRunsFromTheCentreAtTheBallsAngle() {
        Picture picture = painted(BALL.angle(Math.PI / 2));
        assertNotEquals(RED, picture.at(50, 40));
        assertEquals(RED, picture.at(50, 60));
        assertEquals(RED, picture.at(60, 50));
        assertNotEquals(RED, painted(BALL.friction(0.5)).at(60, 50));
    }

    @Test
    void smoothBallHasNoLineAndTakesNoMemoryForOne() {
        Picture picture = painted(BALL.restitution(0.5));
        assertEquals(RED, picture.at(60, 50));
        Frame frame = picture.frame;
        assertEquals(0, frame.angle.length + frame.fixed.length + frame.sprite.length);
    }

    @Test
    void fixedBallHasAPinInPlaceOfALine() {
        Picture picture = painted(BALL.friction(0.5).fixed(true));
        assertNotEquals(RED, picture.at(47, 47));
        assertEquals(RED, picture.at(62, 50));
    }

    @Test
    void enlargedSpriteIsUprightCrispAndAsWideAsItsBall() throws IOException {
        Picture picture = painted(BALL.sprite(flag()));
        for (int column = 0; column < 100; column++) {
            for (int row = 0; row < 100; row++) {
                boolean covered = column >= 30 && column < 70 && row >= 30 && row < 50;
                assertEquals(!covered ? GREY : column < 50 ? RED : BLUE, picture.at(column, row));
            }
        }
    }

    @Test
    void spriteTurnsCounterclockwiseWithItsBall() throws IOException {
        Picture picture = painted(BALL.sprite(flag()).angle(Math.PI / 2));
        assertEquals(BLUE, picture.at(40, 40));
        assertEquals(RED, picture.at(40, 60));
        assertEquals(GREY, picture.at(60, 40));
    }

    @Test
    void shrunkenSpriteIsAveragedAndKeepsItsProportions() throws IOException {
        String checks = image(512, 256, (x, y) -> (x + y) % 2 == 0 ? 0xffffffff : 0);
        Picture picture = painted(BALL.sprite(checks));
        IntSummaryStatistics blue = picture.blue(30, 40, 40, 20);
        assertEquals((255 + 64) / 2.0, blue.getMin(), 3);
        assertEquals((255 + 64) / 2.0, blue.getMax(), 3);
        assertEquals(GREY, picture.at(50, 38));
    }

    @Test
    void spriteThatIsMissingDamagedOrNoImageIsNamedInTheError() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(flag()));
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, 45));
        Path words = Files.writeString(folder.resolve("words.png"), "not a picture");
        for (Object bad : List.of(cut, words, folder, folder.resolve("missing.png"), "builtin:dog.png")) {
            String message = assertThrows(IllegalArgumentException.class, () -> painted(BALL.sprite(bad.toString())))
                    .getMessage();
            assertTrue(message.startsWith("the sprite " + bad), message);
        }
    }
}
