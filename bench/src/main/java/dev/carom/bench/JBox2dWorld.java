package dev.carom.bench;

import dev.carom.Bounds;
import dev.carom.Columns;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;

/** Carom's balls and walls in JBox2D: elastic at any speed, with no friction and no sleeping. */
final class JBox2dGas {
    /** What the Box2D manual advises. */
    private static final int VELOCITY_ITERATIONS = 8;

    private static final int POSITION_ITERATIONS = 3;

    /**
     * JBox2D drops the bounce of any impact slower than 1, and that threshold is a constant. In a longer unit of time
     * the motion is the same and every speed is this much larger, which puts the threshold next to 0.
     */
    private static final double TIME_UNIT = 1 << 16;

    private final World world = new World(new Vec2());

    JBox2dGas(Columns balls, Bounds walls) {
        world.setAllowSleep(false);
        addWalls(walls);
        for (int slot = 0; slot < balls.count(); slot++) addBall(balls, slot);
    }

    private void addWalls(Bounds walls) {
        Vec2[] corners = {
            point(walls.minX(), walls.minY()),
            point(walls.maxX(), walls.minY()),
            point(walls.maxX(), walls.maxY()),
            point(walls.minX(), walls.maxY())
        };
        Body box = world.createBody(new BodyDef());
        for (int i = 0; i < corners.length; i++) {
            EdgeShape wall = new EdgeShape();
            wall.set(corners[i], corners[(i + 1) % corners.length]);
            box.createFixture(elastic(wall, 0));
        }
    }

    private void addBall(Columns balls, int slot) {
        BodyDef body = new BodyDef();
        body.type = BodyType.DYNAMIC;
        body.position = point(balls.x(slot), balls.y(slot));
        body.linearVelocity = point(balls.vx(slot) * TIME_UNIT, balls.vy(slot) * TIME_UNIT);
        double radius = balls.radius(slot);
        CircleShape disc = new CircleShape();
        disc.setRadius((float) radius);
        world.createBody(body).createFixture(elastic(disc, balls.mass(slot) / (Math.PI * radius * radius)));
    }

    private static FixtureDef elastic(Shape shape, double density) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = (float) density;
        fixture.restitution = 1;
        fixture.friction = 0;
        return fixture;
    }

    private static Vec2 point(double x, double y) {
        return new Vec2((float) x, (float) y);
    }

    void step(double dt) {
        world.step((float) (dt / TIME_UNIT), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    double kineticEnergy() {
        double energy = 0;
        for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
            energy += body.getMass() * body.getLinearVelocity().lengthSquared() / 2.0;
        }
        return energy / (TIME_UNIT * TIME_UNIT);
    }
}
