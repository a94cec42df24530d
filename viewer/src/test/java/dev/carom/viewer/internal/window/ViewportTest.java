package dev.carom.viewer.internal.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.FrameRecorder;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewportTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2, 3})
    void ballIsUnderThePointerAndHasASharpEdgeAtAnyDensity(double density) {
        Frame frame = new Frame();
        try (World world = World.builder().walls(0, 0, 100, 100).threads(1).build()) {
            world.add(Ball.at(30, 70).radius(10).color(0xff0000));
            new FrameRecorder(ViewSettings.DEFAULT.withColorBy(ColorBy.SCENE)).record(world, frame, true);
        }
        int side = (int) (200 * density);
        BufferedImage screen = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Viewport viewport = new Viewport(0);
        viewport.paint(screen.createGraphics(), frame, new Rectangle(200, 200), density, 0);

        int row = (int) (viewport.windowCamera().screenY(70) * density);
        int[] lit = IntStream.range(side / 10, side / 2)
                .filter(x -> (screen.getRGB(x, row) & 0xffffff) != 0)
                .toArray();
        assertEquals(30, viewport.windowCamera().worldX((lit[0] + lit.length / 2.0) / density), 0.5);
        assertEquals(20 * viewport.windowCamera().scale() * density, lit.length, 2);
        long faint = IntStream.of(lit)
                .filter(x -> (screen.getRGB(x, row) >> 16 & 0xff) < 200)
                .count();
        assertTrue(faint <= 2, faint + " pixels of blur");
    }
}
