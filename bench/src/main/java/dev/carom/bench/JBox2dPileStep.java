package dev.carom.bench;

import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** JBox2D on the same pile as {@link PileStep}. Carom lands it, since JBox2D would take minutes. */
public class JBox2dPileStep extends JBox2dBenchmark {
    @Param({"10000", "100000"})
    public int balls;

    @Setup
    public void setUp() {
        Scene scene = Worlds.pile(balls);
        copy(Worlds.landed(scene, Worlds.ALL_CORES), scene.dt());
    }
}
