package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** A workload's balls, walls and gravity in dyn4j, with its default settings, but no sleeping and no damping. */
final class Dyn4jWorld implements LibraryRunner.Simulation {
    private static final double WALL_THICKNESS = 2;

    private final World<Body> world = new World<>();
    private final List<Body> balls = new ArrayList<>();
    private final Workload workload;

    Dyn4jWorld(Workload workload) {
        this.workload = workload;
        world.setGravity(
                workload.start().gravity().x(), workload.start().gravity().y());
        world.getSettings().setAtRestDetectionEnabled(false);
        Bounds box = workload.bounds();
        double thick = WALL_THICKNESS;
        addWall(Side.LEFT, box.minX() - thick, box.minY() - thick, box.minX(), box.maxY() + thick);
        addWall(Side.RIGHT, box.maxX(), box.minY() - thick, box.maxX() + thick, box.maxY() + thick);
        addWall(Side.BOTTOM, box.minX(), box.minY() - thick, box.maxX(), box.minY());
        addWall(Side.TOP, box.minX(), box.maxY(), box.maxX(), box.maxY() + thick);
        Columns columns = workload.start().columns();
        for (int slot = 0; slot < columns.count(); slot++) addBall(columns, slot);
    }

    private void addWall(Side side, double minX, double minY, double maxX, double maxY) {
        if (workload.bounds().edge(side) != Edge.WALL) return;
        Body wall = body(Geometry.createRectangle(maxX - minX, maxY - minY), 0, MassType.INFINITE);
        wall.translate((minX + maxX) / 2, (minY + maxY) / 2);
        world.addBody(wall);
    }

    private void addBall(Columns columns, int slot) {
        Body ball = body(Geometry.createCircle(columns.radius(slot)), slot, MassType.NORMAL);
        ball.translate(columns.x(slot), columns.y(slot));
        ball.setLinearVelocity(columns.vx(slot), columns.vy(slot));
        ball.setAngularVelocity(columns.spin(slot));
        ball.setAngularDamping(0);
        world.addBody(ball);
        balls.add(ball);
    }

    /** With the material of the ball in that slot. */
    private Body body(Convex shape, int slot, MassType type) {
        Columns columns = workload.start().columns();
        Body body = new Body();
        double density = columns.mass(slot) / (Math.PI * columns.radius(slot) * columns.radius(slot));
        BodyFixture fixture = body.addFixture(shape, density, columns.friction(slot), columns.restitution(slot));
        if (workload.isElastic()) fixture.setRestitutionVelocity(0);
        body.setMass(type);
        return body;
    }

    @Override
    public void step(double dt) {
        world.step(1, dt);
    }

    @Override
    public List<BallState> balls() {
        return balls.stream()
                .map(ball -> new BallState(
                        ball.getWorldCenter().x,
                        ball.getWorldCenter().y,
                        ball.getLinearVelocity().x,
                        ball.getLinearVelocity().y,
                        ball.getFixture(0).getShape().getRadius(),
                        ball.getMass().getMass()))
                .toList();
    }
}
