package dev.carom.bench.peers;

import dev.carom.World;
import java.util.List;
import java.util.function.Function;

/** An engine that is a Java library. */
record InThisJvm(String name, int threads, Function<Heat, Simulation> start) implements Contender {
    interface Simulation extends AutoCloseable {
        void step(double dt);

        List<Disc> discs();

        @Override
        default void close() {}
    }

    private record CaromWorld(World world) implements Simulation {
        @Override
        public void step(double dt) {
            world.step(dt);
        }

        @Override
        public List<Disc> discs() {
            return Disc.allOf(world.columns());
        }

        @Override
        public void close() {
            world.close();
        }
    }

    static Contender carom(int threads) {
        return new InThisJvm("Carom", threads, heat -> {
            World world = heat.scene().newWorld(builder -> builder.threads(threads));
            // A snapshot goes back only into its own world, and the same steps give the same bits.
            while (world.steps() < heat.start().steps()) world.step(heat.scene().dt());
            return new CaromWorld(world);
        });
    }

    static Contender jbox2d() {
        return new InThisJvm(
                "JBox2D",
                1,
                heat -> heat.isElastic() ? JBox2dWorld.elastic(heat.start()) : JBox2dWorld.resting(heat.start()));
    }

    static Contender dyn4j() {
        return new InThisJvm("dyn4j", 1, Dyn4jWorld::new);
    }

    @Override
    public Lap run(Heat heat) {
        try (Simulation simulation = start.apply(heat)) {
            double dt = heat.scene().dt();
            for (int step = 0; step < heat.steps(); step++) simulation.step(dt);
            long began = System.nanoTime();
            for (int step = 0; step < heat.steps(); step++) simulation.step(dt);
            double nanos = (double) (System.nanoTime() - began);
            return new Lap(nanos, simulation.discs());
        }
    }
}
