package dev.carom.bench;

import dev.carom.Snapshot;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A benchmark of {@code pile}. A pile changes as it runs, so each operation starts from the same snapshot. */
public abstract class PileBenchmark extends WorldBenchmark {
    @Param({"10000", "100000"})
    public int balls;

    @Param({"1", Worlds.ALL_CORES})
    public String threads;

    private Snapshot start;

    /** How many steps come before the snapshot. With none it is the built-in scene, and otherwise it is kept awake. */
    abstract int untimedSteps();

    @Setup
    public void setUp() {
        open(Worlds.pile(balls), builder -> builder.threads(Worlds.threads(threads)));
        world.setSleep(untimedSteps() == 0);
        advance(untimedSteps());
        start = world.snapshot();
    }

    @Setup(Level.Invocation)
    public void rewind() {
        world.restore(start);
    }
}
