package dev.carom.internal.flight;

import dev.carom.broadphase.PairBuffer;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import dev.carom.internal.tiles.TileIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Works out the impacts among a tile's plain balls in batches, as if there were nothing else to hit. Each round books
 * every impact that is the earliest for both of its balls, and tests the new legs against all of their neighbours'.
 *
 * <p>A new leg can show that a booking was too hasty. That one is then cancelled, with all that followed from it. What
 * needs more care than this, such as a tie, is released to the queue.
 */
final class BookingRounds implements PairBuffer {
    /** Longer chains of impacts are left to the queue, which knows what to do if they never end. */
    private static final int MOST_ROUNDS = 32;

    /** A ball that goes so many times as far as the fastest was set to would widen everyone's searches. */
    private static final double MOST_TRAVELS = 3;

    private static final int BATCH = 512;

    private final Space space;
    private final BallPaths paths;
    private final PathDiscs discs;
    private final Bookings bookings;
    private final Legs legs;
    private final LegSearch search;
    private final LegImpacts predicted = new LegImpacts();

    /** Pairs of entries that the broadphase has proposed. */
    private final int[] proposed = new int[BATCH];

    private int waiting;

    /** The legs that have yet to search, as {@link LegSearch#search} takes them. */
    private final IntArrayList askers = new IntArrayList(1024);

    private double horizon;
    private double furthest;

    long pairsTested;
    long pairsFound;

    BookingRounds(Space space, BallPaths paths, PathDiscs discs, TileIndex tileIndex, Bookings bookings) {
        this.space = space;
        this.paths = paths;
        this.discs = discs;
        this.bookings = bookings;
        legs = bookings.legs;
        search = new LegSearch(space, discs, tileIndex, legs);
    }

    /** Starts a step, and says whether it can be booked: nearly all balls must be plain, and go only a short way. */
    boolean begin(double dt) {
        horizon = dt;
        furthest = Math.min(MOST_TRAVELS * discs.travel, discs.furthestInFloats());
        double reach = discs.maxReach() + furthest;
        if (discs.travel > furthest || !hasOneImage(space.x, reach) || !hasOneImage(space.y, reach)) return false;
        if (!paths.findSpecial(askers)) return false;
        legs.reset();
        for (int i = 0; i < askers.size(); i++) bookings.release(askers.getInt(i));
        predicted.count = 0;
        askers.clear();
        waiting = 0;
        return true;
    }

    /** Whether two balls that reach this far can meet by their nearest images only. */
    private static boolean hasOneImage(Axis axis, double reach) {
        return !axis.isPeriodic() || axis.period() > 16 * reach;
    }

    @Override
    public void add(int a, int b) {
        paths.check(a);
        paths.check(b);
        proposed[waiting++] = a;
        proposed[waiting++] = b;
        if (waiting == BATCH) flush();
    }

    @Override
    public void tested(long pairs) {
        pairsTested += pairs;
    }

    /** Times the proposed pairs. */
    void flush() {
        legs.open(proposed, waiting);
        for (int i = 0; i < waiting; i += 2) {
            int a = proposed[i];
            int b = proposed[i + 1];
            if (a == Legs.RELEASED || b == Legs.RELEASED) continue;
            double time = legs.timeOfImpact(a, b);
            if (time <= horizon) predicted.add(a, b, time);
        }
        waiting = 0;
    }

    void book() {
        pairsFound += predicted.count;
        for (int round = 0; round < MOST_ROUNDS && predicted.count > 0; round++) {
            bookEarliest();
            while (!askers.isEmpty()) predictForAskers();
            dropEnded();
        }
        for (int i = 0; i < predicted.count; i++) release(predicted.first(i), predicted.second(i));
    }

    private void bookEarliest() {
        legs.reserve(2 * predicted.count);
        predicted.findEarliest(legs.capacity());
        int left = 0;
        for (int i = 0; i < predicted.count; i++) {
            if (predicted.isEarliest(i) && areLast(i)) {
                askers.add(legs.count);
                askers.add(legs.count + 1);
                bookings.add(predicted.first(i), predicted.second(i), predicted.time(i));
            } else {
                predicted.move(i, left++);
            }
        }
        predicted.count = left;
    }

    private boolean areLast(int impact) {
        return legs.isLast(predicted.first(impact)) && legs.isLast(predicted.second(impact));
    }

    private void predictForAskers() {
        int[] asking = askers.elements();
        for (int i = 0; i < askers.size(); i++) {
            double travel = space.ownSpeed(legs.vx(asking[i]), legs.vy(asking[i])) * horizon;
            if (travel <= discs.travel) continue;
            if (travel <= furthest) discs.travel = travel;
            else bookings.release(legs.entry(asking[i]));
        }
        int count = 0;
        for (int i = 0; i < askers.size(); i += 2) {
            if (!legs.isLast(asking[i])) continue;
            asking[count++] = asking[i];
            asking[count++] = asking[i + 1];
        }
        search.search(asking, count, horizon);
        askers.clear();
        for (int i = 0; i < search.count; i++) predict(search.askers[i], search.others[i]);
    }

    private void predict(int leg, int other) {
        double time = legs.timeOfImpact(leg, other);
        if (time > horizon || time > legs.end(other) || !legs.isLast(leg)) return;
        if (other == legs.previous(legs.twin(leg))) return;
        if (legs.isLast(other)) predicted.add(leg, other, time);
        else if (time < legs.end(other)) reopen(other);
        else release(leg, other);
    }

    /** Cancels the impact that ended a leg, and all that followed from it. */
    private void reopen(int leg) {
        while (!legs.isLast(leg)) {
            int last = legs.last(legs.entry(leg));
            int twin = legs.twin(last);
            if (!legs.isLast(twin)) reopen(twin);
            askAlone(legs.takeBack(last));
            askAlone(legs.takeBack(twin));
        }
    }

    private void askAlone(int leg) {
        askers.add(leg);
        askers.add(leg);
    }

    /** Drops the predictions of legs that have ended. One at the very end is a tie, unless it repeats the booking. */
    private void dropEnded() {
        int left = 0;
        for (int i = 0; i < predicted.count; i++) {
            int a = predicted.first(i);
            int b = predicted.second(i);
            if (areLast(i)) predicted.move(i, left++);
            else if (Math.min(legs.end(a), legs.end(b)) == predicted.time(i) && !haveMet(a, b)) release(a, b);
        }
        predicted.count = left;
    }

    private boolean haveMet(int leg, int other) {
        int next = legs.last(legs.entry(leg));
        return legs.previous(next) == leg && legs.previous(legs.twin(next)) == other;
    }

    private void release(int leg, int other) {
        bookings.release(legs.entry(leg));
        bookings.release(legs.entry(other));
    }
}
