package dev.carom.scenes.internal.particles;

import dev.carom.Edge;

/** The edges of a file's box. */
public final class EdgeNames {
    private EdgeNames() {}

    /** As in a scene file. */
    public static String word(Edge edge) {
        return switch (edge) {
            case WALL -> "walls";
            case PERIODIC -> "periodic";
            case OPEN -> "open";
            case REMOVE -> "remove";
        };
    }
}
