package dev.carom.viewer;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** What a snapshot's colours stand for. */
final class ColorScale {
    /** The quantity at the start of the colour map. */
    double low;
    /** The quantity at its end. */
    double high;
    /** When colouring by layer: the lowest few that have balls, in order. */
    final IntArrayList layers = new IntArrayList();
}
