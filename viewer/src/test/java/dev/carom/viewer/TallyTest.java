package dev.carom.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final Camera CAMERA = new Camera(3, 5, 2, 40, 30);

    private final Field counted = new Field();
    private final Tally tally = new Tally(counted);

    @Test
    void itGivesWhatAddingToTheFieldGives() {
        Field added = new Field();
        SplittableRandom random = new SplittableRandom(1);
        for (int frame = 0; frame < 2; frame++) {
            added.begin(40, 30, 4);
            counted.begin(40, 30, 4);
            tally.begin(CAMERA, 2);
            for (int ball = 0; ball < 20_000; ball++) {
                // On a grid as fine as the tally's own.
                double x = random.nextInt(-2000, 4500) / 64.0;
                double y = random.nextInt(-2000, 4000) / 64.0;
                double weight = random.nextDouble(0.1, 2);
                int color = random.nextInt(1 << 24);
                added.add(x, y, (float) weight, color);
                tally.add(CAMERA.worldX(x), CAMERA.worldY(y), weight, color);
            }
            tally.finish();
            for (int at = 0; at < added.sums.length; at++) {
                assertEquals(added.sums[at], counted.sums[at], 0.002 * added.sums[at] + 0.2);
            }
        }
    }

    @Test
    void aMillionBallsInOneCellKeepTheirWeightAndColour() {
        counted.begin(40, 30, 4);
        tally.begin(CAMERA, 1);
        int at = 0;
        for (int ball = 0; ball < 1_000_000; ball++) at = tally.add(CAMERA.worldX(10), CAMERA.worldY(10), 1, 0xff80ff);
        tally.finish();
        assertEquals(1e6, counted.sums[at], 1e3);
        assertEquals(0xff80ff, Field.meanColor(counted.sums, at));
        assertEquals(Field.OUTSIDE, tally.add(1e300, -1e300, 1, 0));
    }
}
