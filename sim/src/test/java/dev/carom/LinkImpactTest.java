package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Impacts on things that are linked. */
class LinkImpactTest {
    private final World open = World.builder().threads(1).build();

    private static World blob(World.Builder builder, double stiffness, double restitution) {
        World world = builder.walls(0, 0, 20, 20).gravity(0, -10).build();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < 25; i++)
            balls.add(world.add(
                    Ball.at(5.5 + i % 5, 5.5 + Math.floorDiv(i, 5)).radius(0.4).restitution(restitution)));
        world.linkWithin(balls, 1.5, (a, b) -> Link.spring(a, b, stiffness));
        return world;
    }

    @ParameterizedTest
    @CsvSource({"200, 1", "2000, 1", "20000, 0.5", "20000, 0"})
    void blobThatBouncesGainsNoEnergyAndKeepsItIfElastic(double stiffness, double restitution) {
        World world = blob(World.builder().threads(1), stiffness, restitution);
        double energy = world.energy();
        for (int step = 0; step < (restitution == 1 ? 1200 : 300); step++) {
            world.step(DT);
            assertTrue(world.energy() < 1.02 * energy, "at step " + step);
            if (restitution == 1) assertClose(energy, world.energy(), 0.02);
        }
    }

    @Test
    void stepsThatAreCutShortKeepTheBits() {
        World one = blob(World.builder().threads(1), 2000, 1);
        try (World other = blob(World.builder().threads(3).tileSize(6), 2000, 1)) {
            run(one, 64, DT);
            World resumed = Checkpoints.resumed(one);
            run(resumed, 136, DT);
            run(other, 200, DT);
            assertEquals(other.hash(), resumed.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1e4, 1e7})
    void springInABoxKeepsItsEnergy(double stiffness) {
        World world = World.builder().threads(1).walls(0, 0, 10, 10).build();
        Ball first = world.add(Ball.at(3, 5).velocity(5, 3));
        world.add(Link.spring(first, world.add(Ball.at(5, 5).velocity(5, -1)), stiffness));
        run(world, 600, DT);
        assertTrue(world.wallCollisions() > 2);
        assertClose(30, world.energy(), 0.01);
    }

    @Test
    void ballReboundsFromABobThatItsRodHolds() {
        open.add(Link.rod(open.add(Ball.at(0, 0)), new Vec2(5, 0)));
        Ball cue = open.add(Ball.at(-3, 0).velocity(5, 0));
        run(open, 60, DT);
        assertClose(-5, cue.vx(), 0.003);
    }

    @Test
    void ballBouncesOffAHingedBatAsOffItsEffectiveMass() {
        Shape bat = open.add(Shape.box(2, 0, 4, 0.2).mass(1).restitution(1).friction(0));
        open.add(Link.pivot(bat, 0, 0));
        Ball ball = open.add(Ball.at(1, 2).velocity(0, -5));
        run(open, 40, DT);
        double mass = (16 + 0.04) / 12 + 4;
        assertClose(5 * (mass - 1) / (mass + 1), ball.vy(), 0.01);
        assertClose(12.5, open.energy(), 0.005);
    }

    @Test
    void mergingKeepsMomentumAndTheLinkThatGoesIgnoresChanges() {
        open.setCollisionMode(CollisionMode.MERGE);
        Link spring = open.add(Link.spring(open.add(Ball.at(0, 0)), open.add(Ball.at(3, 0)), 50)
                .length(1.5));
        open.add(Ball.at(3, 1.1).mass(5).velocity(0, -1));
        run(open, 100, DT);
        assertEquals(0, open.momentum().minus(new Vec2(0, -5)).length(), 1e-9);
        String hash = open.hash();
        spring.setLength(2);
        assertFalse(spring.isAlive());
        assertEquals(hash, open.hash());
    }

    @Test
    void blobGainsNoEnergyUnderAttractionEither() {
        World world = blob(World.builder().threads(1).attraction(Attraction.of(1e-9)), 30_000, 0);
        double energy = world.energy();
        for (int step = 0; step < 120; step++) {
            World resumed = Checkpoints.resumed(world);
            world.step(DT);
            resumed.step(DT);
            assertEquals(world.hash(), resumed.hash());
            assertTrue(world.energy() < 1.001 * energy, "at step " + step);
        }
    }

    @Test
    void linkedMoonKeepsItsAngularMomentum() {
        open.setAttraction(Attraction.of(1));
        open.add(Ball.at(0, 0).radius(2).mass(3000));
        List<Ball> moon = new ArrayList<>();
        for (int i = 0; i < 9; i++)
            moon.add(open.add(
                    Ball.at(30 + i % 3, Math.floorDiv(i, 3)).radius(0.3).velocity(0, 10)));
        open.linkWithin(moon, 1.5, (a, b) -> Link.spring(a, b, 500).damping(2));
        double angular = open.angularMomentum();
        Worlds.run(open, 1200, DT);
        assertClose(angular, open.angularMomentum(), 1e-6);
    }

    @Test
    void dampedSpringThatStandsOnTheFloorStopsRinging() {
        World world =
                World.builder().threads(1).walls(0, 0, 20, 20).gravity(0, -10).build();
        Ball foot = world.add(Ball.at(10, 0.5).restitution(0));
        Link spring = world.add(
                Link.spring(foot, world.add(Ball.at(10, 2.5).mass(10)), 2e5).damping(20));
        Worlds.run(world, 1200, DT);
        assertEquals(100, spring.force(), 0.1);
        assertEquals(2, world.asleep());
    }
}
