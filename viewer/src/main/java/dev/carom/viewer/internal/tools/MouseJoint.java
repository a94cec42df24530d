package dev.carom.viewer.internal.tools;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.CollisionMode;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;

/** Drags one ball. It sets the velocity, not the position, so the ball collides and passes through nothing. */
final class MouseJoint {
    /** In real time: how far a held ball lags behind the pointer. */
    private static final double LAG_SECONDS = 0.04;
    /** Limits the speed of a blocked ball, which would otherwise grow with its distance from the pointer. */
    private static final double MAX_VIEWS_PER_SECOND = 4;
    /** A held ball is this many times as heavy during a step, so that it can push many others aside. */
    private static final double MASS_FACTOR = 20;

    private final World world;
    private final Ball ball;
    private Pointer target;
    private double ownMass;
    private boolean massScaled;

    MouseJoint(World world, Ball ball, Pointer target) {
        this.world = world;
        this.ball = ball;
        this.target = target;
    }

    /** A fixed ball, or one of a paused world, is put there at once. */
    void moveTo(Pointer pointer, boolean running) {
        target = pointer;
        if (!ball.isAlive() || (running && !ball.isFixed())) return;
        Vec2 place = reachableTarget();
        ball.setPosition(place.x(), place.y());
    }

    private Vec2 reachableTarget() {
        return BoundsGeometry.clamp(world, target.x(), target.y(), ball.radius());
    }

    void beforeStep(double dt, double speed) {
        if (!ball.isAlive() || ball.isFixed()) return;
        Vec2 place = reachableTarget();
        double dx = place.x() - ball.x();
        double dy = place.y() - ball.y();
        // The shortest way may lead through a periodic edge.
        Bounds bounds = world.bounds().orElse(null);
        if (bounds != null && bounds.edge(Side.LEFT) == Edge.PERIODIC) dx = Math.IEEEremainder(dx, bounds.width());
        if (bounds != null && bounds.edge(Side.TOP) == Edge.PERIODIC) dy = Math.IEEEremainder(dy, bounds.height());
        double maxSpeed = MAX_VIEWS_PER_SECOND * target.viewSize() / speed;
        double time = Math.max(Math.max(dt, LAG_SECONDS * speed), Math.hypot(dx, dy) / maxSpeed);
        Vec2 gravity = world.gravity();
        ball.setVelocity(dx / time - gravity.x() * dt / 2, dy / time - gravity.y() * dt / 2);
        // Elsewhere the added mass would pull on the others, or be merged into them.
        massScaled = world.attraction().isEmpty() && world.collisionMode() == CollisionMode.BOUNCE;
        ownMass = ball.mass();
        if (massScaled) ball.setMass(MASS_FACTOR * ownMass);
    }

    void afterStep() {
        // An event of the scene may have given it another mass meanwhile.
        if (massScaled && ball.isAlive() && ball.mass() == MASS_FACTOR * ownMass) ball.setMass(ownMass);
        massScaled = false;
    }

    void release(double vx, double vy) {
        if (ball.isAlive() && !ball.isFixed()) ball.setVelocity(vx, vy);
    }
}
