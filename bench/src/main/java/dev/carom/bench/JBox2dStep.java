package dev.carom.bench;

import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** JBox2D on the same balls as {@link GasStep}. */
public class JBox2dStep extends JBox2dBenchmark {
    @Param({"100", "1000", "10000", "100000"})
    public int balls;

    @Param("0.3")
    public String packing;

    @Setup
    public void setUp() {
        Scene scene = Worlds.gas(balls, packing);
        copy(scene.newWorld(), scene.dt());
    }
}
