package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * The paths of plain balls, as chains of straight <em>legs</em> in flat arrays. An impact ends two legs and starts two
 * more, which are twins. Times and bounces are those of {@link ImpactPredictor} and {@link PairResponse}, to the bit.
 */
final class Legs {
    /** The leg of a ball that has none yet, and the one before a first leg. It ended before the step began. */
    static final int NONE = 0;

    /** The only leg of a ball that is left to the queue. It too has ended. */
    static final int RELEASED = 1;

    /** The end of a leg that never was. */
    private static final double VOID = -1;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int VX = 2;
    private static final int VY = 3;
    private static final int START = 4;
    private static final int END = 5;
    private static final int RADIUS = 6;
    private static final int MASS = 7;
    private static final int VALUES = 8;

    private static final int ENTRY = 0;
    private static final int PREVIOUS = 1;
    private static final int TWIN = 2;
    private static final int FIRST = 3;
    private static final int LINKS = 4;

    /** How many doubles a cache line holds. */
    private static final int PER_LINE = 8;

    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private final TileBalls tileBalls;
    private double[] values = {};
    private int[] links = {};

    /** How fast each leg's ball grows, in a step in which any does. */
    private double[] growths = {};

    /** Each entry's last leg. */
    private int[] last = {};

    int count;
    private double commonRadius;
    private double commonMass;

    /** Keeps some reads from being optimised away. */
    double prefetched;

    Legs(StepContext step, TileBalls tileBalls) {
        this.step = step;
        balls = step.balls;
        space = step.space;
        this.tileBalls = tileBalls;
    }

    void reset() {
        last = Scratch.fit(last, tileBalls.slots.length);
        Arrays.fill(last, 0, tileBalls.count, NONE);
        count = RELEASED + 1;
        reserve(0);
        if (step.grows) growths = Scratch.fit(growths, capacity());
        values[VALUES * NONE + END] = VOID;
        values[VALUES * RELEASED + END] = VOID;
        commonRadius = step.blocks.whole().commonRadius;
        commonMass = step.blocks.whole().commonMass;
        if (commonMass == 0) prefetch();
    }

    /** Brings the masses into the cache. Read at random, each would keep us waiting. */
    private void prefetch() {
        int[] slots = tileBalls.slots;
        double sum = 0;
        for (int entry = 0; entry < tileBalls.count; entry += PER_LINE) sum += balls.mass.values[slots[entry]];
        prefetched = sum;
    }

    /** Makes room for so many more. */
    void reserve(int more) {
        if (count + more <= capacity()) return;
        int capacity = Scratch.above(count + more);
        values = Arrays.copyOf(values, VALUES * capacity);
        links = Arrays.copyOf(links, LINKS * capacity);
        if (step.grows) growths = Arrays.copyOf(growths, capacity);
    }

    int capacity() {
        return links.length / LINKS;
    }

    int last(int entry) {
        return last[entry];
    }

    /** Replaces each of so many entries with its ball's last leg, making first legs as needed. */
    void open(int[] entries, int many) {
        reserve(many + 1);
        // With no branch: the next leg is always claimed, and kept only by a ball whose last is NONE, which is zero.
        int from = count;
        int next = from;
        for (int i = 0; i < many; i++) {
            int entry = entries[i];
            int fresh = 1 - Branchless.isPositive(last[entry]);
            links[LINKS * next + ENTRY] = entry;
            last[entry] += -fresh & next;
            entries[i] = last[entry];
            next += fresh;
        }
        count = next;
        // With no branch between them, many cache misses are under way at once.
        for (int leg = from; leg < next; leg++) makeFirst(leg);
    }

    private void makeFirst(int leg) {
        int slot = tileBalls.slots[entry(leg)];
        double radius = commonRadius > 0 ? commonRadius : balls.radius.values[slot];
        double mass = commonMass > 0 ? commonMass : balls.mass.values[slot];
        set(leg, balls.x.values[slot], balls.y.values[slot], 0, radius, mass);
        setVelocity(leg, balls.vx.values[slot], balls.vy.values[slot]);
        if (step.grows) growths[leg] = balls.growthSpeed(slot);
        link(leg, entry(leg), NONE, NONE, leg);
    }

    private void link(int leg, int entry, int previous, int twin, int first) {
        links[LINKS * leg + FIRST] = first;
        links[LINKS * leg + ENTRY] = entry;
        links[LINKS * leg + PREVIOUS] = previous;
        links[LINKS * leg + TWIN] = twin;
        last[entry] = leg;
    }

    /** Voids all of a ball's legs. */
    void release(int entry) {
        for (int leg = last[entry]; leg > RELEASED; leg = previous(leg)) values[VALUES * leg + END] = VOID;
        last[entry] = RELEASED;
    }

    /** Voids a last leg, and returns the one before it, which is now the last. */
    int takeBack(int leg) {
        int before = previous(leg);
        values[VALUES * leg + END] = VOID;
        values[VALUES * before + END] = TimeOfImpact.NEVER;
        last[entry(leg)] = before;
        return before;
    }

    /** Below zero only if two legs, were they to go on, would not touch by the horizon. */
    double leeway(int a, int b, double horizon) {
        double since = Branchless.maxAbs(start(a), start(b));
        return TimeOfImpact.leeway(
                space.x.shortest(xAt(b, since) - xAt(a, since)),
                space.y.shortest(yAt(b, since) - yAt(a, since)),
                vx(b) - vx(a),
                vy(b) - vy(a),
                radius(a) + radius(b),
                TimeOfImpact.timeLeft(since, horizon));
    }

    /** When they would first touch. */
    double timeOfImpact(int a, int b) {
        double since = Branchless.maxAbs(start(a), start(b));
        double dx = space.x.shortest(xAt(b, since) - xAt(a, since));
        double dy = space.y.shortest(yAt(b, since) - yAt(a, since));
        double reach = radius(a) + radius(b);
        if (!step.grows) return since + TimeOfImpact.timeToTouch(dx, dy, vx(a), vy(a), vx(b), vy(b), reach);
        double growth = growths[a] + growths[b];
        reach -= growth * (step.thresholds.dt - since);
        return since + TimeOfImpact.timeToTouch(dx, dy, vx(a), vy(a), vx(b), vy(b), reach, growth);
    }

    /**
     * Ends two legs at their impact, and adds the two that follow.
     *
     * @return the virial, or zero if rounding has spoiled the bounce
     */
    double bounce(int a, int b, double time) {
        double ax = xAt(a, time);
        double ay = yAt(a, time);
        double bx = xAt(b, time);
        double by = yAt(b, time);
        double dx = space.x.shortest(bx - ax);
        double dy = space.y.shortest(by - ay);
        double byGrowth = TimeOfImpact.closingByGrowth(dx, dy, growth(a) + growth(b));
        double closing = byGrowth - (dx * (vx(b) - vx(a)) + dy * (vy(b) - vy(a)));
        double exchange = 2 * closing / (dx * dx + dy * dy);
        double massOfA = mass(a);
        double massOfB = mass(b);
        double shareOfA = massOfB / (massOfA + massOfB);
        double shareOfB = massOfA / (massOfA + massOfB);
        double avx = vx(a) - shareOfA * exchange * dx;
        double avy = vy(a) - shareOfA * exchange * dy;
        double bvx = vx(b) + shareOfB * exchange * dx;
        double bvy = vy(b) + shareOfB * exchange * dy;
        int next = count;
        count += 2;
        set(next, ax, ay, time, radius(a), massOfA);
        set(next + 1, bx, by, time, radius(b), massOfB);
        setVelocity(next, avx, avy);
        setVelocity(next + 1, bvx, bvy);
        if (step.grows) {
            growths[next] = growths[a];
            growths[next + 1] = growths[b];
        }
        values[VALUES * a + END] = time;
        values[VALUES * b + END] = time;
        link(next, entry(a), a, next + 1, first(a));
        link(next + 1, entry(b), b, next, first(b));
        if (closing <= 0 || dx * (bvx - avx) + dy * (bvy - avy) < byGrowth) return 0;
        return 2 * closing * (massOfA == massOfB || id(a) < id(b) ? massOfA * shareOfA : massOfB * shareOfB);
    }

    private void set(int leg, double x, double y, double start, double radius, double mass) {
        int at = VALUES * leg;
        values[at + MASS] = mass;
        values[at + X] = x;
        values[at + Y] = y;
        values[at + START] = start;
        values[at + END] = TimeOfImpact.NEVER;
        values[at + RADIUS] = radius;
    }

    private void setVelocity(int leg, double vx, double vy) {
        values[VALUES * leg + VX] = vx;
        values[VALUES * leg + VY] = vy;
    }

    private double growth(int leg) {
        return step.grows ? growths[leg] : 0;
    }

    private double mass(int leg) {
        return values[VALUES * leg + MASS];
    }

    /** Gives a path the motion and the size of a leg. */
    BallPath copy(int leg, BallPath into) {
        into.x = x(leg);
        into.y = y(leg);
        into.vx = vx(leg);
        into.vy = vy(leg);
        into.time = start(leg);
        into.radius = radius(leg);
        into.growth = growth(leg);
        return into;
    }

    int id(int leg) {
        return balls.id.values[tileBalls.slots[entry(leg)]];
    }

    int entry(int leg) {
        return links[LINKS * leg + ENTRY];
    }

    int previous(int leg) {
        return links[LINKS * leg + PREVIOUS];
    }

    /** The other leg that began at the same impact, or {@link #NONE} for a first leg. */
    int twin(int leg) {
        return links[LINKS * leg + TWIN];
    }

    /** The first leg of the same ball. */
    int first(int leg) {
        return links[LINKS * leg + FIRST];
    }

    double xAt(int leg, double when) {
        return x(leg) + vx(leg) * (when - start(leg));
    }

    double yAt(int leg, double when) {
        return y(leg) + vy(leg) * (when - start(leg));
    }

    /** Where it starts. */
    double x(int leg) {
        return values[VALUES * leg + X];
    }

    double y(int leg) {
        return values[VALUES * leg + Y];
    }

    double vx(int leg) {
        return values[VALUES * leg + VX];
    }

    double vy(int leg) {
        return values[VALUES * leg + VY];
    }

    double radius(int leg) {
        return values[VALUES * leg + RADIUS];
    }

    double start(int leg) {
        return values[VALUES * leg + START];
    }

    /** Never, for a last leg. */
    double end(int leg) {
        return values[VALUES * leg + END];
    }

    boolean isLast(int leg) {
        return end(leg) == TimeOfImpact.NEVER;
    }

    boolean isVoid(int leg) {
        return end(leg) == VOID;
    }
}
