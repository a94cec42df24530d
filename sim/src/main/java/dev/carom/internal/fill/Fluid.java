package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;

/** Places balls at random: a class of size at a time, largest first, so that the small fill the gaps of the large. */
public final class Fluid {
    /** Equal discs begin to freeze here, so a crystal is as true a start as any, and a far quicker one. */
    private static final double FREEZING = 0.71;

    /** Random throws alone get this far only at great cost; they never pass 0.547. */
    private static final double THROWING_LIMIT = 0.47;

    private static final int BALLS_IN_SORTED_CELL = 4;

    private Fluid() {}

    /** Sets the balls' centres, and tells whether all found room. */
    public static boolean place(Room room, Discs discs, SplitMix64 dice) {
        boolean frozen = discs.area(discs.count()) > FREEZING * room.freeArea();
        if (frozen && Crystal.shaken(room, discs, dice)) return true;
        if (scatter(room, discs, dice)) return true;
        if (frozen) return false;
        // In a channel a few balls wide, a lattice may fit where disorder jams.
        discs.shuffle(dice);
        return Crystal.shaken(room, discs, dice);
    }

    private static boolean scatter(Room room, Discs discs, SplitMix64 dice) {
        Grid grid = new Grid(room.zone, room.area, discs);
        int classes = grid.sizeClass(discs.smallest()) + 1;
        int start = 0;
        for (int end : discs.sort(0, discs.count(), classes, ball -> grid.sizeClass(discs.radius[ball]))) {
            if (end > start && !scatterClass(room, grid, start, end, dice)) return false;
            start = end;
        }
        return true;
    }

    private static boolean scatterClass(Room room, Grid grid, int start, int end, SplitMix64 dice) {
        double taken = grid.discs.area(start);
        boolean dense = grid.discs.area(end) - taken > THROWING_LIMIT * (room.freeArea() - taken);
        Scatter.Outcome outcome = new Scatter(room, grid, dice)
                .place(end - start, index -> start + index, dense ? Scatter.HASTY : Scatter.PATIENT);
        if (outcome != Scatter.Outcome.OVERLAPPING) return outcome == Scatter.Outcome.CLEAR;
        sortByPlace(room.zone, grid.discs, start, end);
        return new Relaxation(room, grid, end, dice).run();
    }

    /** Brings neighbours close together in memory, for the many sweeps to come. */
    private static void sortByPlace(Zone zone, Discs discs, int start, int end) {
        double size = Cells.spacing(zone, zone.boxArea(), 1 + (end - start) / BALLS_IN_SORTED_CELL);
        Cells columns = new Cells(zone.x(), size);
        Cells rows = new Cells(zone.y(), size);
        discs.sort(
                start,
                end,
                columns.count * rows.count,
                ball -> rows.of(discs.y[ball]) * columns.count + columns.of(discs.x[ball]));
    }
}
