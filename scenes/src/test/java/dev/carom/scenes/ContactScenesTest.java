package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.World;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in scenes with materials and shapes do what their titles say. Crowds are cut down to keep this quick. */
class ContactScenesTest extends WithSceneFiles {
    private static World start(Scene scene) {
        return scene.newWorld(builder -> builder.threads(1));
    }

    private static double share(List<Ball> balls, Predicate<Ball> test) {
        return (double) balls.stream().filter(test).count() / balls.size();
    }

    @Test
    void theBallInTheBoxEndsRollingOnItsFloor() {
        try (World world = start(Scene.load("box"))) {
            runTo(world, 10);
            Ball ball = world.ball(0);
            assertEquals(2, ball.y(), 0.02);
            assertEquals(-ball.vx(), ball.spin() * ball.radius(), 1e-3);
        }
    }

    @Test
    void inPushTheStickLandsOnTheFloorAndTheGhostFallsThroughIt() {
        try (World world = start(Scene.load("push"))) {
            runTo(world, 1.55);
            assertEquals(100 + 200 * 1.55, world.ball(0).x(), 1e-6);
            assertEquals(
                    500 - 392 * 1.55 * 1.55 / 2, world.balls("ghost").get(0).y(), 1e-6);
            runTo(world, 4);
            assertEquals(50 + 3 + 5, world.shape("stick").orElseThrow().y(), 0.1);
        }
    }

    /** Dropped from 4.9 × 4² above its resting place, a cat lands at t = 4 and tops out 4e later, e² as high. */
    @ParameterizedTest
    @CsvSource({"ledge, 0", "ledge-bounce, 0.7"})
    void aCatLandsUprightOnTheLedgeOrMissesAndIsRemoved(String name, double restitution) {
        Scene scene = Scene.load(name);
        BallSpec cat = scene.view().click().orElseThrow();
        try (World world = start(scene)) {
            Ball lands = world.add(cat.at(60, 23 + 78.4));
            Ball misses = world.add(cat.at(10, 100));
            runTo(world, 6.8);
            assertEquals(23 + 78.4 * restitution * restitution, lands.y(), 0.08);
            assertEquals(0, lands.angle());
            assertFalse(misses.isAlive());
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 2", "100, 7", "10000, 76", "100000, 240"})
    void thePileStartsOnALatticeWhoseColumnsGrowWithItsWidth(int count, int columns) {
        try (World world = start(Scene.load("pile").withBalls(count))) {
            double pitch = Math.sqrt(count) / columns;
            assertEquals(count, world.count());
            assertEquals(
                    columns,
                    balls(world).stream().filter(ball -> ball.y() < pitch).count());
            assertEquals(0, world.maxOverlap());
        }
    }

    @Test
    void galtonsBeadsThinOutFromTheMiddleToBothSides() {
        try (World world = start(Scene.load("galton").with("beads.limit", "200"))) {
            runTo(world, 60);
            List<Ball> beads = world.balls("beads");
            assertEquals(1, share(beads, bead -> bead.y() < 25), 0.02);
            double middle = share(beads, bead -> Math.abs(bead.x() - 32) < 6);
            for (int side : new int[] {-1, 1}) {
                double flank = share(beads, bead -> Math.abs(bead.x() - 32 - side * 12) < 6);
                double tail = share(beads, bead -> side * (bead.x() - 32) > 18);
                assertTrue(middle > 1.5 * flank && flank > tail, middle + " " + flank + " " + tail);
            }
        }
    }

    @Test
    void theHopperHoldsUntilItsGateOpensAndThenEmpties() {
        try (World world = start(Scene.load("hopper").with("lower.count", "150").with("upper.count", "150"))) {
            runTo(world, 4.9);
            assertEquals(1, share(balls(world), ball -> ball.y() > 44));
            runTo(world, 20);
            assertEquals(0, share(balls(world), ball -> ball.y() > 44));
        }
    }

    @Test
    void theDrumKeepsItsBallsAndCarriesThemUpItsRisingSide() {
        try (World world = start(Scene.load("drum").withBalls(150))) {
            runTo(world, 12);
            double radius = 20 * Math.sqrt(150.0 / 500);
            assertEquals(1, share(balls(world), ball -> Math.hypot(ball.x(), ball.y()) < radius));
            assertTrue(share(balls(world), ball -> ball.x() > 0) > 0.6);
        }
    }

    @Test
    void theCoolingGasLosesNearlyAllItsHeat() {
        try (World world = start(Scene.load("cooling").withBalls(1000))) {
            runTo(world, 5);
            assertTrue(world.temperature() < 100 / 10.0);
        }
    }

    /** Henderson's Z = (1 + φ²/8) / (1 − φ)² balances the force where the gas is 42.5 long, the piston at 43.5. */
    @Test
    void thePistonSettlesWhereThePressureBalancesItsForce() {
        try (World world = start(Scene.load("piston"))) {
            double sum = 0;
            for (int time = 31; time <= 50; time++) {
                runTo(world, time);
                sum += world.shape("piston").orElseThrow().x();
            }
            assertEquals(43.5, sum / 20, 4.5);
        }
    }

    @Test
    void theGasesMixOnlyOnceThePartitionHasGone() {
        try (World world = start(Scene.load("mixing"))) {
            runTo(world, 4.95);
            assertEquals(0, share(world.balls("red"), ball -> ball.x() > 50));
            assertEquals(0, share(world.balls("blue"), ball -> ball.x() < 50));
            runTo(world, 15);
            assertTrue(share(world.balls("red"), ball -> ball.x() > 50) > 0.1);
        }
    }

    @Test
    void theShakersBigBallRisesAboveMostOfTheSmallOnes() {
        try (World world = start(Scene.load("shaker").with("small.count", "300"))) {
            runTo(world, 50);
            double height = world.balls("big").get(0).y();
            assertTrue(share(world.balls("small"), ball -> ball.y() < height) > 0.6);
        }
    }
}
