package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Pose;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.SweptDisc;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.NearSegments;
import dev.carom.internal.tiles.TileIndex;
import java.util.List;

/** Predicts the impacts of balls on shapes, from the side of whichever has changed its path. */
final class SegmentImpactSearch implements NearSegments.Listener {
    private final StepContext step;
    private final TileShapes shapes;
    private final BallPaths paths;
    private final PathDiscs discs;
    private final ImpactPredictor predictor;
    private final Bookings bookings;
    private final NearSegments nearSegments;
    private final ShapeSearch search;
    private final Pose pose = new Pose();
    private final Box box = new Box();
    private final SweptDisc disc = new SweptDisc();

    /** How many balls the searches have looked at. */
    long work;

    SegmentImpactSearch(
            StepContext step,
            TileShapes shapes,
            BallPaths paths,
            PathDiscs discs,
            TileIndex tileIndex,
            ImpactPredictor predictor,
            Bookings bookings) {
        this.step = step;
        this.shapes = shapes;
        this.paths = paths;
        this.discs = discs;
        this.predictor = predictor;
        this.bookings = bookings;
        nearSegments = new NearSegments(step, discs, tileIndex, true, this);
        search = new ShapeSearch(step.shapes);
    }

    /** For all shapes and the ordinary balls, of which none gets further than this from where the index has it. */
    void begin(double displacement) {
        if (discs.count() == 0) return;
        List<Body> bodies = nearSegments.bodies(predictor.now, predictor.horizon, 0);
        for (int i = 0; i < bodies.size(); i++) predictFor(shapes.of(bodies.get(i)), displacement);
        for (int i = 0; i < shapes.unindexed.size(); i++) predictFor(shapes.of(shapes.unindexed.get(i)), displacement);
    }

    /** The same for one shape. */
    void predictFor(BodySweep sweep, double displacement) {
        nearSegments.find(sweep, predictor.now, predictor.horizon, displacement);
    }

    @Override
    public void bound(int entry, double most, SweptDisc into) {
        work++;
        if (paths.wasStruck(entry) != 0 || paths.firsts.copied)
            into.set(0, 0, 0, 0, 1.5 * most + 2 * ContactThresholds.TOUCHING * discs.radiusOf(entry));
        else bookings.bound(entry, into);
    }

    @Override
    public void near(int entry, Segment segment, BodySweep sweep) {
        if (!bookings.misses(entry, segment, sweep)) predictor.predict(bookings.pathOf(entry), segment, sweep);
    }

    /** For a ball that stays within a box in the falling frame. */
    void predictFor(BallPath ball, SweptBox ahead) {
        box.set(
                ahead.x - ahead.halfWidth,
                ahead.y - ahead.halfHeight,
                ahead.x + ahead.halfWidth,
                ahead.y + ahead.halfHeight);
        List<Body> bodies = shapes.near(step.space.letFall(box, predictor.now, predictor.horizon));
        for (int i = 0; i < bodies.size(); i++) {
            BodySweep sweep = shapes.of(bodies.get(i));
            predict(
                    ball,
                    sweep,
                    sweep.body.hasFewPieces() ? alongPath(ball, ahead, sweep) : search.segments(sweep, box));
        }
    }

    /** A short path is a closer fit than its box. */
    private List<Segment> alongPath(BallPath ball, SweptBox ahead, BodySweep sweep) {
        Space space = step.space;
        double now = predictor.now;
        double left = predictor.horizon - now;
        double halfX = 0.5 * left * ball.fallingVxAt(space, now);
        double halfY = 0.5 * left * ball.fallingVyAt(space, now);
        pose.set(sweep, now, 0, 0);
        disc.set(
                ball.worldXAt(space, now) + halfX,
                ball.worldYAt(space, now) + halfY,
                halfX,
                halfY,
                ball.radius + 1.5 * (ahead.margin + space.fall(predictor.horizon) - space.fall(now)));
        return search.segments(sweep.body, 0, sweep.body.pieces(), pose.rotation, disc.seeFrom(sweep, pose, left));
    }

    /** For a ball that may be anywhere. */
    void predict(BallPath ball, BodySweep sweep) {
        predict(ball, sweep, search.segments(sweep, box.setEverything()));
    }

    private void predict(BallPath ball, BodySweep sweep, List<Segment> segments) {
        for (int i = 0; i < segments.size(); i++) predictor.predict(ball, segments.get(i), sweep);
    }
}
