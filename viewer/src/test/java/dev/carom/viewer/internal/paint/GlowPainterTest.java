package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.scenes.ViewSettings;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GlowPainterTest {
    private static final int BLUE = 0x2040ff;

    /** Nine tenths in a core on the left, and the rest in a tail on the right, 160 times as thin. */
    private static Picture galaxy(int stars) {
        Picture picture = new Picture(200, 100, 0);
        picture.frame.view = ViewSettings.DEFAULT.withGlow(true);
        Random random = new Random(1);
        for (int star = 0; star < stars; star++) {
            if (star % 10 > 0) picture.ball(30 + 15 * random.nextDouble(), 40 + 20 * random.nextDouble(), 1e-3, BLUE);
            else picture.ball(110 + 75 * random.nextDouble(), 15 + 70 * random.nextDouble(), 1e-3, BLUE);
        }
        return picture.paint();
    }

    @Test
    void coreAndFaintTailBothShowInTheirColour() {
        Picture picture = galaxy(20_000);
        double core = picture.blue(35, 45, 5, 10).getAverage();
        double tail = picture.blue(120, 25, 55, 50).getAverage();
        assertTrue(core > 200 && tail > 12 && tail < core / 2, core + " and " + tail);
        assertTrue((picture.at(37, 50) >> 16) < (picture.at(37, 50) & 0xff) - 60);
        assertEquals(0, picture.at(80, 50));
    }

    @Test
    void moreStarsLookSmootherButNoBrighter() {
        double few = galaxy(10_000).blue(120, 25, 55, 50).getAverage();
        assertEquals(few, galaxy(80_000).blue(120, 25, 55, 50).getAverage(), 0.15 * few);
    }
}
