package dev.carom.internal.flight;

import dev.carom.CollisionMode;
import dev.carom.broadphase.Broadphase;
import dev.carom.internal.attraction.ClosePairs;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.tiles.AwakeRegion;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileIndex;
import dev.carom.internal.tiles.Tiling;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Flies the balls in a box through one step, impact by impact, as if they were alone in the world. It writes nothing
 * to the world. Each thread has one.
 *
 * <p>Impacts among plain balls are first booked in batches. All others are taken from a queue, in order.
 *
 * <p>A step is usually one <em>window</em>: the broadphase is built once. When balls travel far in a step, or
 * are struck again and again, it is built anew from time to time. Impacts are timed from the balls' paths alone, so
 * windows do not show in the result.
 */
public final class TileFlight {
    /** A window ends early when its searches have looked at each ball this often: by then a rebuild is cheaper. */
    private static final int WORK_PER_BALL = 32;

    private static final int LEAST_WORK = 1024;

    /** How far the fastest ball may go in a usual window, in spacings between balls. */
    private static final double USUAL_TRAVEL = 0.5;

    /** After a window that ended early, the next is at most this many times as long as a usual one. */
    private static final double LONGEST_RESTART = 4;

    /**
     * A flight starts with the window that suited the last one's bookings, if the step has more of those than this.
     * With fewer, copying the first legs costs more than it saves.
     */
    private static final double FEWEST_HINTED = 2;

    /** With more, one window that is too long matters little. */
    private static final double MOST_HINTED = 32;

    /**
     * Windows are charged to the budget, and a checkpoint does not keep that hint. So a flight that takes it has its
     * budget divided by this, and is flown again if it needs more: the hint must not decide a failure.
     */
    private static final int HINTED_BUDGET = 16;

    /** Among fewer balls, only a step of one window is booked: their windows grow too long for it to pay. */
    private static final int FEWEST_BOOKED = 256;

    /** Windows stop growing once the grid tests this many pairs for each unit of the limit of work. */
    private static final int TESTS_PER_WORK = 16;

    /** A test by another broadphase counts as this many of the grid's. */
    private static final int OTHER_TEST_COST = 32;

    /** The cost, in impacts, of building a ball into the broadphase or of looking at it in a search. */
    private static final double TEST_COST = 0.0625;

    private final StepContext step;
    private final TileBalls tileBalls;
    private final TileShapes shapes;
    private final ShapeImpacts shapeImpacts;
    private final BallPaths paths;
    private final BorderBalls borderBalls;
    private final RestingPairs resting;
    private final AwakeRegion region;
    private final PathDiscs discs;
    private final TileIndex tileIndex;
    private final ImpactQueue queue = new ImpactQueue();
    private final ImpactBudget budget = new ImpactBudget(this::tooManyImpacts);
    private final ImpactPredictor predictor;
    private final PairKicks kicks;
    private final PairImpacts pairImpacts;
    private final Bookings bookings;
    private final BookingRounds rounds;
    private final NextImpactSearch nextImpacts;
    private final ImpactResolver resolver;
    private double dt;
    private boolean hinted;

    /** The longest window that suits the last bookings: those of the window before, or else of the hint. */
    private double bestWindow;

    private long clock;

    public final FlightCosts costs = new FlightCosts();

    public TileFlight(StepContext step, Tiling tiling, ClosePairs closePairs) {
        this.step = step;
        region = tiling.region;
        borderBalls = new BorderBalls(step, tiling);
        tileBalls = new TileBalls(step, tiling);
        paths = new BallPaths(step, tileBalls);
        discs = new PathDiscs(step, tileBalls, paths);
        tileIndex = new TileIndex(step, discs);
        resting = new RestingPairs(step, tileBalls, paths, discs);
        predictor = new ImpactPredictor(step, paths, resting, queue, budget);
        kicks = new PairKicks(step, closePairs, tileBalls, paths, queue);
        pairImpacts = new PairImpacts(step, paths, closePairs);
        bookings = new Bookings(step, tileBalls, paths, predictor, pairImpacts, borderBalls);
        rounds = new BookingRounds(step, tileBalls, paths, discs, tileIndex, bookings);
        shapes = new TileShapes(step);
        shapeImpacts = new ShapeImpacts(step, shapes, queue, budget);
        nextImpacts = new NextImpactSearch(step, tileBalls, shapes, paths, discs, tileIndex, predictor, bookings);
        resolver = new ImpactResolver(step, paths, predictor, nextImpacts, pairImpacts, kicks, shapes, shapeImpacts);
    }

    /**
     * Flies the balls that start in a box.
     *
     * @param burst this tile's share of {@link ImpactBudget#BURST}
     * @throws StepFailure if the step needs absurdly many impacts
     */
    public void fly(Broadphase.Index index, Box box, long burst, TileResult result) {
        double windows = step.thresholds.dt / result.bestWindow;
        hinted = windows > FEWEST_HINTED && windows < MOST_HINTED;
        try {
            flyOnce(index, box, burst, result);
        } catch (StepFailure overBudget) {
            if (!hinted) throw overBudget;
            hinted = false;
            flyOnce(index, box, burst, result);
        }
    }

    private void flyOnce(Broadphase.Index index, Box box, long burst, TileResult result) {
        begin(box, burst, result);
        bestWindow = hinted ? result.bestWindow : Double.POSITIVE_INFINITY;
        if (tileBalls.count + shapes.gathered.size() == 0) return;
        flyWindows(index, result);
        report(result);
        result.bestWindow = bestWindow;
        costs.impactNanos += lap();
        costs.pairsTested = pairsTested();
        costs.pairsFound = predictor.pairsFound + rounds.pairsFound;
    }

    /** The first phase of {@link #fly}. The phases are public so that each can be benchmarked alone. */
    public void begin(Box box, long burst, TileResult result) {
        dt = step.thresholds.dt;
        clock = System.nanoTime();
        tileBalls.gather(box);
        shapes.gather(box, step.space.fall(dt));
        paths.reset();
        discs.measureStart();
        result.reset();
        tileBalls.listOwnBlocks(result.owned, result.ownBlocks);
        pairImpacts.result = result;
        bookings.clear();
        result.ballsGathered = tileBalls.count;
        result.ballsRead = tileBalls.read;
        int parts = hinted ? HINTED_BUDGET : 1;
        budget.reset(burst / parts, (tileBalls.count + shapes.gathered.size()) / parts, dt);
        resting.find();
        nextImpacts.reset();
        kicks.reset();
    }

    private void flyWindows(Broadphase.Index index, TileResult result) {
        long workLimit = (long) WORK_PER_BALL * tileBalls.count + LEAST_WORK;
        double length = usualWindow();
        double from = 0;
        while (true) {
            length = Math.max(Math.min(length, bestWindow), Box.ROUNDING * dt);
            // A short last window would cost a whole rebuild.
            double to = from + 1.5 * length < dt ? from + length : dt;
            long testedBefore = pairsTested();
            build(index, to);
            int testCost = tileIndex.dynamicGrid == null ? OTHER_TEST_COST : 1;
            search(from, to);
            boolean finished = resolve(workLimit, result);
            if (finished && to == dt) return;
            double reached = finished ? to : predictor.now;
            int booked = endWindow(reached);
            boolean cheap = nextImpacts.work + (booked > 0 ? rounds.work() : 0) < (tileBalls.count + LEAST_WORK) / 4
                    && testCost * (pairsTested() - testedBefore) < TESTS_PER_WORK * workLimit;
            if (!finished) length = Math.max(reached - from, (to - from) / 4);
            else if (cheap) length *= 2;
            from = reached;
            // The balls may have spread out, or their speeds may have soared.
            length = finished ? Math.max(length, usualWindow()) : Math.min(length, LONGEST_RESTART * usualWindow());
            budget.spend(booked + TEST_COST * (tileBalls.count + nextImpacts.work), from);
        }
    }

    /** Makes the paths at a time the first legs of the next window. Returns how many bookings that carried out. */
    private int endWindow(double now) {
        if (!paths.firsts.copied) paths.copyFirstLegs();
        int booked = bookings.carryOutBefore(now);
        nextImpacts.reindexIfFull();
        paths.storeChanged(now);
        costs.impactNanos += lap();
        discs.measureAt(now);
        return booked;
    }

    private long pairsTested() {
        return predictor.pairsTested + rounds.pairsTested;
    }

    private double usualWindow() {
        if (discs.count() <= 1) return dt;
        double travel = USUAL_TRAVEL * discs.spacing();
        return Math.min(travel / discs.maxSpeed, Math.sqrt(travel / step.thresholds.gravity()));
    }

    /** Builds the broadphase for a window. */
    public void build(Broadphase.Index index, double to) {
        tileIndex.build(index, to, 0);
        costs.buildNanos += lap();
    }

    /** Books what it can of a window's impacts, and queues the others that would happen if no ball changed path. */
    public void search(double from, double to) {
        queue.reset(from, to, tileBalls.count + shapes.gathered.size());
        predictor.begin(from, to);
        kicks.begin(to);
        bestWindow = Double.POSITIVE_INFINITY;
        boolean pays = discs.count() >= (from == 0 && to == dt ? 1 : FEWEST_BOOKED);
        if (pays
                && step.collisionMode() == CollisionMode.BOUNCE
                && !kicks.any()
                && region.isWhole()
                && rounds.begin()) {
            tileIndex.pairs(rounds);
            rounds.flush();
            costs.searchNanos += lap();
            rounds.book();
            bestWindow = rounds.bestWindow();
            costs.impactNanos += lap();
        } else if (resting.areNearlyAllQuiet()) {
            tileIndex.pairsOf(resting.active, predictor);
        } else if (step.collisionMode() != CollisionMode.NONE) {
            tileIndex.pairs(predictor);
        }
        predictor.flush();
        IntArrayList byWalls = tileIndex.nearWalls(from, to);
        for (int i = 0; i < byWalls.size(); i++) {
            if (!bookings.missesWalls(byWalls.getInt(i))) predictor.predictWall(bookings.pathOf(byWalls.getInt(i)));
        }
        if (discs.count() > 0) nextImpacts.begin(discs.travel, discs.spacing());
        else nextImpacts.begin(0, 0);
        shapeImpacts.begin(to);
        nextImpacts.predictForReleased();
        costs.searchNanos += lap();
    }

    /** Carries out impacts in order, and says whether the window's end was reached before the limit of work. */
    public boolean resolve(long workLimit, TileResult result) {
        for (Impact impact = queue.poll(); impact != null; impact = queue.poll()) {
            if (!resolver.resolve(impact, result)) continue;
            nextImpacts.predictForReleased();
            budget.spend(1, predictor.now);
            if (nextImpacts.work > workLimit) return false;
        }
        return true;
    }

    private StepFailure tooManyImpacts(double now) {
        long ofBalls = 0;
        // This makes every ball's path, so that the busiest is among them.
        for (int entry = 0; entry < tileBalls.count; entry++) ofBalls += paths.of(entry).impacts;
        if (shapes.gathered.isEmpty() || shapes.busiest().impacts < ofBalls)
            return BudgetErrors.tooManyImpacts(paths, step, now);
        return BudgetErrors.tooManyImpacts(shapes.busiest());
    }

    private void report(TileResult result) {
        bookings.report(result, discs);
        for (int i = 0; i < paths.count(); i++) {
            BallPath path = paths.get(i);
            if (paths.wasStruck(path.entry) + path.impacts == 0) continue;
            if (path.impacts > 0 && result.owned.owns(path.startX, path.startY)) {
                result.keep(tileBalls.slots[path.entry], path, !step.balls.arePlain());
            }
            borderBalls.add(path, result);
        }
        for (int i = 0; i < shapes.gathered.size(); i++) borderBalls.add(shapes.of(shapes.gathered.get(i)), result);
    }

    private long lap() {
        long last = clock;
        clock = System.nanoTime();
        return clock - last;
    }
}
