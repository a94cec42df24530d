package dev.carom.internal.impacts;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class KinematicsTest {
    private final Course still = new Course();
    private final Course other = new Course();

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
            double time = Kinematics.timeToTouch(dx, dy, still, other, reach);
            if (time == Kinematics.NEVER) continue;
            impacts++;
            assertFalse(Kinematics.clearlyMiss(dx, dy, still, other, reach, time), "trial " + trial);
        }
        assertTrue(impacts > 100_000, "only " + impacts + " pairs met");
    }

    @Test
    void ballsThatPartOrComeLateClearlyMiss() {
        other.vx = 1;
        assertTrue(Kinematics.clearlyMiss(1.1, 0, still, other, 1, 100));
        assertTrue(Kinematics.clearlyMiss(-3, 0, still, other, 1, 1));
    }
}
