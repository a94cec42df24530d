package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Worlds.Disc;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few balls at a time, against algebra. */
class ImpactTest {
    private final World open = World.builder().build();

    @Test
    void heavyBallMeetsLightOneHeadOn() {
        Ball heavy = open.add(Ball.at(0, 0).velocity(1, 0).mass(100));
        Ball light = open.add(Ball.at(2, 0).velocity(-1, 0));
        run(open, 60, DT);
        assertClose(97.0 / 101, heavy.vx(), 1e-12);
        assertClose(299.0 / 101, light.vx(), 1e-12);
        assertEquals(1, open.collisions());
    }

    @Test
    void glancingBallsPartAtARightAngle() {
        Ball cue = open.add(Ball.at(0, 0).velocity(1, 0));
        Ball object = open.add(Ball.at(2, 0.5));
        run(open, 120, DT);
        assertClose(0.25, cue.vx(), 1e-12);
        assertClose(-Math.sqrt(3) / 4, cue.vy(), 1e-12);
        assertClose(0.75, object.vx(), 1e-12);
        assertClose(Math.sqrt(3) / 4, object.vy(), 1e-12);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5, 0", "2, 0.5, 0", "1, 0.1, 0", "2, 0.1, 0", "3, 0.7, 0", "2, 0.5, 0.4"})
    void asManyLeaveATouchingRowAsStrikeIt(int strikers, double radius, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        for (int i = 0; i < strikers + 5; i++) {
            double along = 2 * radius * i - (i < strikers ? 0.33 : 0);
            double speed = i < strikers ? 3 : 0;
            open.add(Ball.at(along * cos, along * sin).radius(radius).velocity(speed * cos, speed * sin));
        }
        run(open, 30, DT);
        for (int i = 0; i < strikers + 5; i++) {
            assertEquals(i >= 5 ? 3 * cos : 0, open.ball(i).vx(), 1e-11, "ball " + i);
            assertEquals(i >= 5 ? 3 * sin : 0, open.ball(i).vy(), 1e-11, "ball " + i);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "1, 31", "2, 314", "3, 3141", "4, 31415", "5, 314159"})
    void heavyBallDrivesLightOneIntoWallPiTimes(int k, long impacts) {
        for (double dt : new double[] {DT, 100}) {
            Bounds bounds = Bounds.of(0, -1, 10, 1, Edge.OPEN).with(Side.LEFT, Edge.WALL);
            try (World world = World.builder().bounds(bounds).build()) {
                world.add(Ball.at(2, 0));
                world.add(Ball.at(4, 0).velocity(-1, 0).mass(Math.pow(100, k)));
                run(world, (int) (100 / dt), dt);
                assertEquals(impacts, world.collisions() + world.wallCollisions());
            }
        }
    }

    @Test
    void smallFastBallsDoNotPassThroughEachOther() {
        Ball left = open.add(Ball.at(-3, 0).radius(0.05).velocity(1000, 0));
        Ball right = open.add(Ball.at(3, 0).radius(0.05).velocity(-1000, 0));
        open.step(DT);
        assertClose(-1000, left.vx(), 1e-12);
        assertClose(1000, right.vx(), 1e-12);
    }

    @Test
    void bulletStaysInItsBoxAtItsSpeed() {
        World world = World.builder().walls(0, 0, 10, 10).build();
        Ball bullet = world.add(Ball.at(5, 5).velocity(0.6e6, 0.8e6));
        for (int step = 0; step < 60; step++) {
            world.step(DT);
            assertTrue(world.maxOverlap() < 1e-9);
        }
        assertClose(1e6, Math.hypot(bullet.vx(), bullet.vy()), 1e-12);
        assertEquals(1.4e6 / 9, world.wallCollisions(), 2);
    }

    @Test
    void bulletsMeetAfterManyLapsOfAPeriodicBox() {
        World world =
                World.builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC)).build();
        world.add(Ball.at(1, 1).velocity(1e5, 60));
        Ball target = world.add(Ball.at(5, 5));
        // The lanes of the two first overlap when the bullet has risen by 3, at t = 0.05, some 500 laps on.
        world.step(0.0499);
        assertEquals(0, world.collisions());
        world.step(0.0003);
        assertTrue(world.collisions() > 0 && target.vy() != 0);
    }

    @Test
    void ballsMeetOnBothSidesInAPeriodOfTwoDiameters() {
        World world =
                World.builder().bounds(Bounds.of(0, 0, 2, 2, Edge.PERIODIC)).build();
        world.add(Ball.at(0.5, 1).velocity(1, 0));
        world.add(Ball.at(1.5, 1.6));
        run(world, 600, DT);
        assertTrue(world.collisions() > 3);
        assertTrue(world.maxOverlap() < 1e-9);
        assertClose(0.5, world.energy(), 1e-12);
    }

    @Test
    void slowBallsStillBounce() {
        Ball mover = open.add(Ball.at(0, 0).velocity(1e-6, 0));
        Ball sitter = open.add(Ball.at(1 + 5e-7, 0));
        run(open, 60, DT);
        assertEquals(0, mover.vx(), 1e-18);
        assertClose(1e-6, sitter.vx(), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0x1p-30, 0x1p30, 0x1p-150, 0x1p150})
    void scalingEveryLengthScalesTheResultExactly(double scale) {
        List<Disc> start = Worlds.scatter(new Random(1), 300, 40, 40, 0.3, 2);
        assertEquals(scaled(after(start, 1), scale), after(scaled(start, scale), scale));
    }

    private static List<Disc> after(List<Disc> start, double scale) {
        World.Builder builder =
                World.builder().walls(0, 0, 40 * scale, 40 * scale).gravity(0, -10 * scale);
        try (World world = Worlds.with(builder.tileSize(100), start)) {
            run(world, 200, DT);
            return Worlds.discs(world);
        }
    }

    private static List<Disc> scaled(List<Disc> discs, double by) {
        return discs.stream()
                .map(d -> new Disc(d.x() * by, d.y() * by, d.vx() * by, d.vy() * by, d.radius() * by, d.mass()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {DT, 0.0137, 7.3})
    void droppedBallKeepsItsEnergyForAThousandBounces(double dt) {
        World world = World.builder().walls(0, 0, 10, 10).gravity(0, -10).build();
        world.add(Ball.at(5, 5.5));
        while (world.wallCollisions() < 1000) world.step(dt);
        assertClose(55, world.energy(), 1e-9);
        // It falls for 1, and then bounces every 2.
        assertEquals(1999 + dt / 2, world.time(), dt / 2 + 1e-6 + 2 * Math.floor(dt / 2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1})
    void ringThatClosesAtOneInstantKeepsEnergyAndMomentum(double turn) {
        for (int i = 0; i < 24; i++) {
            double cos = Math.cos(turn + i * Math.PI / 12);
            double sin = Math.sin(turn + i * Math.PI / 12);
            open.add(Ball.at(5 * cos, 5 * sin).velocity(-cos, -sin));
        }
        run(open, 240, DT);
        assertTrue(open.collisions() >= 24);
        assertClose(12, open.energy(), 1e-12);
        assertEquals(0, Math.hypot(open.momentum().x(), open.momentum().y()), 1e-12);
        assertTrue(open.maxOverlap() < 1e-9);
    }

    @Test
    void ballsThatStartInsideEachOtherPartAndKeepTheirMomentum() {
        Random random = new Random(3);
        for (int i = 0; i < 50; i++) {
            open.add(Ball.at(i % 2 * random.nextDouble(), 0).velocity(random.nextGaussian(), random.nextGaussian()));
        }
        double energy = open.energy();
        double momentum = open.momentum().x();
        assertEquals(2, open.maxOverlap());
        run(open, 100, 1);
        assertTrue(open.energy() <= energy);
        assertClose(momentum, open.momentum().x(), 1e-12);
        assertEquals(0, open.overlappingBalls());
    }
}
