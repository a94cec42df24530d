package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.internal.Internals;
import org.junit.jupiter.api.Test;

class PotentialEnergyTest {
    @Test
    void constantForcesOnBallsAndShapesKeepTheEnergy() {
        try (World world = World.builder().gravity(0, -1).build()) {
            world.add(Ball.at(10, 15).velocity(1, 0).mass(2).force(3, -10));
            world.add(Ball.at(50, 50).force(7, 7).fixed(true));
            world.add(
                    Shape.segment(-20, -1, -20, 1).mass(4).slide(Shape.Slide.X).force(-2, 0));
            assertEquals(-3 * 10 + 10 * 15 + 2 * 15 - 2 * 20, world.potentialEnergy(), 1e-12);
            double energy = world.energy();
            for (int step = 0; step < 90; step++) world.step(1.0 / 60);
            assertEquals(energy, world.energy(), 0.01);
        }
    }

    @Test
    void aForceAlongAPeriodicAxisHasNoPotential() {
        Bounds channel =
                Bounds.of(0, 0, 9, 9, Edge.WALL).with(Side.LEFT, Edge.PERIODIC).with(Side.RIGHT, Edge.PERIODIC);
        try (World world = World.builder().bounds(channel).gravity(0, -1).build()) {
            Ball ball = world.add(Ball.at(5, 5).force(0, 2));
            assertTrue(Internals.hasPotential(world));
            ball.setForce(1, 0);
            assertFalse(Internals.hasPotential(world));
            ball.setForce(0, 0);
            world.setGravity(1, 0);
            assertFalse(Internals.hasPotential(world));
        }
    }
}
