package dev.carom.internal.flight;

import dev.carom.internal.broadphase.BulkPairBuffer;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileIndex;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Works out the impacts among a tile's plain balls in batches, as if there were nothing else to hit. Each round books
 * every impact that is the earliest for both of its balls, and tests the new legs against all of their neighbours'.
 *
 * <p>A new leg can show that a booking was too hasty. That one is then cancelled, with all that followed from it. What
 * needs more care than this, such as a tie, is released to the queue.
 */
final class BookingRounds implements BulkPairBuffer {
    /** Longer chains of impacts are left to the queue, which knows what to do if they never end. */
    private static final int MOST_ROUNDS = 32;

    /** A leg this many times as fast as the window's fastest first leg is not booked: it would widen all searches. */
    private static final double MOST_TRAVELS = 3;

    /**
     * Chains grow with the square of a window's length. At this many chained bookings for each ball, the searches and
     * the cancellations that they waste cost as much as the window does.
     */
    private static final double BEST_CHAINED = 0.035;

    /** The same for the balls that searches look at, which are many where a few balls are far faster than the rest. */
    private static final double BEST_WORK = 3;

    /** The fixed cost of a window, in balls. It keeps a single chain from shortening a small tile's windows. */
    private static final int BALLS_A_WINDOW = 1024;

    private final Space space;
    private final BallPaths paths;
    private final PathDiscs discs;
    private final Bookings bookings;
    private final Legs legs;
    private final LegSearch search;
    private final ImpactBatch batch;

    /** The impacts that are predicted and not yet booked, each by the lower of the twins that it would begin. */
    private int[] predicted = {};

    private int count;

    /** The same for those that were booked in this round. */
    private int[] booked = {};

    /** The legs whose impacts have been cancelled, and that have yet to search. */
    private final IntArrayList reopened = new IntArrayList(256);

    private final IntArrayList special = new IntArrayList(256);

    /** How many bookings of this window came after its first round. */
    private int chained;

    private double furthest;
    private int mostUntested;

    long pairsTested;
    long pairsFound;

    BookingRounds(
            StepContext step,
            TileBalls tileBalls,
            BallPaths paths,
            PathDiscs discs,
            TileIndex tileIndex,
            Bookings bookings) {
        space = step.space;
        this.paths = paths;
        this.discs = discs;
        this.bookings = bookings;
        legs = bookings.legs;
        search = new LegSearch(step, discs, tileIndex, legs);
        batch = new ImpactBatch(step, tileBalls, discs, legs);
    }

    /** Starts a window, and says whether it can be booked: nearly all balls must be plain, and go only a short way. */
    boolean begin() {
        furthest = Math.min(MOST_TRAVELS * discs.travel, discs.furthestInFloats());
        double reach = discs.maxReach() + furthest;
        if (discs.travel > furthest || !hasOneImage(space.x, reach) || !hasOneImage(space.y, reach)) return false;
        if (!paths.findSpecial(special)) return false;
        legs.reset();
        batch.reset();
        search.reset();
        for (int i = 0; i < special.size(); i++) bookings.release(special.getInt(i));
        mostUntested = 2 * discs.count();
        count = 0;
        reopened.clear();
        return true;
    }

    /**
     * Whether two balls that reach this far can meet only by the images that were nearest when their paths began, which
     * may have been in an earlier window.
     */
    private boolean hasOneImage(Axis axis, double reach) {
        return !axis.isPeriodic() || axis.period() > 16 * reach + 4 * discs.earlierTravel();
    }

    @Override
    public void add(int a, int b) {
        paths.check(a);
        paths.check(b);
        // Each proposal takes two legs, and a user's broadphase may propose every pair.
        if (legs.count > mostUntested && search.mayTouch(Legs.first(a), Legs.first(b)) == 0) return;
        if (batch.propose(Legs.first(a), Legs.first(b))) flush();
    }

    @Override
    public void addAll(int[] firsts, int[] seconds, int many) {
        int done = 0;
        while (done < many && legs.count <= mostUntested) {
            done = batch.proposeFirstLegs(firsts, seconds, done, many);
            if (batch.isFull()) flush();
        }
        for (; done < many; done++) add(firsts[done], seconds[done]);
    }

    @Override
    public void tested(long pairs) {
        pairsTested += pairs;
    }

    /** Times the pairs that the broadphase has proposed. */
    void flush() {
        int pairs = timeBatch(false);
        int end = count;
        for (int pair = 0; pair < pairs; pair++) {
            int leg = batch.leg(pair);
            predicted[end] = leg;
            end += 1 - Branchless.signBit(discs.until - legs.start[leg]);
        }
        count = end;
    }

    private int timeBatch(boolean anyLater) {
        int pairs = batch.flush(anyLater);
        if (count + pairs > predicted.length) predicted = Arrays.copyOf(predicted, 2 * Scratch.above(count + pairs));
        return pairs;
    }

    void book() {
        pairsFound += count;
        chained = 0;
        for (int round = 0; round < MOST_ROUNDS && count > 0; round++) {
            int many = keepOrdinary(bookEarliest());
            if (round > 0) chained += many;
            search.searchTwins(booked, many);
            predictFinds();
            while (!reopened.isEmpty()) {
                search.searchAgain(reopened);
                predictFinds();
            }
            dropEnded();
        }
        for (int i = 0; i < count; i++) release(predicted[i]);
    }

    /** How long a window would have suited the bookings just made. */
    double bestWindow() {
        double balls = discs.count() + BALLS_A_WINDOW;
        return discs.duration * Math.sqrt(Math.min(BEST_CHAINED * balls / chained, BEST_WORK * balls / search.work));
    }

    /** How many balls their searches looked at. */
    long work() {
        return search.work;
    }

    /** Each leg is given its earliest impact, and keeps it if the other leg was given the same. Returns how many. */
    private int bookEarliest() {
        booked = Scratch.fit(booked, predicted.length);
        for (int i = 0; i < count; i++) {
            claim(predicted[i]);
            claim(Legs.twin(predicted[i]));
        }
        int many = 0;
        int left = 0;
        for (int i = 0; i < count; i++) {
            int leg = predicted[i];
            int twin = Legs.twin(leg);
            if (isClaimed(leg) && isClaimed(twin)) {
                booked[many++] = leg;
                continue;
            }
            if (isClaimed(leg)) legs.setNext(legs.previous[leg], Legs.NONE);
            if (isClaimed(twin)) legs.setNext(legs.previous[twin], Legs.NONE);
            predicted[left++] = leg;
        }
        count = left;
        bookings.add(booked, many);
        return many;
    }

    /** Links a leg into its ball's chain for now, unless an earlier one is there. */
    private void claim(int leg) {
        if (legs.start[leg] < legs.end(legs.previous[leg])) legs.setNext(legs.previous[leg], leg);
    }

    private boolean isClaimed(int leg) {
        return legs.next(legs.previous[leg]) == leg;
    }

    /** Releases the new bookings that need the queue, and returns how many are left. */
    private int keepOrdinary(int many) {
        boolean anyReleased = false;
        for (int i = 0; i < many; i++) {
            double travel = legs.speed[booked[i]] * discs.duration;
            if (travel <= discs.travel) continue;
            if (travel <= furthest) discs.travel = travel;
            else release(booked[i]);
            anyReleased |= legs.isVoid(booked[i]);
        }
        if (!anyReleased) return many;
        int left = 0;
        for (int i = 0; i < many; i++) {
            if (legs.isLast(booked[i])) booked[left++] = booked[i];
        }
        return left;
    }

    private void predictFinds() {
        for (int i = 0; i < search.count; i++) {
            if (!batch.propose(search.askers[i], search.others[i]) && i < search.count - 1) continue;
            for (int pair = 0, pairs = timeBatch(true); pair < pairs; pair++) predict(batch.leg(pair));
        }
    }

    /** Takes a leg that would follow an asker, were it to hit what it found. */
    private void predict(int next) {
        double time = legs.start[next];
        int leg = legs.previous[next];
        int other = legs.previous[Legs.twin(next)];
        if (time > discs.until || time > legs.end(other) || !legs.isLast(leg)) return;
        // A leg starts in touch with the one that it met.
        if (!Legs.isFirst(leg) && other == legs.previous[Legs.twin(leg)]) return;
        if (legs.isLast(other)) predicted[count++] = next;
        else if (time < legs.end(other)) reopen(other);
        else release(next);
    }

    /** Cancels the impact that ended a leg, and all that followed from it. */
    private void reopen(int leg) {
        while (!legs.isLast(leg)) {
            int last = legs.last(leg);
            int twin = Legs.twin(last);
            if (!legs.isLast(twin)) reopen(twin);
            reopened.add(legs.takeBack(last));
            reopened.add(legs.takeBack(twin));
        }
    }

    /** Drops the predictions of legs that have ended. One at the very end is a tie, unless it repeats the booking. */
    private void dropEnded() {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int next = predicted[i];
            int a = legs.previous[next];
            int b = legs.previous[Legs.twin(next)];
            if (legs.isLast(a) && legs.isLast(b)) predicted[left++] = next;
            else if (Math.min(legs.end(a), legs.end(b)) == legs.start[next] && !haveMet(a, b)) release(next);
        }
        count = left;
    }

    private boolean haveMet(int leg, int other) {
        return legs.hasNext(leg) && legs.previous[Legs.twin(legs.next(leg))] == other;
    }

    /** Leaves the balls of a leg and its twin to the queue. */
    private void release(int leg) {
        bookings.release(legs.entry[leg]);
        bookings.release(legs.entry[Legs.twin(leg)]);
    }
}
