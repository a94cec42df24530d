package dev.carom.cli.compare;

import dev.carom.World;

/** Whether a strategy searches the engine's tiles or the whole world. */
enum TilingMode {
    /** As the engine runs it: on small tiles, in parallel. */
    TILED("in tiles"),
    /** On the whole world at once, in one thread. */
    ALONE("alone on the whole world, in one thread");

    final String caption;

    TilingMode(String caption) {
        this.caption = caption;
    }

    void applyTo(World.Builder builder) {
        if (this == ALONE) builder.threads(1).tileSize(Integer.MAX_VALUE);
    }
}
