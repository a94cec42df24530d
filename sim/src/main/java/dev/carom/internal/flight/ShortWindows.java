package dev.carom.internal.flight;

/**
 * Says when to cut a step into windows though its balls do not travel far. In a hot, dense gas paths are soon cut
 * short, so most bookings are cancelled, and searches to the step's end are wasted.
 */
final class ShortWindows {
    /** Booking pays until this share of the strikes are on balls that were already struck in the step. */
    private static final double MOST_REPEATED = 0.47;

    /** For each ball of the tile. */
    private static final double COLLISIONS_PER_WINDOW = 0.2;

    /** With fewer collisions for each ball, a second window costs more than it saves. */
    private static final double FEWEST_COLLISIONS = 0.1;

    /** With more, windows end early by themselves, and short ones could outrun their part of the budget. */
    private static final double MOST_COLLISIONS = 4;

    private ShortWindows() {}

    /** How many windows suit a flight like the last. That may have been of another tile, which costs only time. */
    static int countAfter(TileResult last) {
        double collisions = last.collisions / (last.ballsGathered + 1.0);
        boolean chained = last.strikes - last.firstStrikes > MOST_REPEATED * last.strikes;
        if (!chained || collisions < FEWEST_COLLISIONS || collisions > MOST_COLLISIONS) return 1;
        return Math.max(2, (int) Math.round(collisions / COLLISIONS_PER_WINDOW));
    }
}
