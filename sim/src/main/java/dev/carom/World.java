package dev.carom;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.Internals;
import dev.carom.internal.broadphase.Strategies;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.fill.FillDef;
import dev.carom.internal.fill.Filler;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SplitMix64;
import dev.carom.internal.util.VectorSupport;
import dev.carom.internal.world.EmitterRegion;
import dev.carom.internal.world.EmitterState;
import dev.carom.internal.world.SavedWorld;
import dev.carom.internal.world.WorldState;
import dev.carom.measure.Packing;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Balls and shapes in a plane, which collide at the true moment and in the true order, whatever the step.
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
 * <p>One thread at a time may use a world, its handles and its columns, even to read. A call that could disturb
 * another thread's step throws {@link IllegalStateException}. A method that is given bad input throws {@link
 * IllegalArgumentException} and changes nothing.
 */
public final class World extends WorldLinks implements AutoCloseable {
    static {
        Internals.install(new InternalAccess());
    }

    private final boolean simd;

    private final Impacts impacts;
    private final SensorEntries sensorEntries;
    private final Contacts contacts = new Contacts(state, state.contacts::current);
    private final Contacts contactsBegan = new Contacts(state, state.contacts::began);
    private final Contacts contactsEnded = new Contacts(state, state.contacts::ended);

    private World(Builder builder) {
        super(new WorldState(builder.newEngine(), Bounds.edgesOf(builder.bounds)));
        simd = builder.usesVectors();

        impacts = new Impacts(state);
        sensorEntries = new SensorEntries(state);
        recordImpacts(builder.recordImpacts);
        setDrag(builder.drag);
        setTableFriction(builder.tableFriction);
        setThermostat(builder.thermostat);
        setSleep(builder.sleep);
        setAttraction(builder.attraction);
        setCollisionMode(builder.collisionMode);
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

    /** Adds a ball, which must lie inside the walls. If it overlaps another, the two are gently parted. */
    public Ball add(BallSpec ball) {
        return state.guard.alone(() -> new Ball(columns, state.population.add(ball.def)));
    }

    /** Adds a ball at its {@link #freePlace}, or none if it has none. It suits a click, which may be anywhere. */
    public Optional<Ball> addNear(BallSpec ball) {
        return freePlace(ball).map(place -> add(ball.at(place.x(), place.y())));
    }

    /** Adds a shape, unless it is degenerate or its description contradicts itself. */
    public Shape add(ShapeSpec shape) {
        return state.guard.alone(() -> Shape.of(state, state.shapes.add(shape.def)));
    }

    /** Adds many balls, placed together so that none overlaps another. Returns their ids, fill after fill. */
    public int[] fill(Fill... fills) {
        state.guard.check();
        int firstId = engine.balls.nextId();
        SplitMix64 draws = new SplitMix64(state.random);
        List<FillDef> defs = Arrays.stream(fills)
                .map(fill -> Objects.requireNonNull(fill, "fill").def)
                .toList();
        Filler.fill(this, state.population, defs, draws);
        state.random = draws.state();
        return IntStream.range(firstId, engine.balls.nextId()).toArray();
    }

    /** Adds such a ball {@code rate} times per unit time, from now, up to a limit: {@code MAX_VALUE} for none. */
    public Emitter emit(BallSpec ball, double rate, int limit) {
        state.guard.check();
        state.population.admission.checkFits(ball.def.radius());
        state.population.admission.checkPlace(ball.def);
        return Emitter.of(state.emitters.add(ball.def, null, rate, limit, time()));
    }

    /** The same at random free places in a region. The ball's own place is not used. */
    public Emitter emit(BallSpec ball, Region region, double rate, int limit) {
        state.guard.check();
        EmitterRegion places = region.forEmitter();
        if (!places.hasRoom(engine.space, ball.def.radius())) {
            throw new IllegalArgumentException("the emitter's region, the " + region
                    + ", has no place for its ball inside the walls; move the region, or widen the bounds");
        }
        return Emitter.of(state.emitters.add(ball.def, places, rate, limit, time()));
    }

    /** The emitters, spent ones too, in the order in which they were made. The list does not change. */
    public List<Emitter> emitters() {
        return state.emitters.all.stream().map(Emitter::of).toList();
    }

    /** Removes a ball of this world, unless it has gone already. */
    public void remove(Ball ball) {
        if (ball.columns != columns) throw new IllegalArgumentException(ball + " belongs to another world");
        state.guard.check();
        if (ball.takesChanges()) state.population.remove(ball.slot());
    }

    /** Removes a shape of this world, unless it has gone already. */
    public void remove(Shape shape) {
        if (shape.owner != state) throw new IllegalArgumentException(shape + " belongs to another world");
        state.guard.check();
        if (shape.isAlive()) state.shapes.remove(shape.body);
    }

    /** Removes every ball, shape and link that has this name, if any has, and stops the emitters of such balls. */
    public void removeNamed(String name) {
        for (Link link : links(name)) remove(link);
        for (Ball ball : balls(name)) remove(ball);
        for (Body body : List.copyOf(state.shapes.named(name))) state.shapes.remove(body);
        for (EmitterState emitter : state.emitters.named(name)) emitter.stopped = true;
    }

    /**
     * Advances the world by this much time. Once steps are steady, they allocate nothing. If a step throws, the world
     * is as {@link StepException} says.
     *
     * @throws StepException if the step cannot be done, as when it would need an absurd number of impacts
     * @throws IllegalStateException if the world is closed, or is in a step already
     */
    public void step(double dt) {
        try {
            long before = engine.flight.collisions;
            state.stepper.step(this, Checks.positive("dt", dt));
            if (simd) VectorWarmUp.count(engine.balls.count(), engine.flight.collisions - before);
        } catch (StepFailure failure) {
            String packing = engine.step.grows && bounds().isPresent()
                    ? "; growth ends at a packing of " + NumberText.rounded(Packing.of(this), 5)
                    : "";
            throw new StepException(failure.getMessage() + packing, failure.jam);
        }
    }

    /** Code that runs before each step. It may add, remove and push, but not step, take a snapshot or restore. */
    @FunctionalInterface
    public interface Hook {
        /** Called on the thread that steps, with the length of the coming step. */
        void beforeStep(World world, double dt);
    }

    /** Adds a hook, which runs after those added before it. Returns the same hook, for {@link #removeHook}. */
    public Hook onStep(Hook hook) {
        state.stepper.add(Objects.requireNonNull(hook, "hook"));
        return hook;
    }

    /** Removes a hook, and says whether it was there. A hook may remove itself. */
    public boolean removeHook(Hook hook) {
        state.guard.check();
        return state.stepper.hooks.remove(hook);
    }

    /** Adds a force on every ball and free shape. Returns the same field, for {@link #removeField}. */
    public ForceField addField(ForceField field) {
        state.guard.check();
        state.stepper.addField(Objects.requireNonNull(field, "field"));
        return field;
    }

    /** Removes a field, and says whether it was there. */
    public boolean removeField(ForceField field) {
        state.guard.check();
        return engine.fields.all.remove(field);
    }

    /**
     * Runs an action once, at exactly this {@link #time()}. If that has passed, it runs as the next step begins or,
     * during a step, before the world moves on. So an action that schedules itself must name a later time, or the step
     * throws {@link IllegalStateException}.
     */
    public void schedule(double time, Consumer<World> action) {
        state.stepper.schedule.add(Checks.finite("time", time), Objects.requireNonNull(action, "action"));
    }

    /** Whether steps keep their {@link #impacts()}. Until told they do not, and pay nothing. */
    public void recordImpacts(boolean wanted) {
        engine.step.impacts.wanted = wanted;
    }

    /** A live view of the last step's impacts, if they are {@linkplain #recordImpacts recorded}. */
    public Impacts impacts() {
        return impacts;
    }

    /** A live view of the lasting contacts as the last step left them. It costs nothing until it is read. */
    public Contacts contacts() {
        return contacts;
    }

    /** Whether steps keep {@link #contactsBegan()} and {@link #contactsEnded()}, which otherwise throw when read. */
    public void recordContactChanges(boolean wanted) {
        state.contacts.record(wanted);
    }

    /** A live view with one point for each two things that touch, and did not before the last step. */
    public Contacts contactsBegan() {
        return contactsBegan;
    }

    /** The same for those that have parted, or of which one was removed, as they last were. */
    public Contacts contactsEnded() {
        return contactsEnded;
    }

    /** A live view of what entered a sensor in the last step. */
    public SensorEntries sensorEntries() {
        return sensorEntries;
    }

    /** A copy of the whole state, to {@link #restore} later. It is taken between steps. */
    public Snapshot snapshot() {
        return state.guard.alone(() -> new Snapshot(new SavedWorld(state)));
    }

    /** Goes back, or forward, to a snapshot of this world. Handles on what was in it then are valid again. */
    public void restore(Snapshot snapshot) {
        state.guard.enter();
        try {
            snapshot.saved.restore(state);
        } finally {
            state.guard.exit();
        }
    }

    /** The sum of all steps. */
    public double time() {
        return state.stepper.time();
    }

    /** How many steps have been taken. */
    public long steps() {
        return state.stepper.steps();
    }

    /** The most threads that a step uses. Small worlds use fewer. */
    public int threads() {
        return engine.step.workers.count();
    }

    /**
     * Whether vector instructions are used once a run is long enough to gain by them. They need {@code java
     * --add-modules=jdk.incubator.vector}.
     */
    public boolean simd() {
        return simd;
    }

    /** The name of the strategy that was asked for. */
    public String broadphase() {
        return engine.tiling.strategy().name();
    }

    /** The same, except that for {@code auto} it is what that chose for the largest tile of the last step. */
    public String broadphaseInUse() {
        return engine.flight.strategyInUse();
    }

    /** Switches to another of {@link #broadphases()}. Only the speed changes. */
    public void setBroadphase(String name) {
        state.guard.check();
        if (!name.equals(broadphase())) engine.flight.use(Strategies.named(name, simd));
    }

    /** Draws the strategy's cells or nodes for the balls as they are now, in world coordinates. */
    public void outlineBroadphase(Broadphase.Outline out) {
        state.guard.alone(() -> engine.pairs.outline(out));
    }

    /** What the steps so far have cost. */
    public StepProfile profile() {
        return new StepProfile(engine);
    }

    /** Ends the world's threads. It can still be read, but not stepped. */
    @Override
    public void close() {
        state.stepper.close();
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
        private double drag;
        private double tableFriction;
        private @Nullable Thermostat thermostat;
        private @Nullable Attraction attraction;
        private CollisionMode collisionMode = CollisionMode.BOUNCE;
        private boolean recordImpacts;
        private boolean sleep = true;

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

        /** The acceleration of every ball and free shape. */
        public Builder gravity(double x, double y) {
            gravity = new Vec2(Checks.finite("gravity", x), Checks.finite("gravity", y));
            return this;
        }

        /** See {@link World#drag()}; 0 unless told. */
        public Builder drag(double rate) {
            drag = Checks.notNegative("drag", rate);
            return this;
        }

        /** See {@link World#tableFriction()}; 0 unless told. */
        public Builder tableFriction(double deceleration) {
            tableFriction = Checks.notNegative("table friction", deceleration);
            return this;
        }

        /** See {@link World#thermostat()}; none unless told. */
        public Builder thermostat(Thermostat law) {
            thermostat = Objects.requireNonNull(law, "thermostat");
            return this;
        }

        /** See {@link World#attraction()}; none unless told. With periodic edges, {@link #build} refuses it. */
        public Builder attraction(Attraction law) {
            attraction = Objects.requireNonNull(law, "attraction");
            return this;
        }

        /** See {@link World#collisionMode()}; balls bounce unless told. */
        public Builder collisions(CollisionMode mode) {
            collisionMode = Objects.requireNonNull(mode, "mode");
            return this;
        }

        /** See {@link World#recordImpacts}. */
        public Builder recordImpacts(boolean wanted) {
            recordImpacts = wanted;
            return this;
        }

        /** Whether what has come to rest falls asleep, and then costs nothing. By default it does. */
        public Builder sleep(boolean allowed) {
            sleep = allowed;
            return this;
        }

        /** For the random numbers of fills, emitters and heated walls; 1 unless told. */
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

        /**
         * About how many balls and free shapes a thread takes at a time; automatic unless told. A world no larger is
         * one tile.
         */
        public Builder tileSize(int balls) {
            if (balls < 1) throw new IllegalArgumentException("tile size must be at least 1, but is " + balls);
            tileSize = balls;
            return this;
        }

        /** A new world with no balls. */
        public World build() {
            return new World(this);
        }

        private boolean usesVectors() {
            return simd && VectorSupport.isAvailable();
        }

        private Engine newEngine() {
            Space space = Bounds.edgesOf(bounds).space();
            Broadphase chosen = strategy != null ? strategy : Strategies.named(strategyName, usesVectors());
            return new Engine(new StepContext(space, threads, usesVectors(), seed), usesVectors(), chosen, tileSize);
        }
    }
}
