package dev.carom.viewer.internal.frame;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** What a snapshot's colours stand for. */
public final class ColorScale {
    /** The quantity at the start of the colour map. */
    public double low;
    /** The quantity at its end. */
    public double high;
    /** When colouring by layer: the lowest few that have balls, in order. */
    public final IntArrayList layers = new IntArrayList();
}
