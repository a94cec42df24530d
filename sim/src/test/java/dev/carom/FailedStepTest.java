package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class FailedStepTest {
    private static final double DT = 0.25;

    private static World twoBallsAndABox() {
        World world = World.builder().threads(1).build();
        world.add(Ball.at(0, 0).mass(2));
        world.add(Ball.at(10, 0));
        world.add(Outlines.box(20, 0, 22, 2).mass(4));
        return world;
    }

    private static void pushEverything(World world, double dt) {
        world.ball(0).applyForce(8, 0);
        world.ball(1).applyImpulse(0, dt);
        world.ball(1).setSpin(world.ball(1).spin() + 1);
        world.shapes().get(0).applyForce(16, 0);
        world.shapes().get(0).applyImpulse(0, 4);
        world.shapes().get(0).applyImpulse(0, 4);
    }

    private static void assertPushedOnce(World world) {
        assertEquals(1, world.ball(0).vx(), 1e-12);
        assertEquals(DT, world.ball(1).vy());
        assertEquals(1, world.ball(1).spin());
        assertEquals(1, world.shapes().get(0).vx(), 1e-12);
        assertEquals(2, world.shapes().get(0).vy(), 1e-12);
    }

    @Test
    void whatHooksGaveCountsOnceWhenAHookThrowsAndTheStepIsTriedAgain() {
        World world = twoBallsAndABox();
        int[] calls = {0};
        world.onStep(FailedStepTest::pushEverything);
        world.onStep((running, dt) -> {
            if (calls[0]++ < 2) throw new ArithmeticException();
        });
        String before = world.hash();
        for (int attempt = 0; attempt < 2; attempt++) assertThrows(ArithmeticException.class, () -> world.step(DT));
        assertEquals(before, world.hash());
        world.step(DT);
        assertPushedOnce(world);
    }

    @Test
    void theSameHoldsWhenItIsThePhysicsThatFails() {
        World world = twoBallsAndABox();
        world.onStep(FailedStepTest::pushEverything);
        assertThrows(StepException.class, () -> world.step(1e50));
        world.step(DT);
        assertPushedOnce(world);
    }

    @Test
    void aForceAppliedBeforeTheStepIsKeptForTheNextTry() {
        World world = twoBallsAndABox();
        world.ball(0).applyForce(8, 0);
        world.onStep((running, dt) -> running.ball(0).applyForce(8, 0));
        assertThrows(StepException.class, () -> {
            world.ball(1).setVelocity(1e50, 0);
            world.step(1e50);
        });
        world.ball(1).setVelocity(0, 0);
        world.step(DT);
        assertEquals(2, world.ball(0).vx(), 1e-12);
    }

    @Test
    void aBallThatAHookAddedOrFixedKeepsTheVelocityThatItWasGiven() {
        World world = twoBallsAndABox();
        world.ball(0).setVelocity(3, 0);
        world.onStep((running, dt) -> {
            running.ball(0).setFixed(true);
            running.add(Ball.at(5, 5).velocity(7, 0));
            throw new ArithmeticException();
        });
        assertThrows(ArithmeticException.class, () -> world.step(DT));
        assertEquals(0, world.ball(0).vx());
        assertEquals(7, world.ball(2).vx());
    }

    @Test
    void aStepThatFailsAfterAPauseEndsThereWithItsForces() {
        World world = twoBallsAndABox();
        world.onStep((running, dt) -> running.ball(0).applyForce(8, 0));
        world.schedule(0.5, running -> {
            running.ball(1).applyImpulse(0, 3);
            throw new ArithmeticException();
        });
        assertThrows(ArithmeticException.class, () -> world.step(1));
        assertEquals(0.5, world.time());
        world.step(1);
        assertEquals(4 * 1.5, world.ball(0).vx(), 1e-12);
        assertEquals(3, world.ball(1).vy());
    }
}
