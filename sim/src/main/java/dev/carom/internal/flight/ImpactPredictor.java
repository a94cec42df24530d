package dev.carom.internal.flight;

import dev.carom.internal.broadphase.BulkPairBuffer;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.JoinedPairs;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Branchless;

/**
 * Turns proposals into exactly timed impacts. A time depends on the balls' paths alone: not on who asks, nor when.
 */
final class ImpactPredictor implements BulkPairBuffer {
    /** The cost of following a pair through one more period, in impacts. */
    private static final double COST_OF_A_LAP = 0.25;

    private final Space space;
    private final ContactThresholds thresholds;
    private final JoinedPairs joinedPairs;
    private final BallPaths paths;
    private final RestingPairs resting;
    private final ImpactQueue queue;
    private final ImpactBudget budget;
    private final ConservativeAdvancement advancement;
    private final int[] proposed = new int[256];
    private int waiting;

    /** No wall comes into this box before the horizon. */
    private final Box clear = new Box();

    /** Impacts are wanted between these times. */
    double now;

    double horizon;

    long pairsTested;
    long pairsFound;

    ImpactPredictor(StepContext step, BallPaths paths, RestingPairs resting, ImpactQueue queue, ImpactBudget budget) {
        space = step.space;
        thresholds = step.thresholds;
        joinedPairs = step.joinedPairs;
        advancement = new ConservativeAdvancement(step, budget);
        this.paths = paths;
        this.resting = resting;
        this.queue = queue;
        this.budget = budget;
    }

    @Override
    public void add(int a, int b) {
        paths.check(a);
        paths.check(b);
        if (resting.cannotMeet(a, b)) return;
        proposed[waiting++] = a;
        proposed[waiting++] = b;
        if (waiting == proposed.length) flush();
    }

    @Override
    public void addAll(int[] firsts, int[] seconds, int count) {
        int left = testsPaths() ? resting.keepLikely(firsts, seconds, count) : count;
        for (int i = 0; i < left; i++) add(firsts[i], seconds[i]);
    }

    @Override
    public boolean testsPaths() {
        return resting.areAsFound();
    }

    /** Times the proposed pairs. */
    void flush() {
        paths.prefetch(proposed, waiting);
        for (int i = 0; i < waiting; i += 2) {
            if (predict(paths.of(proposed[i]), paths.of(proposed[i + 1]))) pairsFound++;
        }
        waiting = 0;
    }

    /** Starts a window. */
    void begin(double from, double to) {
        now = from;
        horizon = to;
        waiting = 0;
        double fall = 1.01 * (Math.abs(space.x.fall(to)) + Math.abs(space.y.fall(to)));
        clear.set(space.x.lowWall + fall, space.y.lowWall + fall, space.x.highWall - fall, space.y.highWall - fall);
    }

    @Override
    public void tested(long pairs) {
        pairsTested += pairs;
    }

    /** Queues the next impact of two balls, and says whether there is one. */
    boolean predict(BallPath a, BallPath b) {
        if (a.layer != b.layer || (!a.plain && !b.plain && joinedPairs.has(a.id, b.id))) return false;
        double time = a.flies() && b.flies() ? timeOfFlyers(a, b) : advancement.ofBalls(a, b, horizon);
        if (time > horizon) return false;
        boolean inOrder = a.id < b.id;
        queue.addPair(time, inOrder ? a : b, inOrder ? b : a);
        return true;
    }

    double timeOfFlyers(BallPath a, BallPath b) {
        double since = Branchless.maxAbs(a.time, b.time);
        double dx = b.xAt(since) - a.xAt(since);
        double dy = b.yAt(since) - a.yAt(since);
        double reach = a.radius + b.radius;
        double left = TimeOfImpact.timeLeft(since, horizon);
        if (!staysInOneImage(space.x, dx, (b.vx - a.vx) * left, reach)
                || !staysInOneImage(space.y, dy, (b.vy - a.vy) * left, reach)) {
            return since + timeToAnyImage(dx, dy, a, b, since);
        }
        if (TimeOfImpact.leeway(dx, dy, b.vx - a.vx, b.vy - a.vy, reach, left) < 0) return TimeOfImpact.NEVER;
        return since + timeToTouch(dx, dy, a, b);
    }

    /** From the later of the two paths' starts, at which they are so far apart. */
    private double timeToTouch(double dx, double dy, BallPath a, BallPath b) {
        double growth = a.growth + b.growth;
        double reach = a.radius + b.radius;
        if (growth != 0) reach -= growth * (thresholds.dt - Branchless.maxAbs(a.time, b.time));
        return TimeOfImpact.timeToTouch(dx, dy, a.vx, a.vy, b.vx, b.vy, reach, growth);
    }

    private double timeToAnyImage(double dx, double dy, BallPath a, BallPath b, double since) {
        double end = horizon - since;
        double lap = Math.min(lapTime(space.x, b.vx - a.vx), lapTime(space.y, b.vy - a.vy));
        double earliest = TimeOfImpact.NEVER;
        double from = now - since;
        while (true) {
            double to = Math.min(end, from + lap);
            earliest = Math.min(earliest, earliestImage(dx, dy, a, b, from, to));
            if (earliest <= to || to == end) return earliest;
            if (!budget.trySpend(COST_OF_A_LAP, now)) throw BudgetErrors.tooManyLaps(a, b);
            from = to;
        }
    }

    private static boolean staysInOneImage(Axis axis, double apart, double shift, double reach) {
        return !axis.isPeriodic() || Math.abs(apart) + Math.abs(shift) + reach < 0.99 * axis.period();
    }

    private static double lapTime(Axis axis, double speed) {
        return axis.isPeriodic() ? axis.period() / Math.abs(speed) : TimeOfImpact.NEVER;
    }

    /** Tries every image that comes within reach between two times, which are at most a lap apart. */
    private double earliestImage(double dx, double dy, BallPath a, BallPath b, double from, double to) {
        double reach = a.radius + b.radius;
        double x0 = dx + (b.vx - a.vx) * from;
        double x1 = dx + (b.vx - a.vx) * to;
        double y0 = dy + (b.vy - a.vy) * from;
        double y1 = dy + (b.vy - a.vy) * to;
        long lastX = lastImage(space.x, Math.min(x0, x1), reach);
        long lastY = lastImage(space.y, Math.min(y0, y1), reach);
        long firstX = -lastImage(space.x, -Math.max(x0, x1), reach);
        long firstY = -lastImage(space.y, -Math.max(y0, y1), reach);
        double earliest = TimeOfImpact.NEVER;
        for (long i = firstX; i <= lastX; i++) {
            for (long j = firstY; j <= lastY; j++) {
                double time = timeToTouch(dx + i * space.x.period(), dy + j * space.y.period(), a, b);
                earliest = Math.min(earliest, time);
            }
        }
        return earliest;
    }

    /** The most periods that can be added to a separation and leave it within reach. */
    private static long lastImage(Axis axis, double apart, double reach) {
        if (!axis.isPeriodic()) return 0;
        return (long) Math.floor((reach - apart) / axis.period() + 0x1p-10);
    }

    /** Queues a ball's next impact on a wall, and returns its time, or else the horizon. */
    double predictWall(BallPath ball) {
        double left = advancement.ofWall(ball, true, 1);
        double right = advancement.ofWall(ball, true, -1);
        double bottom = advancement.ofWall(ball, false, 1);
        double top = advancement.ofWall(ball, false, -1);
        double time = Math.min(Math.min(left, right), Math.min(bottom, top));
        if (time > horizon) return horizon;
        int sideways = time == left ? Impact.LEFT : Impact.RIGHT;
        int upright = time == bottom ? Impact.BOTTOM : Impact.TOP;
        queue.addWall(time, ball, time == left || time == right ? sideways : upright);
        return time;
    }

    void predict(BallPath ball, Segment segment, BodySweep sweep) {
        double time = advancement.ofSegment(ball, segment, sweep, horizon);
        if (time <= horizon) queue.addSegment(time, ball, segment, sweep);
    }

    /** It looks no further than a time. */
    double timeOf(BallPath ball, Segment segment, BodySweep sweep, double until) {
        return advancement.ofSegment(ball, segment, sweep, until);
    }

    boolean mayReachWall(SweptBox sweep) {
        return sweep.x - sweep.halfWidth <= clear.minX
                || sweep.x + sweep.halfWidth >= clear.maxX
                || sweep.y - sweep.halfHeight <= clear.minY
                || sweep.y + sweep.halfHeight >= clear.maxY;
    }
}
