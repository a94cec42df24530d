package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;

/** Keeps the forces that were applied for one step through all its parts, since the engine clears them after each. */
final class HeldPushes {
    private final Balls balls;
    private final List<Body> bodies;
    private final Column.Doubles heldX;
    private final Column.Doubles heldY;
    private final DoubleArrayList onBodies = new DoubleArrayList();
    private boolean onBalls;

    HeldPushes(Engine engine) {
        balls = engine.balls;
        bodies = engine.shapes.bodies;
        heldX = balls.doubles(false, 0);
        heldY = balls.doubles(false, 0);
    }

    void hold() {
        onBalls = balls.pushX.isAllocated() || balls.pushY.isAllocated();
        if (onBalls) copy(balls.pushX, balls.pushY, heldX, heldY);
        onBodies.clear();
        for (int i = 0; i < bodies.size(); i++) {
            onBodies.add(bodies.get(i).pushX);
            onBodies.add(bodies.get(i).pushY);
        }
    }

    void applyAgain() {
        if (onBalls) copy(heldX, heldY, balls.pushX, balls.pushY);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).pushX = onBodies.getDouble(2 * i);
            bodies.get(i).pushY = onBodies.getDouble(2 * i + 1);
        }
    }

    private void copy(Column.Doubles fromX, Column.Doubles fromY, Column.Doubles toX, Column.Doubles toY) {
        for (int slot = 0; slot < balls.count(); slot++) {
            toX.set(slot, fromX.get(slot));
            toY.set(slot, fromY.get(slot));
        }
    }
}
