package dev.carom.bench.peers;

import dev.carom.World;
import java.util.List;
import java.util.function.Function;

/** An engine that is a Java library. */
record LibraryRunner(String name, int threads, Function<Workload, Simulation> start) implements EngineRunner {
    interface Simulation extends AutoCloseable {
        void step(double dt);

        List<BallState> balls();

        @Override
        default void close() {}
    }

    private record CaromWorld(World world) implements Simulation {
        @Override
        public void step(double dt) {
            world.step(dt);
        }

        @Override
        public List<BallState> balls() {
            return BallState.allOf(world.columns());
        }

        @Override
        public void close() {
            world.close();
        }
    }

    static EngineRunner carom(int threads) {
        return new LibraryRunner("Carom", threads, workload -> {
            World world = workload.worlds().apply(threads);
            // A snapshot restores only its own world, so the steps are taken again; they give the same bits.
            while (world.steps() < workload.start().steps()) world.step(workload.dt());
            return new CaromWorld(world);
        });
    }

    static EngineRunner jbox2d() {
        return new LibraryRunner("JBox2D", 1, workload -> new JBox2dWorld(workload.start()));
    }

    static EngineRunner dyn4j() {
        return new LibraryRunner("dyn4j", 1, Dyn4jWorld::new);
    }

    @Override
    public Timing run(Workload workload) {
        try (Simulation simulation = start.apply(workload)) {
            double dt = workload.dt();
            for (int step = 0; step < workload.steps(); step++) simulation.step(dt);
            long startNanos = System.nanoTime();
            for (int step = 0; step < workload.steps(); step++) simulation.step(dt);
            double nanos = (double) (System.nanoTime() - startNanos);
            return new Timing(nanos, simulation.balls());
        }
    }
}
