package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Rgb;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Brings balls into a world, and takes them out. */
final class Population {
    private final Engine engine;
    private final Balls balls;
    private final Admission admission;
    private final Columns columns;

    Population(Engine engine, Admission admission, Columns columns) {
        this.engine = engine;
        this.admission = admission;
        this.columns = columns;
        balls = engine.balls;
    }

    /** Returns its id. */
    int add(BallSpec ball) {
        admission.check(ball);
        admission.reserve(1);
        append(ball.x, ball.y, ball.vx, ball.vy, ball.radius, ball.resolvedMass(), ball.color);
        int slot = balls.count() - 1;
        balls.restitution.set(slot, ball.restitution);
        balls.friction.set(slot, ball.friction);
        balls.rollingResistance.set(slot, ball.rollingResistance);
        balls.spin.set(slot, ball.spin);
        balls.angle.set(slot, ball.angle);
        balls.layer.set(slot, ball.layer);
        balls.fixed.set(slot, ball.fixed ? 1 : 0);
        if (ball.mayStartOutside
                && engine.space.depthInWalls(ball.x, ball.y, ball.radius)
                        > ContactThresholds.OVERLAPPING * ball.radius) {
            balls.outside.set(slot, 1);
        }
        columns.setForce(slot, ball.forceX, ball.forceY);
        columns.setName(slot, ball.name);
        columns.setSprite(slot, ball.sprite);
        return columns.id(slot);
    }

    /** Puts a ball in a new last slot. It has been checked, and there is room. */
    void append(double x, double y, double vx, double vy, double radius, double mass, int color) {
        int slot = balls.add();
        balls.x.values[slot] = engine.space.x.wrap(x);
        balls.y.values[slot] = engine.space.y.wrap(y);
        balls.vx.values[slot] = vx;
        balls.vy.values[slot] = vy;
        balls.radius.values[slot] = radius;
        balls.mass.values[slot] = mass;
        if (color != Rgb.NONE) columns.setColor(slot, color);
        engine.ballsAdded();
    }

    void remove(Ball ball) {
        if (ball.columns != columns) throw new IllegalArgumentException(ball + " belongs to another world");
        removeSlot(ball.slot());
    }

    void removeSlot(int slot) {
        balls.remove(slot);
        engine.ballsAdded();
    }

    /** In id order, so that the slots leave no trace in the directory. */
    void removeNamed(String name) {
        for (Ball ball : named(name)) remove(ball);
    }

    List<Ball> named(String name) {
        Objects.requireNonNull(name, "name");
        return IntStream.range(0, balls.count())
                .filter(slot -> name.equals(columns.name(slot)))
                .map(columns::id)
                .sorted()
                .mapToObj(id -> new Ball(columns, id))
                .toList();
    }
}
