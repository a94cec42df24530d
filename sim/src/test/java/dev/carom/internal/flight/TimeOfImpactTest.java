package dev.carom.internal.flight;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TimeOfImpactTest {
    private final BallPath other = new BallPath();

    @Test
    void noImpactInTimeIsTakenForAClearMiss() {
        SplittableRandom random = new SplittableRandom(1);
        int impacts = 0;
        for (int trial = 0; trial < 200_000; trial++) {
            double reach = Math.scalb(1.0 + random.nextDouble(), random.nextInt(-40, 40));
            double distance = reach * (1 + Math.scalb(random.nextDouble(), random.nextInt(-56, 20)));
            double bearing = random.nextDouble(2 * Math.PI);
            // From head on to a graze.
            double aim = Math.asin(reach / distance) * (1 - Math.scalb(1.0, -random.nextInt(56)));
            double speed = Math.scalb(1.0, random.nextInt(-40, 40));
            other.vx = -speed * Math.cos(bearing + aim);
            other.vy = -speed * Math.sin(bearing + aim);
            double dx = distance * Math.cos(bearing);
            double dy = distance * Math.sin(bearing);
            double time = TimeOfImpact.timeToTouch(dx, dy, 0, 0, other.vx, other.vy, reach);
            if (time == TimeOfImpact.NEVER) continue;
            impacts++;
            assertFalse(TimeOfImpact.leeway(dx, dy, other.vx, other.vy, reach, time) < 0, "trial " + trial);
        }
        assertTrue(impacts > 100_000, "only " + impacts + " pairs met");
    }

    @Test
    void ballsThatPartOrComeLateClearlyMiss() {
        other.vx = 1;
        assertTrue(TimeOfImpact.leeway(1.1, 0, other.vx, other.vy, 1, 100) < 0);
        assertTrue(TimeOfImpact.leeway(-3, 0, other.vx, other.vy, 1, 1) < 0);
    }
}
