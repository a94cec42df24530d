package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Puts discs in the order of their cells, by a counting sort. A position in that order is a <em>place</em>. */
final class GridCells {
    final GridLayout layout = new GridLayout();

    /** As {@link GridKernel#computeCells} leaves them. */
    int[] codes = {};

    /** Where each cell's discs start, and after the last cell, where they end. */
    private int[] starts = {};

    /** Each disc's rank in its cell. */
    private int[] ranks = {};

    /** The discs that are entered in the strip above as well. */
    private int[] straddlers = {};

    private int straddlerCount;

    /** For each of those, its rank in its cell there. */
    private int[] upperRanks = {};

    void reserve(int discs) {
        codes = Scratch.fit(codes, discs + GridKernel.PADDING);
        ranks = Scratch.fit(ranks, discs);
        straddlers = Scratch.fit(straddlers, discs + GridKernel.PADDING);
        upperRanks = Scratch.fit(upperRanks, discs);
        starts = Scratch.fit(starts, Math.max(layout.cells(), GridLayout.MAX_CELLS_PER_DISC * discs) + 1);
    }

    /** Finds where each cell starts, and returns the number of places. */
    int count(int discs, GridKernel kernel) {
        int[] sizes = starts;
        Arrays.fill(sizes, 0, layout.cells() + 1, 0);
        for (int i = 0; i < discs; i++) ranks[i] = sizes[codes[i] >> 1]++;
        int listed = kernel.list(codes, 1, discs, straddlers);
        straddlerCount = listed;
        for (int i = 0; i < listed; i++) upperRanks[i] = sizes[(codes[straddlers[i]] >> 1) + layout.columns]++;
        for (int cell = 0, start = 0, last = layout.cells(); cell <= last; cell++) {
            int size = sizes[cell];
            starts[cell] = start;
            start += size;
        }
        return discs + listed;
    }

    /** Writes the disc that is at each place. */
    void sort(int discs, float[] order) {
        for (int i = 0; i < discs; i++) order[starts[codes[i] >> 1] + ranks[i]] = GridKernel.tag(i);
        for (int i = 0; i < straddlerCount; i++)
            order[starts[(codes[straddlers[i]] >> 1) + layout.columns] + upperRanks[i]] =
                    -GridKernel.tag(straddlers[i]);
    }

    int place(int disc) {
        return starts[codes[disc] >> 1] + ranks[disc];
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
