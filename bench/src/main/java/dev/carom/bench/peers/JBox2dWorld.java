package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;

/** A world's balls, walls and gravity in JBox2D, with no sleeping. */
public final class JBox2dWorld implements LibraryRunner.Simulation {
    /** What the Box2D manual advises. */
    private static final int VELOCITY_ITERATIONS = 8;

    private static final int POSITION_ITERATIONS = 3;

    /**
     * JBox2D drops the bounce of any impact slower than 1, and that threshold is a constant. In a longer unit of time
     * the motion is the same and every speed is this much larger, which puts the threshold next to 0.
     */
    private static final double ELASTIC_TIME_UNIT = 1 << 16;

    /** Anticlockwise from the lowest corner. */
    private static final List<Side> SIDES = List.of(Side.BOTTOM, Side.RIGHT, Side.TOP, Side.LEFT);

    private final org.jbox2d.dynamics.World world;
    private final double timeUnit;

    /** Elastic balls bounce at any speed. Others stop bouncing when slow, as usual in JBox2D, and come to rest. */
    public JBox2dWorld(World original) {
        timeUnit = Workload.isElastic(original) ? ELASTIC_TIME_UNIT : 1;
        double squared = timeUnit * timeUnit;
        world = new org.jbox2d.dynamics.World(
                point(original.gravity().x() * squared, original.gravity().y() * squared));
        world.setAllowSleep(false);
        Columns balls = original.columns();
        addWalls(original.bounds().orElseThrow(), balls);
        for (int slot = 0; slot < balls.count(); slot++) addBall(balls, slot);
    }

    /** The walls have the first ball's material, so that a ball meets them as it meets another. */
    private void addWalls(Bounds walls, Columns balls) {
        Vec2[] corners = {
            point(walls.minX(), walls.minY()),
            point(walls.maxX(), walls.minY()),
            point(walls.maxX(), walls.maxY()),
            point(walls.minX(), walls.maxY())
        };
        Body box = world.createBody(new BodyDef());
        for (int i = 0; i < corners.length; i++) {
            if (walls.edge(SIDES.get(i)) != Edge.WALL) continue;
            EdgeShape wall = new EdgeShape();
            wall.set(corners[i], corners[(i + 1) % corners.length]);
            box.createFixture(fixture(wall, balls, 0));
        }
    }

    private void addBall(Columns balls, int slot) {
        BodyDef body = new BodyDef();
        body.type = BodyType.DYNAMIC;
        body.position = point(balls.x(slot), balls.y(slot));
        body.linearVelocity = point(balls.vx(slot) * timeUnit, balls.vy(slot) * timeUnit);
        body.angularVelocity = (float) (balls.spin(slot) * timeUnit);
        CircleShape disc = new CircleShape();
        disc.setRadius((float) balls.radius(slot));
        world.createBody(body).createFixture(fixture(disc, balls, slot));
    }

    /** With the material of the ball in that slot. */
    private static FixtureDef fixture(Shape shape, Columns balls, int slot) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = (float) (balls.mass(slot) / (Math.PI * balls.radius(slot) * balls.radius(slot)));
        fixture.restitution = (float) balls.restitution(slot);
        fixture.friction = (float) balls.friction(slot);
        return fixture;
    }

    private static Vec2 point(double x, double y) {
        return new Vec2((float) x, (float) y);
    }

    @Override
    public void step(double dt) {
        world.step((float) (dt / timeUnit), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    @Override
    public List<BallState> balls() {
        List<BallState> balls = new ArrayList<>();
        for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
            if (body.getType() != BodyType.DYNAMIC) continue;
            balls.add(new BallState(
                    body.getPosition().x,
                    body.getPosition().y,
                    body.getLinearVelocity().x / timeUnit,
                    body.getLinearVelocity().y / timeUnit,
                    body.getFixtureList().getShape().getRadius(),
                    body.getMass()));
        }
        return balls;
    }
}
