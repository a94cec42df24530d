package dev.carom.internal.impacts;

import dev.carom.internal.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds what a ball will meet next, after it has changed course.
 *
 * <p>The broadphase knows only where balls were when it was built. The <em>leash</em> is the furthest that any of them
 * will be from there on its present course, so a search widened by the leash misses nobody. A ball that would stretch
 * the leash a long way <em>roams</em> instead: it joins the strays in a short list that every search reads.
 */
final class Lookout {
    private static final int MOST_ROAMERS = 2 * Strays.MOST;

    private final Gathering gathering;
    private final Courses courses;
    private final TilePaths paths;
    private final Neighbours neighbours;
    private final Predictor predictor;
    private final IntArrayList roamers = new IntArrayList(MOST_ROAMERS);
    private double leash;
    private double longestLeash;

    /** How many balls the searches of this window have looked at. */
    long work;

    Lookout(Gathering gathering, Courses courses, TilePaths paths, Neighbours neighbours, Predictor predictor) {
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

    /** If no more can roam, puts all but the strays back on the leash. Only a new broadphase will then find them. */
    void recallIfFull() {
        if (roamers.size() < MOST_ROAMERS) return;
        for (int i = 0; i < roamers.size(); i++) courses.of(roamers.getInt(i)).roaming = false;
        reset();
    }

    /** Starts a window in which no ordinary ball is yet set to travel further than this. */
    void begin(double travel, double spacing) {
        leash = travel;
        longestLeash = 2 * travel + 0.5 * spacing;
        for (int i = 0; i < roamers.size(); i++) {
            Course roamer = courses.of(roamers.getInt(i));
            lookAhead(roamer, roamer);
        }
        work = 0;
    }

    /** Predicts a ball's next impacts, given the ball that it has just left, or else itself. */
    void lookAhead(Course ball, Course partner) {
        courses.mark(ball);
        double until = predictor.predictWall(ball);
        double x0 = ball.xAt(predictor.now);
        double y0 = ball.yAt(predictor.now);
        double x1 = ball.xAt(until);
        double y1 = ball.yAt(until);
        if (!ball.roaming) holdOrRelease(ball, x1, y1);
        double rounding =
                Box.ROUNDING * (Math.abs(x0) + Math.abs(y0) + (Math.abs(ball.vx) + Math.abs(ball.vy)) * until);
        double pad = ball.radius + leash + rounding;
        IntArrayList near = neighbours.near(
                0.5 * (x0 + x1), 0.5 * (y0 + y1), 0.5 * Math.abs(x1 - x0) + pad, 0.5 * Math.abs(y1 - y0) + pad);
        int count = near.size();
        work += count + 1;
        if (!neighbours.wrapped)
            count = paths.keepLikely(near.elements(), count, ball, partner, predictor.now, ball.radius + rounding);
        predictAgainst(ball, near.elements(), count);
        if (!roamers.isEmpty()) predictAgainst(ball, roamers.elements(), roamers.size());
    }

    /** Its present place lies on its last course, and so within the leash: only the new end can be beyond. */
    private void holdOrRelease(Course ball, double endX, double endY) {
        double awayX = Math.abs(endX - ball.anchorX);
        double awayY = Math.abs(endY - ball.anchorY);
        if (awayX <= leash && awayY <= leash) return;
        double away = Math.max(awayX, awayY);
        if (away > longestLeash && roamers.size() < MOST_ROAMERS) release(ball);
        else leash = away;
    }

    private void predictAgainst(Course ball, int[] entries, int count) {
        for (int i = 0; i < count; i++) {
            if (entries[i] != ball.entry) predictor.predict(ball, courses.of(entries[i]));
        }
    }
}
