package dev.carom.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that builds one world from a scene. */
public final class WorldOptions {
    @Option(
            names = "--balls",
            paramLabel = "N",
            description = "Scales the scene to N balls, as crowded as before: 1000000, 1e6, 1M or 100k.")
    @Nullable
    Integer balls;

    @Option(
            names = "--broadphase",
            paramLabel = "NAME",
            description = "auto (the default), grid, hash-grid, multi-grid, sweep, tree, brute, or your own.")
    String broadphase = "auto";

    @Mixin
    SceneOptions scene = new SceneOptions();

    public WorldConfig config(String sceneName) {
        return scene.config(sceneName, balls, broadphase);
    }
}
