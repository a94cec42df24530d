package dev.carom;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.Engine;
import dev.carom.internal.broadphase.Strategies;
import dev.carom.internal.impacts.Effort;
import dev.carom.internal.impacts.Tally;
import dev.carom.internal.random.Dice;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Balls in a plane, which collide elastically at the true moment and in the true order, whatever the step.
 *
 * <pre>{@code
 * try (World world = World.builder().walls(0, 0, 800, 600).gravity(0, -9.8).build()) {
 *     Ball ball = world.add(Ball.at(100, 500).radius(20).velocity(50, 0));
 *     for (int frame = 0; frame < 600; frame++) world.step(1.0 / 60);
 *     System.out.println(ball.y());
 * }
 * }</pre>
 *
 * <p>The result is the same, bit for bit, for any threads, broadphase, tile size, vector width and JDK. There are no
 * built-in units, and y points up.
 *
 * <p>One thread at a time may use a world, its handles and its columns, even to read. A method that is given bad input
 * throws {@link IllegalArgumentException} and changes nothing.
 */
public final class World implements AutoCloseable {
    /** No step may take a coordinate or a speed beyond this, so that their fourth powers stay finite. */
    private static final double FURTHEST = 1e70;

    private final @Nullable Bounds bounds;
    private final boolean simd;
    private final Engine engine;
    private final Admission admission;
    private final Columns columns;
    private final Queries queries;
    private Dice dice;
    private long steps;
    private double time;

    /** What rounding has left out of the time, so that sixty sixtieths make exactly one. */
    private double timeError;

    private boolean closed;

    private World(Builder builder) {
        bounds = builder.bounds;
        simd = builder.simd && Engine.hasVectors();
        Space space = new Space();
        if (bounds != null) bounds.applyTo(space);
        Broadphase strategy =
                builder.strategy != null ? builder.strategy : Strategies.named(builder.strategyName, simd);
        engine = new Engine(space, builder.threads, simd, strategy, builder.tileSize);
        admission = new Admission(engine.balls, space);
        columns = new Columns(engine, admission);
        queries = new Queries(engine, columns);
        dice = new Dice(builder.seed);
        setGravity(builder.gravity.x(), builder.gravity.y());
    }

    /** Starts to describe a world. Unless told, it is an open plane with no gravity, stepped on all cores. */
    public static Builder builder() {
        return new Builder();
    }

    /** The names of the broadphase strategies: the built-in ones, then any that the class path offers. */
    public static List<String> broadphases() {
        return Strategies.names();
    }

    /**
     * Adds a ball, which must lie inside the walls. If it overlaps another, the two bounce when they approach and are
     * otherwise free to drift apart.
     */
    public Ball add(BallSpec ball) {
        double mass = ball.resolvedMass();
        admission.checkPlace(ball.x, ball.y, ball.radius);
        admission.reserve(1);
        append(ball.x, ball.y, ball.vx, ball.vy, ball.radius, mass, ball.color);
        return new Ball(columns, columns.id(count() - 1));
    }

    /** Adds many balls, placed together so that none overlaps another. Their ids follow the order of the fills. */
    public void fill(Fill... fills) {
        Dice draws = new Dice(dice.state());
        Filling.fill(this, draws, fills);
        dice = draws;
    }

    void reserve(int more) {
        admission.reserve(more);
    }

    void checkFits(double radius) {
        admission.checkFits(radius);
    }

    void append(double x, double y, double vx, double vy, double radius, double mass, int color) {
        Balls balls = engine.balls;
        int slot = balls.add();
        balls.x.values[slot] = engine.space.x.wrap(x);
        balls.y.values[slot] = engine.space.y.wrap(y);
        balls.vx.values[slot] = vx;
        balls.vy.values[slot] = vy;
        balls.radius.values[slot] = radius;
        balls.mass.values[slot] = mass;
        if (color != Columns.NO_COLOR) columns.setColor(slot, color);
        engine.ballsMoved();
    }

    /**
     * Removes a ball of this world.
     *
     * @throws IllegalStateException if it has been removed already
     */
    public void remove(Ball ball) {
        if (ball.columns != columns) throw new IllegalArgumentException(ball + " belongs to another world");
        engine.balls.remove(ball.slot());
        engine.ballsMoved();
    }

    /** A handle on the ball with this id, which must be in the world. */
    public Ball ball(int id) {
        return new Ball(columns, columns.id(columns.slotOf(id)));
    }

    /** How many balls there are. */
    public int count() {
        return engine.balls.count();
    }

    /** The ids of all the balls, ascending, in a new array. */
    public int[] ids() {
        return engine.balls.ids();
    }

    /** All the balls, for reading and writing in bulk. */
    public Columns columns() {
        return columns;
    }

    /**
     * Advances the world by this much time. Once steps are steady, they allocate nothing. If a step throws, as it does
     * with whatever a broadphase of your own throws on any thread, the world is as it was.
     *
     * @throws StepException if it would need an absurd number of impacts
     * @throws IllegalStateException if the world is closed
     */
    public void step(double dt) {
        Checks.positive("dt", dt);
        if (closed) throw new IllegalStateException("this world is closed");
        if (count() > 0) advance(dt);
        steps++;
        double corrected = dt + timeError;
        double later = time + corrected;
        timeError = corrected - (later - time);
        time = later;
    }

    private void advance(double dt) {
        Block all = engine.blocks().whole();
        double speed = all.maxSpeed + (Math.abs(engine.space.x.gravity) + Math.abs(engine.space.y.gravity)) * dt;
        if (speed > FURTHEST || all.magnitude() + speed * dt > FURTHEST) {
            throw new StepException("a step of " + Checks.text(dt) + " would take a ball beyond 1e70; use other units");
        }
        try {
            engine.advance(dt);
        } catch (Effort.Exhausted e) {
            throw new StepException(String.valueOf(e.getMessage()));
        }
    }

    /** The sum of all steps. */
    public double time() {
        return time;
    }

    /** How many steps have been taken. */
    public long steps() {
        return steps;
    }

    /** Empty for an open plane. */
    public Optional<Bounds> bounds() {
        return Optional.ofNullable(bounds);
    }

    /** The acceleration of every ball. */
    public Vec2 gravity() {
        return new Vec2(engine.space.x.gravity, engine.space.y.gravity);
    }

    /** Changes the acceleration of every ball. */
    public void setGravity(double x, double y) {
        Checks.finite("gravity", x);
        engine.space.y.gravity = Checks.finite("gravity", y);
        engine.space.x.gravity = x;
    }

    /** The ball that covers a point, or of several the one with the lowest id. */
    public Optional<Ball> ballAt(double x, double y) {
        return queries.inCircle(x, y, 0).stream().findFirst();
    }

    /** The balls that touch or lie in a circle, through periodic edges too, in id order. */
    public List<Ball> ballsInCircle(double x, double y, double radius) {
        return queries.inCircle(x, y, radius);
    }

    /** The balls that touch or lie in a box, through periodic edges too, in id order. */
    public List<Ball> ballsInBox(double minX, double minY, double maxX, double maxY) {
        return queries.inBox(minX, minY, maxX, maxY);
    }

    /** The first ball on the ray from (x, y) along (dx, dy). A ray passes walls, and ends at a periodic edge. */
    public Optional<RayHit> firstAlongRay(double x, double y, double dx, double dy) {
        return queries.alongRay(x, y, dx, dy);
    }

    /** Impacts of ball on ball so far, once for each pair. */
    public long collisions() {
        return engine.flight.collisions;
    }

    /** Impacts of ball on wall so far. */
    public long wallCollisions() {
        return engine.flight.wallCollisions;
    }

    /** The sum, over impacts of ball on ball so far, of impulse times distance between centres. */
    public double virial() {
        return engine.flight.virial.value();
    }

    /** Of all the balls. This and the measurements below each take a pass over them. */
    public double kineticEnergy() {
        return engine.totals.kineticEnergy();
    }

    /** Kinetic energy plus the potential energy of gravity, which is zero at the origin. */
    public double energy() {
        return kineticEnergy() + engine.totals.potentialEnergy();
    }

    /** Of all the balls. */
    public Vec2 momentum() {
        return new Vec2(engine.totals.momentumX(), engine.totals.momentumY());
    }

    /** Kinetic energy per ball, about their common centre of mass. Boltzmann's constant is 1. */
    public double temperature() {
        return engine.totals.temperature();
    }

    /** The deepest overlap of a ball with another or with a wall, as a fraction of the smaller radius; 0 if none. */
    public double maxOverlap() {
        return engine.deepestOverlap();
    }

    /** Sixteen hex digits that sum up every ball's id, place, velocity, radius and mass. */
    public String hash() {
        return HexFormat.of().toHexDigits(engine.balls.hash());
    }

    /** The most threads that a step uses. Small worlds use fewer. */
    public int threads() {
        return engine.workers.count();
    }

    /** Whether vector instructions are in use. They need {@code java --add-modules=jdk.incubator.vector}. */
    public boolean simd() {
        return simd;
    }

    /** The name of the strategy that was asked for. */
    public String broadphase() {
        return engine.flight.strategy().name();
    }

    /** The same, except that for {@code auto} it is what that chose for the largest tile of the last step. */
    public String broadphaseInUse() {
        return engine.flight.strategyInUse();
    }

    /** Switches to another of {@link #broadphases()}. Only the speed changes. */
    public void setBroadphase(String name) {
        engine.flight.use(Strategies.named(name, simd));
    }

    /** Draws the strategy's cells or nodes for the balls as they are now, in world coordinates. */
    public void outlineBroadphase(Broadphase.Outline out) {
        engine.outline(out);
    }

    /** What the steps so far have cost. */
    public StepProfile profile() {
        Tally tally = engine.flight.tally();
        return new StepProfile(
                tally.buildNanos,
                tally.searchNanos,
                tally.impactNanos,
                engine.moveNanos,
                tally.pairsTested,
                tally.pairsFound,
                engine.flight.tilesFlown,
                engine.flight.tilesRedone);
    }

    /** Ends the world's threads. It can still be read, but not stepped. */
    @Override
    public void close() {
        closed = true;
        engine.workers.close();
    }

    /** Describes a world. Threads, vectors, broadphase and tile size change its speed, and never its result. */
    public static final class Builder {
        private static final int MOST_THREADS = 1024;

        private @Nullable Bounds bounds;
        private Vec2 gravity = new Vec2(0, 0);
        private long seed = 1;
        private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        private boolean simd = true;
        private String strategyName = "auto";
        private @Nullable Broadphase strategy;
        private int tileSize;

        private Builder() {}

        /** Bounds with a wall on every side. */
        public Builder walls(double minX, double minY, double maxX, double maxY) {
            return bounds(Bounds.of(minX, minY, maxX, maxY, Edge.WALL));
        }

        /** Bounds with any edges. */
        public Builder bounds(Bounds newBounds) {
            bounds = Objects.requireNonNull(newBounds, "bounds");
            return this;
        }

        /** The acceleration of every ball. */
        public Builder gravity(double x, double y) {
            gravity = new Vec2(Checks.finite("gravity", x), Checks.finite("gravity", y));
            return this;
        }

        /** For the random numbers of fills; 1 unless told. */
        public Builder seed(long newSeed) {
            seed = newSeed;
            return this;
        }

        /** The most threads that a step may use, the caller's included. */
        public Builder threads(int count) {
            if (count < 1 || count > MOST_THREADS) {
                throw new IllegalArgumentException("threads must be from 1 to " + MOST_THREADS + ", but is " + count);
            }
            threads = count;
            return this;
        }

        /** Whether to use vector instructions where they can be had; true unless told. See {@link World#simd()}. */
        public Builder simd(boolean wanted) {
            simd = wanted;
            return this;
        }

        /** One of {@link World#broadphases()}; {@code auto} unless told. */
        public Builder broadphase(String name) {
            strategyName = Objects.requireNonNull(name, "name");
            strategy = null;
            return this;
        }

        /** A strategy of your own. */
        public Builder broadphase(Broadphase own) {
            strategy = Objects.requireNonNull(own, "broadphase");
            return this;
        }

        /** About how many balls a thread takes at a time; automatic unless told. A world no larger is one tile. */
        public Builder tileSize(int balls) {
            if (balls < 1) throw new IllegalArgumentException("tile size must be at least 1, but is " + balls);
            tileSize = balls;
            return this;
        }

        /** A new world with no balls. */
        public World build() {
            return new World(this);
        }
    }
}
