package dev.carom.internal.contacts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.storage.MotionState;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The motion states of a few balls of radius 0.5, above a floor at zero. */
class ContactManagerTest {
    private final World world =
            World.builder().walls(0, 0, 20, 20).gravity(0, -10).threads(1).build();
    private final Engine engine = Internals.engine(world);

    private static BallSpec at(double x, double y) {
        return Ball.at(x, y).restitution(0.2);
    }

    /** A ball that only touches another is held once that one is, so support takes a few steps to reach it. */
    private String settledStatesOf(BallSpec... balls) {
        for (BallSpec ball : balls) world.add(ball);
        for (int step = 0; step < 3; step++) world.step(1.0 / 60);
        return statesOf();
    }

    private String statesOf(BallSpec... balls) {
        for (BallSpec ball : balls) world.add(ball);
        engine.step.begin(1.0 / 60);
        engine.contacts.update();
        return Arrays.stream(world.ids())
                .mapToObj(id -> MotionState.NAMES.get(engine.balls.motionState.get(engine.balls.slotOf(id))))
                .collect(Collectors.joining(" "));
    }

    @Test
    void ballsThatTouchNothingFlyAndNeedNoSolver() {
        assertEquals("flying flying flying", statesOf(at(5, 0.6), at(5, 5), at(6.1, 5)));
        assertFalse(engine.contacts.needsSolving());
    }

    @Test
    void ballOnTheFloorRestsEvenAsItSlides() {
        assertEquals("resting resting flying", statesOf(at(2, 0.5), at(5, 0.5).velocity(3, 0), at(9, 5)));
        assertTrue(engine.contacts.needsSolving());
    }

    @Test
    void ballThatHitsOrLeavesTheFloorFlies() {
        assertEquals(
                "flying flying", statesOf(at(2, 0.5).velocity(0, -5), at(5, 0.5).velocity(0, 5)));
    }

    @Test
    void ballRestsOnAShapeOrAFixedBall() {
        world.add(Shape.segment(1, 5, 4, 5));
        assertEquals("resting fixed resting", settledStatesOf(at(2, 5.5), at(9, 5).fixed(true), at(9, 6)));
    }

    @Test
    void ballThatTouchesThreeOthersIsCrowded() {
        // One lies in the hollow between two that are fixed, and carries a fourth.
        assertEquals(
                "fixed fixed crowded resting",
                settledStatesOf(at(4.4, 5).fixed(true), at(5.6, 5).fixed(true), at(5, 5.8), at(5, 6.8)));
    }

    @Test
    void ballsPutInsideEachOtherPart() {
        assertEquals("parting parting", statesOf(at(5, 5), at(5.5, 5)));
    }
}
