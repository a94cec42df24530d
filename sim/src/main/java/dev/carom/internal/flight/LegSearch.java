package dev.carom.internal.flight;

import dev.carom.internal.broadphase.DynamicGrid;
import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileIndex;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds, for a batch of legs, the legs of other balls that each may hit. */
final class LegSearch {
    /** This many first legs stay in the first-level cache once they are fetched. */
    private static final int BATCH = 64;

    private final StepContext step;
    private final Space space;
    private final PathDiscs discs;
    private final TileIndex tileIndex;
    private final Legs legs;
    private final PathBounds bounds;
    private final BallPath probe = new BallPath();
    private final BallPath otherProbe = new BallPath();
    private final SweptBox sweep = new SweptBox();

    /** The legs below this know which cells to search, for as long as the discs' travel stays the same. */
    private int located;

    private double locatedTravel;

    /** Keeps some reads from being optimised away. */
    double prefetched;

    /** Each find is a leg that asked, and another ball's. */
    int[] askers = {};

    int[] others = {};
    int count;

    /** How many balls the searches of this window have looked at. */
    long work;

    /** For each, one or zero; or while the chains are walked, the next leg. */
    private int[] passes = {};

    LegSearch(StepContext step, PathDiscs discs, TileIndex tileIndex, Legs legs) {
        this.step = step;
        space = step.space;
        this.discs = discs;
        this.tileIndex = tileIndex;
        this.legs = legs;
        bounds = legs.bounds;
    }

    void reset() {
        locatedTravel = -1;
        work = 0;
    }

    /** Searches for the listed legs and their twins, and may spoil the list. None may outrun the discs' travel. */
    void searchTwins(int[] begun, int many) {
        count = 0;
        findBalls(begun, many);
        int laterFrom = count;
        addLaterLegs();
        for (int i = 0; i < laterFrom; i += BATCH) testFirstLegs(i, Math.min(laterFrom, i + BATCH));
        testLaterLegs(laterFrom);
        keepPassed();
    }

    private void keepPassed() {
        work += count;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int pass = passes[i];
            askers[kept] = askers[i];
            others[kept] = others[i];
            kept += pass;
        }
        count = kept;
    }

    /** Searches again for the legs whose impacts were cancelled, and empties their list. */
    void searchAgain(IntArrayList reopened) {
        count = 0;
        while (!reopened.isEmpty()) {
            int leg = reopened.popInt();
            if (!legs.isLast(leg)) continue;
            sweep.set(space, legs.copy(leg, probe), Math.max(probe.time, discs.time), discs.until, 0);
            add(leg, leg, tileIndex.passing(sweep.x, sweep.y, sweep.halfWidth, sweep.halfHeight, discs.travel));
        }
        addLaterLegs();
        for (int i = 0; i < count; i++) passes[i] = mayTouch(askers[i], others[i]);
        keepPassed();
    }

    /** Zero only if two legs do not touch before the window or the second of them ends, and otherwise one. */
    int mayTouch(int leg, int other) {
        BallPath a = legs.copy(leg, probe);
        BallPath b = legs.copy(other, otherProbe);
        double since = Math.max(a.time, b.time);
        return mayTouch(
                b.xAt(since) - a.xAt(since),
                b.yAt(since) - a.yAt(since),
                b.vx - a.vx,
                b.vy - a.vy,
                a.radius + b.radius,
                since,
                legs.end(other));
    }

    private void reserve(int more) {
        if (count + more < askers.length) return;
        askers = Arrays.copyOf(askers, 2 * Scratch.above(count + more));
        others = Arrays.copyOf(others, askers.length);
        passes = new int[askers.length];
    }

    /** Goes along all the chains abreast. */
    private void addLaterLegs() {
        for (int from = 0, to = count; from < to; from = to, to = count) {
            reserve(to - from);
            for (int i = from; i < to; i++) passes[i] = legs.next(others[i]);
            for (int i = from; i < to; i++) {
                int next = passes[i];
                askers[count] = askers[i];
                others[count] = next;
                count += (Legs.VOID - next) >>> 31;
            }
        }
    }

    /** This and the next do as {@link #mayTouch(int, int)} does, with no branch on the kind of leg. */
    private void testFirstLegs(int from, int to) {
        FirstLegs firsts = legs.firsts;
        double commonRadius = step.blocks.whole().commonRadius;
        double sum = 0;
        for (int i = from; i < to; i++) {
            int row = firsts.row(~others[i]);
            sum += firsts.x[row] + firsts.y[row] + (firsts.vx[row] + firsts.vy[row]);
        }
        prefetched = sum;
        for (int i = from; i < to; i++) {
            int leg = askers[i];
            int row = firsts.row(~others[i]);
            double since = legs.start[leg];
            double gone = since - firsts.start(row);
            double vx = firsts.vx[row];
            double vy = firsts.vy[row];
            passes[i] = mayTouch(
                    firsts.x[row] + vx * gone - legs.x[leg],
                    firsts.y[row] + vy * gone - legs.y[leg],
                    vx - legs.vx[leg],
                    vy - legs.vy[leg],
                    legs.radius[leg] + (commonRadius > 0 ? commonRadius : discs.radiusOf(~others[i])),
                    since,
                    legs.end(others[i]));
        }
    }

    private void testLaterLegs(int from) {
        for (int i = from; i < count; i++) {
            int a = askers[i];
            int b = others[i];
            double since = Branchless.maxAbs(legs.start[a], legs.start[b]);
            passes[i] = mayTouch(
                    legs.xAt(b, since) - legs.xAt(a, since),
                    legs.yAt(b, since) - legs.yAt(a, since),
                    legs.vx[b] - legs.vx[a],
                    legs.vy[b] - legs.vy[a],
                    legs.radius[a] + legs.radius[b],
                    since,
                    legs.end(b));
        }
    }

    private int mayTouch(double apartX, double apartY, double dvx, double dvy, double reach, double since, double end) {
        double left = TimeOfImpact.timeLeft(since, Branchless.min(end, discs.until));
        double leeway = TimeOfImpact.leeway(space.x.shortest(apartX), space.y.shortest(apartY), dvx, dvy, reach, left);
        return 1 - (Branchless.signBit(leeway) | Branchless.signBit(left));
    }

    /** Lists their first legs. */
    private void findBalls(int[] begun, int many) {
        DynamicGrid grid = tileIndex.dynamicGrid;
        if (grid == null) {
            for (int i = 0; i < many; i++) askBroadphase(begun[i]);
            return;
        }
        if (discs.travel > locatedTravel) located = 0;
        if (located < legs.count) grid.locateAll(bounds, located, legs.count, (float) (discs.travel * discs.scale));
        located = legs.count;
        locatedTravel = discs.travel;
        int inGrid = tileIndex.spansPeriod(2 * discs.travel) ? askAcrossEdges(begun, many) : many;
        int finds = grid.growAndSearch(bounds, begun, inGrid);
        work += grid.work();
        reserve(finds);
        for (int i = 0; i < finds; i++) {
            askers[count] = grid.path(i);
            others[count++] = Legs.first(grid.disc(i));
        }
    }

    /** Takes the twins that may see over a periodic edge off the list, and returns how many are left. */
    private int askAcrossEdges(int[] begun, int many) {
        int left = 0;
        for (int i = 0; i < many; i++) {
            if (wraps(begun[i]) || wraps(Legs.twin(begun[i]))) askBroadphase(begun[i]);
            else begun[left++] = begun[i];
        }
        return left;
    }

    private double middleX(int leg) {
        return discs.middleX + bounds.x[leg] / discs.scale;
    }

    private double middleY(int leg) {
        return discs.middleY + bounds.y[leg] / discs.scale;
    }

    /** A ball that the leg meets starts no further than this from the leg's middle, beyond its own radius. */
    private double sight(int leg) {
        return bounds.radius[leg] / discs.scale + discs.travel;
    }

    private boolean wraps(int leg) {
        return tileIndex.wraps(middleX(leg), middleY(leg), sight(leg), sight(leg));
    }

    private void askBroadphase(int lowerTwin) {
        for (int leg = lowerTwin; leg <= Legs.twin(lowerTwin); leg += Legs.GROUP) {
            if (tileIndex.dynamicGrid != null) tileIndex.dynamicGrid.grow(bounds, leg);
            add(leg, Legs.twin(leg), tileIndex.near(middleX(leg), middleY(leg), sight(leg), sight(leg)));
        }
    }

    private void add(int leg, int twin, IntArrayList near) {
        reserve(near.size());
        for (int i = 0; i < near.size(); i++) {
            if (near.getInt(i) == legs.entryOf(leg) || near.getInt(i) == legs.entryOf(twin)) continue;
            askers[count] = leg;
            others[count++] = Legs.first(near.getInt(i));
        }
    }
}
