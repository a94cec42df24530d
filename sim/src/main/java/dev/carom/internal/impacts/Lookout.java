package dev.carom.internal.impacts;

import dev.carom.internal.broadphase.Tracker;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Footing;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds what a ball will meet next, after it has changed course.
 *
 * <p>The broadphase knows only where balls were when it was built. The <em>leash</em> is the furthest that any of them
 * will be from there on its present course, so a search widened by the leash misses nobody. A ball that would stretch
 * the leash a long way <em>roams</em> instead: it joins the strays in a short list that every search reads.
 */
final class Lookout {
    /** Beside the strays. */
    private static final int MOST_ROAMERS = 24;

    /** A tracker sifts about this many balls in the time that another search looks at one. */
    private static final int SIFTS_A_LOOK = 4;

    private final Stage stage;
    private final Space space;
    private final Shapes shapes;
    private final Gathering gathering;
    private final Courses courses;
    private final TilePaths paths;
    private final Neighbours neighbours;
    private final Predictor predictor;
    private final IntArrayList roamers = new IntArrayList(MOST_ROAMERS + Strays.MOST);
    private final Sweep ahead = new Sweep();
    private final Sweep otherAhead = new Sweep();
    private final Box box = new Box();
    private final IntArrayList segments = new IntArrayList();
    private double leash;
    private double longestLeash;

    /** How many balls the searches of this window have looked at. */
    long work;

    Lookout(
            Stage stage,
            Gathering gathering,
            Courses courses,
            TilePaths paths,
            Neighbours neighbours,
            Predictor predictor) {
        this.stage = stage;
        space = stage.space;
        shapes = stage.shapes;
        this.gathering = gathering;
        this.courses = courses;
        this.paths = paths;
        this.neighbours = neighbours;
        this.predictor = predictor;
    }

    /** Starts a step, in which the strays roam. */
    void reset() {
        roamers.clear();
        for (int entry = gathering.ordinary; entry < gathering.count; entry++) release(courses.of(entry));
    }

    private void release(Course ball) {
        ball.roaming = true;
        roamers.add(ball.entry);
    }

    private boolean hasRoom() {
        return roamers.size() < MOST_ROAMERS + gathering.count - gathering.ordinary;
    }

    /** If no more can roam, puts all but the strays back on the leash. Only a new broadphase will then find them. */
    void recallIfFull() {
        if (hasRoom()) return;
        for (int i = 0; i < roamers.size(); i++) courses.of(roamers.getInt(i)).roaming = false;
        reset();
    }

    /** Starts a window in which no ordinary ball is yet set to travel further than this. */
    void begin(double travel, double spacing) {
        leash = travel;
        longestLeash = 2 * travel + 0.5 * spacing;
        for (int i = 0; i < roamers.size(); i++) lookAhead(courses.of(roamers.getInt(i)));
        if (!shapes.isEmpty()) {
            neighbours.segmentsNear(predictor.now, predictor.horizon, segments);
            for (int i = 0; i < segments.size(); i++) lookAlong(shapes.segment(segments.getInt(i)));
        }
        work = 0;
    }

    /** Predicts the next impacts of a free shape that has just been struck. */
    void lookAround(Body body) {
        for (int piece = 0; piece < body.pieces(); piece++) {
            Segment segment = shapes.segment(body.glide.firstSegment + piece);
            lookAlong(segment);
            for (int i = 0; i < roamers.size(); i++) predictor.predict(courses.of(roamers.getInt(i)), segment);
        }
    }

    private void lookAlong(Segment segment) {
        IntArrayList near = neighbours.along(segment, predictor.now, predictor.horizon, leash);
        for (int i = 0; i < near.size(); i++) predictor.predict(courses.of(near.getInt(i)), segment);
        work += near.size();
    }

    /** Predicts a ball's next impacts. */
    void lookAhead(Course ball) {
        aim(ball, ahead);
        search(ahead, ball, ball);
    }

    /** The same for two balls that have just met. They are side by side, so one search usually serves both. */
    void lookAhead(Course a, Course b) {
        if (a.footing == Footing.FIXED || b.footing == Footing.FIXED) {
            lookAhead(a.footing == Footing.FIXED ? b : a);
            return;
        }
        aim(a, ahead);
        aim(b, otherAhead);
        if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 2 * (a.radius + b.radius)
                || a.roaming
                || b.roaming
                || !a.flies()
                || !b.flies()) {
            search(ahead, a, a);
            search(otherAhead, b, b);
        } else {
            ahead.span(otherAhead);
            search(ahead, a, b);
            // The search leaves out the pair itself. After a dead bounce, rounding can have left it closing.
            if ((b.x - a.x) * (b.vx - a.vx) + (b.y - a.y) * (b.vy - a.vy) < 0) predictor.predict(a, b);
        }
    }

    /** Finds the box that a ball sweeps until the window ends, or until it hits a wall. */
    private void aim(Course ball, Sweep sweep) {
        courses.mark(ball);
        Tracker tracker = neighbours.tracker;
        if (tracker != null && ball.entry < gathering.ordinary) paths.redirect(ball, tracker);
        sweep.set(space, ball, predictor.now, predictor.horizon, paths.sag);
        if (predictor.mayReachWall(sweep))
            sweep.set(space, ball, predictor.now, predictor.predictWall(ball), paths.sag);
        if (!ball.roaming) holdOrRelease(ball, sweep.endX, sweep.endY);
        if (!shapes.isEmpty()) predictSegments(ball, sweep);
    }

    private void predictSegments(Course ball, Sweep sweep) {
        box.set(
                sweep.x - sweep.halfWidth,
                sweep.y - sweep.halfHeight,
                sweep.x + sweep.halfWidth,
                sweep.y + sweep.halfHeight);
        shapes.find(space.letFall(box, predictor.now, predictor.horizon), segments);
        for (int i = 0; i < segments.size(); i++) predictor.predict(ball, shapes.segment(segments.getInt(i)));
    }

    private void search(Sweep sweep, Course a, Course b) {
        if (stage.encounter == Encounter.PASS) return;
        sweep.halfWidth += leash + paths.sag;
        sweep.halfHeight += leash + paths.sag;
        boolean wraps = neighbours.wraps(sweep.x, sweep.y, sweep.halfWidth, sweep.halfHeight);
        Tracker tracker = neighbours.tracker;
        if (tracker != null && a != b && !wraps) {
            track(tracker, sweep, a, b);
        } else {
            IntArrayList near = neighbours.near(sweep.x, sweep.y, sweep.halfWidth, sweep.halfHeight);
            int count = near.size();
            work += count + 1;
            if (!wraps && a.flies()) count = paths.keepLikely(near.elements(), count, a, b, predictor.now);
            predictAgainst(a, b, near.elements(), count);
        }
        if (!roamers.isEmpty()) predictAgainst(a, b, roamers.elements(), roamers.size());
    }

    private void track(Tracker tracker, Sweep sweep, Course a, Course b) {
        double x = sweep.x - paths.middleX;
        double y = sweep.y - paths.middleY;
        int count = tracker.search(
                a.entry,
                b.entry,
                (float) paths.gone(predictor.now),
                (float) ((x - sweep.halfWidth) * paths.scale),
                (float) ((y - sweep.halfHeight) * paths.scale),
                (float) ((x + sweep.halfWidth) * paths.scale),
                (float) ((y + sweep.halfHeight) * paths.scale));
        work += tracker.sifted() / SIFTS_A_LOOK + count + 1;
        for (int i = 0; i < count; i++) predictor.predict(tracker.meetsSecond(i) ? b : a, courses.of(tracker.disc(i)));
    }

    /** Its present place lies on its last course, and so within the leash: only the new end can be beyond. */
    private void holdOrRelease(Course ball, double endX, double endY) {
        double awayX = Math.abs(endX - ball.anchorX);
        double awayY = Math.abs(endY - ball.anchorY);
        if (awayX <= leash && awayY <= leash) return;
        double away = Math.max(awayX, awayY);
        if (away > longestLeash && hasRoom()) release(ball);
        else leash = away;
    }

    private void predictAgainst(Course a, Course b, int[] entries, int count) {
        for (int i = 0; i < count; i++) {
            Course other = courses.of(entries[i]);
            if (other != a) predictor.predict(a, other);
            if (other != b && a != b) predictor.predict(b, other);
        }
    }
}
