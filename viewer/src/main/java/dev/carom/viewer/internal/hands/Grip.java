package dev.carom.viewer.internal.hands;

import dev.carom.Ball;
import dev.carom.CollisionMode;
import dev.carom.Vec2;
import dev.carom.World;

/** Holds one ball. It is steered by its velocity, so it strikes what is in its way and passes through nothing. */
final class Grip {
    /** On the clock: how far a held ball lags behind the pointer. */
    private static final double LAG_SECONDS = 0.04;
    /** A ball that is held back by something would otherwise be hurled at it ever faster. */
    private static final double MOST_SIGHTS_A_SECOND = 4;
    /** A held ball is this many times as heavy during a step, so that a crowd gives way to it. */
    private static final double HEFT = 20;

    private final World world;
    private final Ball ball;
    private Touch target;
    private double ownMass;
    private boolean hefted;

    Grip(World world, Ball ball, Touch target) {
        this.world = world;
        this.ball = ball;
        this.target = target;
    }

    /** A fixed ball, or one of a paused world, is put there at once. */
    void moveTo(Touch touch, boolean running) {
        target = touch;
        if (!ball.isAlive() || (running && !ball.isFixed())) return;
        Vec2 place = place();
        ball.setPosition(place.x(), place.y());
    }

    private Vec2 place() {
        return Walls.clear(world, target.x(), target.y(), ball.radius());
    }

    void beforeStep(double dt, double speed) {
        if (!ball.isAlive() || ball.isFixed()) return;
        Vec2 way = Walls.way(world, ball.x(), ball.y(), place());
        double longest = MOST_SIGHTS_A_SECOND * target.sight() / speed;
        double time = Math.max(Math.max(dt, LAG_SECONDS * speed), Math.hypot(way.x(), way.y()) / longest);
        Vec2 gravity = world.gravity();
        ball.setVelocity(way.x() / time - gravity.x() * dt / 2, way.y() / time - gravity.y() * dt / 2);
        // Elsewhere the added mass would pull on the others, or be merged into them.
        hefted = world.attraction().isEmpty() && world.collisionMode() == CollisionMode.BOUNCE;
        ownMass = ball.mass();
        if (hefted) ball.setMass(HEFT * ownMass);
    }

    void afterStep() {
        // An event of the scene may have given it another mass meanwhile.
        if (hefted && ball.isAlive() && ball.mass() == HEFT * ownMass) ball.setMass(ownMass);
        hefted = false;
    }

    void fling(double vx, double vy) {
        if (ball.isAlive() && !ball.isFixed()) ball.setVelocity(vx, vy);
    }
}
