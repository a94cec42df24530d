package dev.carom.bench;

import dev.carom.scenes.Scene;

/** What the benchmarks' parameters mean. */
final class Worlds {
    static final String ALL_CORES = "all";

    private Worlds() {}

    static Scene gas(int balls, String packing) {
        return Scene.load("gas").with("bounds.packing", packing).withBalls(balls);
    }

    static int threads(String parameter) {
        return parameter.equals(ALL_CORES) ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(parameter);
    }

    static boolean simd(String parameter) {
        return switch (parameter) {
            case "on" -> true;
            case "off" -> false;
            default -> throw new IllegalArgumentException("simd must be on or off, but is " + parameter);
        };
    }
}
