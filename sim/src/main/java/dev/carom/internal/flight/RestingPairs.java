package dev.carom.internal.flight;

import dev.carom.CollisionMode;
import dev.carom.broadphase.Paths;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Rules out the pairs of resting balls that {@link ConservativeAdvancement} would leave to the solver, before their
 * paths are made. In a pile that is nearly all pairs.
 */
final class RestingPairs {
    /** The bits of a ball's kind. One that rests here is inelastic too. */
    private static final int IN_CROWD = 1;

    private static final int RESTS = 2;

    /** In radii, how deep two balls must get for an impact: unless both are in a crowd, and if they are. */
    private static final float[] DEPTHS = {0, (float) (0.99 * ConservativeAdvancement.DEEP_IN_CROWD)};

    /** A ball is tiny if the largest is so many times its size, and they are few at one in so many. */
    private static final double TINY = 4;

    private static final int BALLS_PER_TINY = 16;

    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private final Paths discs;

    /** For each entry, how it starts the step. */
    private byte[] kinds = {};

    private boolean mayRest;

    /** Two that rest and close more slowly have no impact: if neither is in a crowd, and if one is. */
    private final double[] slow = new double[2];

    /** The ordinary entries that may be too fast for that, or do not rest. Every impact starts with one of these. */
    final IntArrayList active = new IntArrayList();

    RestingPairs(StepContext step, TileBalls tileBalls, BallPaths paths, Paths discs) {
        this.step = step;
        this.tileBalls = tileBalls;
        this.paths = paths;
        this.discs = discs;
        balls = step.balls;
        space = step.space;
    }

    /** Starts a flight. */
    void find() {
        mayRest = balls.mayBeHeld && step.collisionMode() == CollisionMode.BOUNCE;
        if (!mayRest) return;
        kinds = Scratch.fit(kinds, tileBalls.slots.length);
        active.ensureCapacity(kinds.length);
        double smallest = step.blocks.whole().maxRadius;
        double tiny = smallest / TINY;
        int tinyBalls = 0;
        for (int entry = 0; entry < tileBalls.count; entry++) {
            int slot = tileBalls.slots[entry];
            int state = balls.motionState.values[slot];
            int held = ~(1 << MotionState.FLYING | 1 << MotionState.FIXED) >> state & 1;
            kinds[entry] = (byte) (MotionState.inCrowd(state) | (balls.restitution.get(slot) < 1 ? RESTS * held : 0));
            if (balls.radius.values[slot] < smallest) smallest = balls.radius.values[slot];
            if (balls.radius.values[slot] < tiny) tinyBalls++;
        }
        // A few tiny grains count as not at rest, or their low speeds would be the limit for all.
        if (tinyBalls > 0 && tinyBalls < tileBalls.count / BALLS_PER_TINY) {
            smallest = tiny;
            for (int entry = 0; entry < tileBalls.count; entry++) {
                if (balls.radius.values[tileBalls.slots[entry]] < tiny) kinds[entry] &= IN_CROWD;
            }
        }
        slow[0] = 0.99 * step.thresholds.solvedSpeed(smallest, false);
        slow[IN_CROWD] = 0.99 * step.thresholds.solvedSpeed(smallest, true);
        active.clear();
        for (int entry = 0; entry < tileBalls.ordinary && areNearlyAllQuiet(); entry++) {
            int slot = tileBalls.slots[entry];
            double speed = Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]);
            if ((kinds[entry] & RESTS) == 0 || 2 * speed >= slow[kinds[entry] & IN_CROWD]) active.add(entry);
        }
    }

    /** Whether so few are active that it is cheaper to search round each than to find all pairs. */
    boolean areNearlyAllQuiet() {
        return areAsFound() && active.size() < tileBalls.ordinary / 8;
    }

    /** Whether any may rest, and none has been struck yet. */
    boolean areAsFound() {
        return mayRest && paths.markedCount() == 0;
    }

    /**
     * While they are as found: keeps the pairs that can touch or, in a crowd, get deep enough for an impact. Returns
     * how many are left, in front.
     */
    int keepLikely(int[] firsts, int[] seconds, int count) {
        float[] x = discs.x();
        float[] y = discs.y();
        float[] dx = discs.dx();
        float[] dy = discs.dy();
        float[] radius = discs.radius();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int a = firsts[i];
            int b = seconds[i];
            float smaller = 0.5f * (radius[a] + radius[b] - Math.abs(radius[a] - radius[b]));
            float reach = radius[a] + radius[b] - DEPTHS[kinds[a] & kinds[b] & IN_CROWD] * smaller;
            if (!Paths.canTouch(x[b] - x[a], y[b] - y[a], dx[b] - dx[a], dy[b] - dy[a], reach)) continue;
            firsts[kept] = a;
            seconds[kept++] = b;
        }
        return kept;
    }

    /** Whether two balls rest on their first paths, and close too slowly for an impact. */
    boolean cannotMeet(int a, int b) {
        if (!mayRest || (kinds[a] & kinds[b] & RESTS) == 0 || paths.wasStruck(a) + paths.wasStruck(b) > 0) return false;
        int first = tileBalls.slots[a];
        int second = tileBalls.slots[b];
        double dx = space.x.nearest(balls.x.values[second] - balls.x.values[first]);
        double dy = space.y.nearest(balls.y.values[second] - balls.y.values[first]);
        double closing = (balls.vx.values[first] - balls.vx.values[second]) * dx
                + (balls.vy.values[first] - balls.vy.values[second]) * dy;
        return closing < slow[(kinds[a] | kinds[b]) & IN_CROWD] * Math.sqrt(dx * dx + dy * dy);
    }
}
