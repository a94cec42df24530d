package dev.carom.bench;

import dev.carom.World;
import dev.carom.internal.Engine;
import dev.carom.internal.broadphase.Strategies;
import dev.carom.internal.flight.ImpactBudget;
import dev.carom.internal.flight.TileFlight;
import dev.carom.internal.flight.TileResult;
import dev.carom.internal.motion.Drift;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.SpatialOrder;
import dev.carom.internal.storage.VelocityUndo;
import dev.carom.scenes.Scene;
import java.lang.reflect.Field;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One phase of a step, on one thread and in one tile, with whatever must come before it done off the clock. The
 * phases {@code look} and {@code solve} are of the settled {@code pile}, and the rest of {@code gas}.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PhaseAlone extends StepBenchmark {
    private static final List<String> OF_FLIGHT = List.of("gather", "build", "search", "impacts");
    private static final List<String> OF_REST = List.of("look", "solve");

    @Param("10000")
    public int balls;

    @Param({"gather", "build", "search", "impacts", "move", "sort", "look", "solve"})
    public String phase;

    @Param("on")
    public String simd;

    private World world;
    private Engine engine;
    private double dt;

    /** The phase is the last of these. */
    private List<Runnable> sequence;

    @Setup
    public void build() throws ReflectiveOperationException {
        boolean rests = OF_REST.contains(phase);
        Scene scene = rests ? Worlds.pile(balls) : Worlds.gas(balls, "0.3");
        world = scene.newWorld(builder -> builder.threads(1).simd(Worlds.simd(simd)));
        dt = scene.dt();
        // So that a gas, too, has forgotten how it was laid out.
        for (int step = Worlds.landingSteps(balls); step > 0; step--) world.step(dt);
        Field field = World.class.getSuperclass().getDeclaredField("engine");
        field.setAccessible(true);
        engine = (Engine) field.get(world);
        if (rests) sequence = rest().subList(0, OF_REST.indexOf(phase) + 2);
        else if (OF_FLIGHT.contains(phase)) sequence = flight().subList(0, OF_FLIGHT.indexOf(phase) + 1);
        else if (phase.equals("move")) sequence = move();
        else if (phase.equals("sort")) sequence = sort();
        else throw new IllegalArgumentException("there is no phase " + phase + "; \"carom bench -lp\" lists them");
    }

    /** A flight writes nothing to the world, so it can be flown again and again. */
    private List<Runnable> flight() {
        StepContext stage = new StepContext(engine.balls, engine.blocks(), engine.space, engine.shapes, engine.impacts);
        stage.thresholds.begin(dt);
        stage.outliers.choose(dt, 0);
        TileFlight flight =
                new TileFlight(stage, Strategies.named("auto", world.simd()).newIndex());
        TileResult outcome = new TileResult();
        Box all = new Box();
        all.setEverything();
        outcome.owned.setEverything();
        outcome.core.setEverything();
        return List.of(
                () -> flight.begin(all, dt, ImpactBudget.BURST, outcome),
                () -> flight.build(dt),
                () -> flight.search(0, dt),
                () -> flight.resolve(Long.MAX_VALUE, outcome));
    }

    private List<Runnable> rest() {
        VelocityUndo undo = new VelocityUndo(engine.balls);
        undo.saveIf(true);
        return List.of(
                () -> {
                    undo.restore();
                    engine.ballsChanged();
                    engine.blocks();
                },
                () -> {
                    engine.contacts.look();
                    engine.contacts.settle();
                },
                engine.contacts::solve);
    }

    private List<Runnable> move() {
        Drift drift = new Drift(engine.balls, engine.blocks(), engine.space);
        return List.of(() -> drift.moveAll(-dt), () -> drift.moveAll(dt));
    }

    private List<Runnable> sort() {
        SpatialOrder order = new SpatialOrder(engine.balls, engine.blocks(), engine.workers);
        return List.of(() -> world.step(dt), order::sort);
    }

    @Setup(Level.Invocation)
    public void leadUp() {
        for (int i = 0; i < sequence.size() - 1; i++) sequence.get(i).run();
    }

    @Benchmark
    public void run(Work work) {
        sequence.get(sequence.size() - 1).run();
        work.ballSteps += balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
