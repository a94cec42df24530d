package dev.carom.internal.flight;

import dev.carom.CollisionMode;
import dev.carom.internal.broadphase.DynamicGrid;
import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.tiles.Outliers;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Predicts a ball's next impacts after its path has changed.
 *
 * <p>The broadphase knows only where balls were when it was built. Like the skin of a neighbour list, {@link
 * #maxDisplacement} is the furthest that any of them will be from there on its present path, so a search widened by it
 * misses no ball. A ball that would raise it a long way is <em>unindexed</em> instead: it joins the outliers in a short
 * list that every search reads.
 */
final class NextImpactSearch {
    /** Beside the outliers. */
    private static final int MOST_UNINDEXED = 24;

    private final StepContext step;
    private final Space space;
    private final SegmentImpactSearch segments;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private final PathDiscs discs;
    private final TileIndex tileIndex;
    private final ImpactPredictor predictor;
    private final Bookings bookings;
    private final IntArrayList unindexed = new IntArrayList(MOST_UNINDEXED + Outliers.MOST);
    private final SweptBox ahead = new SweptBox();
    private final SweptBox otherAhead = new SweptBox();
    private final PathBounds bounds = new PathBounds();
    private final int[] asking = new int[1];
    private double maxDisplacement;
    private double displacementLimit;

    /** How many balls the searches of this window have looked at. */
    long work;

    NextImpactSearch(
            StepContext step,
            TileBalls tileBalls,
            TileShapes shapes,
            BallPaths paths,
            PathDiscs discs,
            TileIndex tileIndex,
            ImpactPredictor predictor,
            Bookings bookings) {
        this.step = step;
        space = step.space;
        segments = new SegmentImpactSearch(step, shapes, paths, discs, tileIndex, predictor, bookings);
        this.tileBalls = tileBalls;
        this.paths = paths;
        this.discs = discs;
        this.tileIndex = tileIndex;
        this.predictor = predictor;
        this.bookings = bookings;
        bounds.resize(2 * PathBounds.GROUP);
        otherAhead.path = 1;
    }

    /** Starts a step, in which only the outliers are unindexed. */
    void reset() {
        unindexed.clear();
        for (int entry = tileBalls.ordinary; entry < tileBalls.count; entry++) unindex(paths.of(entry));
    }

    private void unindex(BallPath ball) {
        ball.unindexed = true;
        unindexed.add(ball.entry);
    }

    private boolean hasRoom() {
        return unindexed.size() < MOST_UNINDEXED + tileBalls.count - tileBalls.ordinary;
    }

    /** If the list is full, takes all but the outliers off it. Only a new broadphase will then find them. */
    void reindexIfFull() {
        if (hasRoom()) return;
        for (int i = 0; i < unindexed.size(); i++) paths.of(unindexed.getInt(i)).unindexed = false;
        reset();
    }

    /** Starts a window in which no ordinary ball is yet set to travel further than this. */
    void begin(double travel, double spacing) {
        maxDisplacement = travel;
        displacementLimit = 2 * travel + 0.5 * spacing;
        for (int i = 0; i < unindexed.size(); i++) predictAfter(paths.of(unindexed.getInt(i)));
        if (!step.shapes.isEmpty()) segments.begin(maxDisplacement);
        work = 0;
    }

    /** Predicts the next impacts of balls on a free shape that has just been struck. */
    void predictAfter(BodySweep sweep) {
        segments.work = 0;
        segments.predictFor(sweep, maxDisplacement);
        for (int i = 0; i < unindexed.size(); i++) segments.predict(paths.of(unindexed.getInt(i)), sweep);
        work += segments.work;
    }

    /** Predicts a ball's next impacts. */
    void predictAfter(BallPath ball) {
        paths.mark(ball);
        predictFor(ball);
    }

    /** The same for the balls whose bookings have been released, and for those that they release in turn. */
    void predictForReleased() {
        while (!bookings.released.isEmpty()) predictFor(paths.of(bookings.released.popInt()));
    }

    private void predictFor(BallPath ball) {
        sweepAhead(ball, ahead);
        search(ahead, ball, ball);
    }

    /** The same for two balls that have just met. They are side by side, so one search usually serves both. */
    void predictAfter(BallPath a, BallPath b) {
        if (a.motionState == MotionState.FIXED || b.motionState == MotionState.FIXED) {
            predictAfter(a.motionState == MotionState.FIXED ? b : a);
            return;
        }
        paths.mark(a);
        paths.mark(b);
        sweepAhead(a, ahead);
        sweepAhead(b, otherAhead);
        double apart = Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
        if (apart > 2 * (a.radius + b.radius) || a.unindexed || b.unindexed) {
            search(ahead, a, a);
            search(otherAhead, b, b);
        } else {
            ahead.span(otherAhead);
            search(ahead, a, b);
            // The search leaves out the pair itself. After a dead bounce, rounding can have left it closing.
            boolean closes = (b.x - a.x) * (b.vx - a.vx) + (b.y - a.y) * (b.vy - a.vy) < 0;
            if (closes || !a.flies() || !b.flies()) predictor.predict(a, b);
        }
    }

    /** Finds the box that a ball sweeps until the window ends, or until it hits a wall. */
    private void sweepAhead(BallPath ball, SweptBox sweep) {
        // A ball in a crowd can be knocked into a surface that it only touches, which its path need not reach.
        double pad = discs.sag + (ball.isInCrowd() ? 2 * ContactThresholds.TOUCHING * ball.radius : 0);
        sweep.set(space, ball, predictor.now, predictor.horizon, pad);
        if (predictor.mayReachWall(sweep)) sweep.set(space, ball, predictor.now, predictor.predictWall(ball), pad);
        if (!ball.unindexed) checkDisplacement(ball, sweep.endX, sweep.endY);
        if (!ball.unindexed) tellGrid(ball, sweep);
        if (!step.shapes.isEmpty()) segments.predictFor(ball, sweep);
    }

    /** Every new path of an indexed ball must come here before a shape searches, or the shape could miss it. */
    private void tellGrid(BallPath ball, SweptBox sweep) {
        if (maxDisplacement + sweep.margin > discs.furthestInFloats()) tileIndex.dynamicGrid = null;
        DynamicGrid grid = tileIndex.dynamicGrid;
        if (grid == null) return;
        double anchorX = discs.startX(ball.entry);
        double anchorY = discs.startY(ball.entry);
        double x = space.x.nearest(anchorX - discs.middleX) + (sweep.x - anchorX);
        double y = space.y.nearest(anchorY - discs.middleY) + (sweep.y - anchorY);
        discs.addPath(grid, ball, x, y, sweep, bounds);
    }

    private void search(SweptBox sweep, BallPath a, BallPath b) {
        if (step.collisionMode() == CollisionMode.NONE) return;
        sweep.halfWidth += maxDisplacement + discs.sag;
        sweep.halfHeight += maxDisplacement + discs.sag;
        boolean wraps = tileIndex.wraps(sweep.x, sweep.y, sweep.halfWidth, sweep.halfHeight);
        DynamicGrid dynamicGrid = tileIndex.dynamicGrid;
        if (dynamicGrid != null && !wraps && !a.unindexed) {
            askGrid(dynamicGrid, sweep.path, a, b);
        } else {
            IntArrayList near = tileIndex.near(sweep.x, sweep.y, sweep.halfWidth, sweep.halfHeight);
            int count = near.size();
            work += count + 1;
            if (!wraps && a.flies() && b.flies() && !bookings.any())
                count = discs.keepLikely(near.elements(), count, a, b, predictor.now);
            predictAgainst(a, b, near.elements(), count);
        }
        if (!unindexed.isEmpty()) predictAgainst(a, b, unindexed.elements(), unindexed.size());
    }

    private void askGrid(DynamicGrid grid, int path, BallPath a, BallPath b) {
        bounds.pair(path, a == b ? path : otherAhead.path);
        grid.locate(bounds, path, (float) ((maxDisplacement + discs.sag) * discs.scale));
        asking[0] = path;
        int count = grid.growAndSearch(bounds, asking, 1);
        work += grid.work() + count + 1;
        for (int i = 0; i < count; i++) {
            if (a == b && grid.path(i) != path) continue;
            BallPath ball = grid.path(i) == path ? a : b;
            if (!bookings.misses(ball, grid.disc(i))) predictor.predict(ball, bookings.pathOf(grid.disc(i)));
        }
    }

    /** Its present place lies on its last path, and so within the displacement: only the new end can be beyond. */
    private void checkDisplacement(BallPath ball, double endX, double endY) {
        double awayX = Math.abs(endX - discs.startX(ball.entry));
        double awayY = Math.abs(endY - discs.startY(ball.entry));
        if (awayX <= maxDisplacement && awayY <= maxDisplacement) return;
        double away = Math.max(awayX, awayY);
        if (away > displacementLimit && hasRoom()) unindex(ball);
        else maxDisplacement = away;
    }

    private void predictAgainst(BallPath a, BallPath b, int[] entries, int count) {
        for (int i = 0; i < count; i++) {
            if (bookings.misses(a, entries[i]) && (a == b || bookings.misses(b, entries[i]))) continue;
            BallPath other = bookings.pathOf(entries[i]);
            if (other != a) predictor.predict(a, other);
            if (other != b && a != b) predictor.predict(b, other);
        }
    }
}
