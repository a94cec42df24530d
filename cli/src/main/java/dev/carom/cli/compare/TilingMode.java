package dev.carom.cli.compare;

import dev.carom.World;

/** How much help a strategy gets from the engine. */
enum TilingMode {
    /** As the engine runs it: on small tiles, in parallel. */
    TILED("in tiles"),
    /** As the textbooks have it. */
    ALONE("alone on the whole world, in one thread");

    private final String caption;

    TilingMode(String caption) {
        this.caption = caption;
    }

    String caption() {
        return caption;
    }

    void applyTo(World.Builder builder) {
        if (this == ALONE) builder.threads(1).tileSize(Integer.MAX_VALUE);
    }
}
