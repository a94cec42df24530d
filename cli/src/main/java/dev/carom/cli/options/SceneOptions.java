package dev.carom.cli.options;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that builds worlds. */
public final class SceneOptions {
    enum Switch {
        ON,
        OFF
    }

    @Option(names = "--dt", paramLabel = "T", description = "The length of a step, such as 0.01 or 1/60.")
    @Nullable
    Double dt;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the scene's random choices.")
    @Nullable
    BigInteger seed;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
    @Nullable
    Integer threads;

    @Option(names = "--simd", paramLabel = "on|off", description = "Vector instructions. Default: on.")
    Switch simd = Switch.ON;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a key of the scene, such as%nbounds.edges=periodic or fill.0.radius=0.2.%n"
                    + "May be repeated.")
    List<String> overrides = new ArrayList<>();

    public WorldConfig config(String scene, @Nullable Integer balls, String broadphase) {
        List<String> all = new ArrayList<>(overrides);
        if (dt != null) all.add("dt=" + dt);
        if (seed != null) all.add("seed=" + seed);
        return new WorldConfig(scene, all, balls, threads, simd == Switch.ON, broadphase);
    }
}
