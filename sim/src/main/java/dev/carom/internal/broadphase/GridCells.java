package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Puts discs in the order of their cells, by a counting sort. A position in that order is a <em>place</em>. */
final class GridCells {
    final GridLayout layout = new GridLayout();

    /** Each disc's, from {@link GridKernel#computeCells}; and then each straddler's in its upper strip. */
    int[] codes = {};

    /** Where each cell's discs start, and after the last cell, where they end. */
    private int[] starts = {};

    /** Where the entry of each code goes in the order. */
    private int[] places = {};

    /** The discs that are entered in the strip above as well. */
    private int[] straddlers = {};

    private int straddlerCount;

    void reserve(int discs) {
        codes = Scratch.fit(codes, discs + GridKernel.PADDING);
        straddlers = Scratch.fit(straddlers, discs + GridKernel.PADDING);
        starts = Scratch.fit(starts, Math.max(layout.cells(), GridLayout.MAX_CELLS_PER_DISC * discs) + 1);
    }

    /** Finds where each cell starts and the rank of each disc in its cell. */
    void count(int discs, GridKernel kernel) {
        straddlerCount = kernel.list(codes, 1, discs, straddlers);
        int entries = discs + straddlerCount;
        places = Scratch.fit(places, entries);
        if (codes.length < places.length) codes = Arrays.copyOf(codes, places.length);
        for (int i = 0; i < straddlerCount; i++) codes[discs + i] = codes[straddlers[i]] + 2 * layout.columns;
        int[] sizes = starts;
        Arrays.fill(sizes, 0, layout.cells() + 1, 0);
        for (int i = 0; i < entries; i++) places[i] = sizes[codes[i] >> 1]++;
        for (int cell = 0, start = 0, last = layout.cells(); cell <= last; cell++) {
            int size = sizes[cell];
            starts[cell] = start;
            start += size;
        }
    }

    /** Makes a place of each rank. */
    void findPlaces() {
        for (int i = 0, entries = size(); i < entries; i++) places[i] += starts[codes[i] >> 1];
    }

    /** How many places there are, once they are counted. */
    int size() {
        return starts[layout.cells()];
    }

    /** Writes the disc that is at each place. */
    void sort(int discs, float[] order) {
        for (int i = 0; i < discs; i++) order[places[i]] = GridKernel.tag(i);
        for (int i = 0; i < straddlerCount; i++) order[places[discs + i]] = -GridKernel.tag(straddlers[i]);
    }

    int place(int disc) {
        return places[disc];
    }

    /** The same, unless it is entered in two strips. */
    int otherPlace(int disc, GridKernel kernel) {
        if ((codes[disc] & 1) == 0) return place(disc);
        int place = starts[(codes[disc] >> 1) + layout.columns + 1] - 1;
        while (kernel.disc(place) != disc) place--;
        return place;
    }

    /** A cell's first place. The column after a row's last is the next row's first. */
    int start(int row, int column) {
        return starts[row * layout.columns + column];
    }
}
