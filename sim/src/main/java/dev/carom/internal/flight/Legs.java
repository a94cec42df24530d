package dev.carom.internal.flight;

import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * The paths of plain balls, as chains of straight <em>legs</em>. A ball's first leg in a window is among the {@link
 * FirstLegs}, and has a number below zero. An impact ends two legs and starts two more, which are twins, and are in the
 * columns here.
 *
 * <p>Twins are made as soon as their impact is proposed. They join the chains only if it is booked.
 */
final class Legs {
    /** What follows a last leg. It never starts. */
    static final int NONE = 0;

    /** What follows a leg that never was, or that is left to the queue. It started before the step did. */
    static final int VOID = 1;

    /** Legs are numbered as their bounds are: this many side by side, and then their twins. */
    static final int GROUP = PathBounds.GROUP;

    /** Where, how fast and when each leg starts. */
    double[] x = {};

    double[] y = {};
    double[] vx = {};
    double[] vy = {};
    double[] start = {};
    double[] radius = {};

    /** Where its ball began the step, in a step of one window. */
    double[] firstX = {};

    double[] firstY = {};

    /** How fast its ball grows, in a step in which any does. */
    double[] growth = {};

    /** Of the impact that began it, as rounded from its side. */
    double[] virial = {};

    /** For a lower twin, the top speed of the two as seen from the drift; or infinity, if they need the queue. */
    double[] speed = {};

    /** From its start to the end of the window. */
    final PathBounds bounds = new PathBounds();

    /** Its ball. This is the column of those bounds that names their discs. */
    int[] entry = {};

    int[] slot = {};
    int[] previous = {};
    int count;

    /** For each leg, from the lowest of the first legs on. */
    private int[] next = {};

    final FirstLegs firsts;
    private int firstLegs;
    private final StepContext step;
    private final Balls balls;
    private final TileBalls tileBalls;

    Legs(StepContext step, TileBalls tileBalls, FirstLegs firsts) {
        this.step = step;
        this.firsts = firsts;
        balls = step.balls;
        this.tileBalls = tileBalls;
    }

    /** Leaves each ball on its first leg. */
    void reset() {
        firstLegs = tileBalls.count;
        count = -firstLegs;
        add(firstLegs + 2 * GROUP);
        start[NONE] = TimeOfImpact.NEVER;
        start[VOID] = -1;
    }

    /** Adds legs that nothing follows. */
    void add(int more) {
        int end = count + more;
        if (end > x.length) grow(Scratch.above(end));
        if (firstLegs + end > next.length) next = Arrays.copyOf(next, Scratch.above(firstLegs + x.length));
        Arrays.fill(next, firstLegs + count, firstLegs + end, NONE);
        count = end;
    }

    private void grow(int capacity) {
        x = Arrays.copyOf(x, capacity);
        y = Arrays.copyOf(y, capacity);
        vx = Arrays.copyOf(vx, capacity);
        vy = Arrays.copyOf(vy, capacity);
        start = Arrays.copyOf(start, capacity);
        radius = Arrays.copyOf(radius, capacity);
        firstX = Arrays.copyOf(firstX, capacity);
        firstY = Arrays.copyOf(firstY, capacity);
        growth = Arrays.copyOf(growth, capacity);
        virial = Arrays.copyOf(virial, capacity);
        speed = Arrays.copyOf(speed, capacity);
        bounds.resize(capacity);
        entry = bounds.disc;
        slot = Arrays.copyOf(slot, capacity);
        previous = Arrays.copyOf(previous, capacity);
    }

    static int first(int entry) {
        return ~entry;
    }

    static boolean isFirst(int leg) {
        return leg < 0;
    }

    /** The other leg that began at the same impact. */
    static int twin(int leg) {
        return leg ^ GROUP;
    }

    /** The leg of the same ball that follows, or else {@link #NONE} or {@link #VOID}. */
    int next(int leg) {
        return next[firstLegs + leg];
    }

    void setNext(int leg, int following) {
        next[firstLegs + leg] = following;
    }

    /** Whether an impact has been booked that ends it. */
    boolean hasNext(int leg) {
        return next(leg) > VOID;
    }

    boolean isLast(int leg) {
        return next(leg) == NONE;
    }

    boolean isVoid(int leg) {
        return next(leg) == VOID;
    }

    /** Never, for a last leg. */
    double end(int leg) {
        return start[next(leg)];
    }

    /** The last leg of the same ball. */
    int last(int leg) {
        int last = leg;
        while (hasNext(last)) last = next(last);
        return last;
    }

    /** Voids all of a ball's legs. */
    void release(int entry) {
        for (int leg = first(entry); isFirst(leg) || leg > VOID; ) {
            int following = next(leg);
            setNext(leg, VOID);
            leg = following;
        }
    }

    /** Voids a last leg, and returns the one before it, which is now the last. */
    int takeBack(int leg) {
        setNext(leg, VOID);
        setNext(previous[leg], NONE);
        return previous[leg];
    }

    int entryOf(int leg) {
        return isFirst(leg) ? ~leg : entry[leg];
    }

    int id(int leg) {
        return balls.id.values[slot[leg]];
    }

    /** Not for a first leg. */
    double xAt(int leg, double when) {
        return x[leg] + vx[leg] * (when - start[leg]);
    }

    double yAt(int leg, double when) {
        return y[leg] + vy[leg] * (when - start[leg]);
    }

    /** Gives a path the motion and the size of a leg. */
    BallPath copy(int leg, BallPath into) {
        if (isFirst(leg)) return copyFirst(~leg, into);
        into.x = x[leg];
        into.y = y[leg];
        into.vx = vx[leg];
        into.vy = vy[leg];
        into.time = start[leg];
        into.radius = radius[leg];
        into.growth = step.grows ? growth[leg] : 0;
        return into;
    }

    private BallPath copyFirst(int ball, BallPath into) {
        int slot = tileBalls.slots[ball];
        firsts.loadMotion(ball, into);
        into.radius = balls.radius.values[slot];
        into.growth = step.grows ? balls.growthSpeed(slot) : 0;
        return into;
    }
}
