package dev.carom.bench;

import dev.carom.World;
import dev.carom.broadphase.Broadphase;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.flight.ImpactBudget;
import dev.carom.internal.flight.TileFlight;
import dev.carom.internal.flight.TileResult;
import dev.carom.internal.space.Box;
import dev.carom.scenes.Scene;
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
    public void build() {
        boolean rests = OF_REST.contains(phase);
        Scene scene = rests ? Worlds.pile(balls) : Worlds.gas(balls, "0.3");
        world = scene.newWorld(builder -> builder.threads(1).simd(Worlds.simd(simd)));
        dt = scene.dt();
        // So that a gas, too, has forgotten how it was laid out.
        for (int step = Worlds.landingSteps(balls); step > 0; step--) world.step(dt);
        engine = Internals.engine(world);
        if (rests) sequence = rest().subList(0, OF_REST.indexOf(phase) + 2);
        else if (OF_FLIGHT.contains(phase)) sequence = flight().subList(0, OF_FLIGHT.indexOf(phase) + 1);
        else if (phase.equals("move")) sequence = move();
        else if (phase.equals("sort")) sequence = sort();
        else throw new IllegalArgumentException("there is no phase " + phase + "; \"carom bench -lp\" lists them");
    }

    /** A flight writes nothing to the world, so it can be flown again and again. */
    private List<Runnable> flight() {
        engine.step.begin(dt);
        engine.tiling.update(dt);
        TileFlight flight = new TileFlight(engine.step, engine.tiling, engine.forces.attraction.closePairs);
        Broadphase.Index index = engine.tiling.index(0);
        TileResult result = new TileResult(engine.step);
        Box all = new Box().setEverything();
        result.owned.setEverything();
        result.core.setEverything();
        return List.of(
                () -> flight.begin(all, ImpactBudget.BURST, result),
                () -> flight.build(index, dt),
                () -> flight.search(0, dt),
                () -> flight.resolve(Long.MAX_VALUE, result));
    }

    private List<Runnable> rest() {
        Runnable again = () -> {
            engine.step.undo.restore();
            engine.step.begin(dt);
        };
        engine.step.begin(dt);
        return List.of(again, engine.contacts::update, engine.solver::solve);
    }

    private List<Runnable> move() {
        return List.of(() -> move(-dt), () -> move(dt));
    }

    private void move(double duration) {
        engine.drift.begin(duration);
        engine.drift.moveRest();
    }

    private List<Runnable> sort() {

        return List.of(() -> world.step(dt), engine.order::sort);
    }

    @Setup(Level.Invocation)
    public void leadUp() {
        for (int i = 0; i < sequence.size() - 1; i++) sequence.get(i).run();
    }

    @Benchmark
    public void run(Work work, VectorCheck unused) {
        sequence.get(sequence.size() - 1).run();
        work.ballSteps += balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
