package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;

/** Places balls by random sequential addition, and relaxes what overlaps. Sizes go in classes, largest first. */
final class RandomPacking {
    /** Equal discs begin to freeze here, so a crystal is as true a start as any, and a far quicker one. */
    private static final double FREEZING_FRACTION = 0.71;

    /** Addition alone gets to this packing only at great cost, and never passes 0.547. */
    private static final double ADDITION_LIMIT = 0.47;

    private static final int BALLS_PER_SORTED_CELL = 4;

    private RandomPacking() {}

    /** Sets the balls' centres, and tells whether all found room. */
    static boolean place(FreeSpace space, Discs discs, SplitMix64 random) {
        LatticePacking lattice = new LatticePacking(space, discs, Discs.CLEARANCE, random);
        boolean frozen = discs.area(discs.count()) > FREEZING_FRACTION * space.freeArea;
        if (frozen && lattice.placeJittered()) return true;
        if (addAll(space, discs, random)) return true;
        if (frozen) return false;
        // In a channel a few balls wide, a lattice may fit where disorder jams.
        discs.shuffle(random);
        return lattice.placeJittered();
    }

    private static boolean addAll(FreeSpace space, Discs discs, SplitMix64 random) {
        PlacementGrid grid = new PlacementGrid(space.zone, space.area, discs);

        int start = 0;
        for (int end : discs.sort(0, discs.count(), grid.sizeClasses(), ball -> grid.sizeClass(discs.radius[ball]))) {
            if (end > start && !addSizeClass(space, grid, start, end, random)) return false;
            start = end;
        }
        return true;
    }

    private static boolean addSizeClass(FreeSpace space, PlacementGrid grid, int start, int end, SplitMix64 random) {
        double taken = grid.discs.area(start);
        boolean dense = grid.discs.area(end) - taken > ADDITION_LIMIT * (space.freeArea - taken);
        int trials = dense ? RandomSequentialAddition.FEW_TRIALS : RandomSequentialAddition.MANY_TRIALS;
        RandomSequentialAddition addition = new RandomSequentialAddition(space, grid, random);
        if (!addition.place(end - start, index -> start + index, trials)) return false;
        if (!addition.leftOverlaps) return true;
        sortByCell(space.zone, grid.discs, start, end);
        return new Relaxation(space, grid, end, random).run();
    }

    /** Brings neighbours close together in memory, for the many sweeps to come. */
    private static void sortByCell(Zone zone, Discs discs, int start, int end) {
        double size = GridAxis.spacing(zone, zone.boxArea(), 1 + (end - start) / BALLS_PER_SORTED_CELL);
        GridAxis columns = new GridAxis(zone.x(), size);
        GridAxis rows = new GridAxis(zone.y(), size);
        discs.sort(
                start,
                end,
                columns.count * rows.count,
                ball -> rows.of(discs.y[ball]) * columns.count + columns.of(discs.x[ball]));
    }
}
