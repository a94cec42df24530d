package dev.carom.broadphase;

import it.unimi.dsi.fastutil.ints.IntList;

/**
 * A way to find which balls are near each other. It only proposes: the engine owns threads, periodic edges,
 * duplicates and exact times, so every strategy that keeps this contract gives the same result, bit for bit.
 *
 * <p>To offer your own by name, give it a public constructor with no arguments and list it in {@code
 * META-INF/services/dev.carom.broadphase.Broadphase}.
 */
public interface Broadphase {
    /** What users call it, as in {@code --broadphase grid}. */
    String name();

    /** A new, empty index. Any thread may call this; a world asks once for each of its threads. */
    Index newIndex();

    /** Finds neighbours among one set of paths after another. It is reused, by one thread at a time. */
    interface Index {
        /** Forgets the last paths and takes these, which stay unchanged until the next call. There is at least one. */
        void build(Paths paths);

        /** Adds at least every pair that touches at some moment of its paths. Order and repeats do not matter. */
        void pairs(PairBuffer out);

        /**
         * Adds at least every disc that touches the box at the start of its path. Repeats do not matter. The list may
         * hold others already: only add to it.
         */
        void near(float minX, float minY, float maxX, float maxY, IntList out);

        /** Draws the cells or nodes of the last build, for the viewer. By default there are none. */
        default void outline(Outline out) {}
    }

    /** Takes the rectangles that picture an index. */
    @FunctionalInterface
    interface Outline {
        /** One cell or node. */
        void box(double minX, double minY, double maxX, double maxY);
    }
}
