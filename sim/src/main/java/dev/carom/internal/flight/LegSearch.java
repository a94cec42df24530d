package dev.carom.internal.flight;

import dev.carom.internal.broadphase.DynamicGrid;
import dev.carom.internal.space.Space;
import dev.carom.internal.tiles.TileIndex;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds, for a batch of new legs, the legs of other balls that each may hit. */
final class LegSearch {
    private final Space space;
    private final PathDiscs discs;
    private final TileIndex tileIndex;
    private final Legs legs;

    /** Each find is a leg that asked, and another ball's. */
    int[] askers = {};

    int[] others = {};
    int count;

    /** One or zero for each. */
    private int[] passes = {};

    LegSearch(Space space, PathDiscs discs, TileIndex tileIndex, Legs legs) {
        this.space = space;
        this.discs = discs;
        this.tileIndex = tileIndex;
        this.legs = legs;
    }

    /** Where a leg is at a time, from the tile's middle and in the frame of the drift. */
    private double xAt(int leg, double when) {
        double x = legs.xAt(leg, when) - space.x.drift * when;
        return space.x.isPeriodic() ? startX(leg) + (x - legs.x(legs.first(leg))) : x - discs.middleX;
    }

    private double yAt(int leg, double when) {
        double y = legs.yAt(leg, when) - space.y.drift * when;
        return space.y.isPeriodic() ? startY(leg) + (y - legs.y(legs.first(leg))) : y - discs.middleY;
    }

    /**
     * Searches for legs that come in twos: twins, which lie side by side, or one leg twice. No leg may have a
     * displacement above the discs' travel.
     */
    void search(int[] asking, int many, double horizon) {
        count = 0;
        findBalls(asking, many, horizon);
        legs.open(others, count);
        addEarlierLegs();
        for (int i = 0; i < count; i++) passes[i] = 1 - Branchless.signBit(legs.leeway(askers[i], others[i], horizon));
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int pass = passes[i];
            askers[kept] = askers[i];
            others[kept] = others[i];
            kept += pass;
        }
        count = kept;
    }

    private void reserve(int more) {
        if (count + more < askers.length) return;
        askers = Arrays.copyOf(askers, 2 * Scratch.above(count + more));
        others = Arrays.copyOf(others, askers.length);
        passes = new int[askers.length];
    }

    /** Goes back along all the chains abreast, to the leg that each ball is on as its asker starts. */
    private void addEarlierLegs() {
        for (int from = 0, to = count; from < to; from = to, to = count) {
            reserve(to - from);
            for (int i = from; i < to; i++) {
                passes[i] = 1 - Branchless.signBit(legs.end(legs.previous(others[i])) - legs.start(askers[i]));
            }
            for (int i = from; i < to; i++) {
                int pass = passes[i];
                askers[count] = askers[i];
                others[count] = legs.previous(others[i]);
                count += pass;
            }
        }
    }

    /** Lists entries, for now. */
    private void findBalls(int[] asking, int many, double horizon) {
        DynamicGrid grid = tileIndex.dynamicGrid;
        if (grid != null) {
            grid.clear(many);
            for (int i = 0; i < many; i++) addPath(asking[i], horizon, grid);
            grid.grow();
        }
        float travel = (float) (discs.travel * discs.scale);
        boolean periodic = tileIndex.spansPeriod(2 * discs.travel);
        for (int i = 0; i < many; i += 2) {
            int a = asking[i];
            int b = asking[i + 1];
            if (grid != null && !(periodic && (wraps(a) || wraps(b)))) {
                grid.addSearch(i, a == b ? i : i + 1, travel);
            } else {
                askBroadphase(a, b, horizon);
                if (a != b) askBroadphase(b, a, horizon);
            }
        }
        int finds = grid == null ? 0 : grid.search();
        reserve(finds);
        for (int i = 0; grid != null && i < finds; i++) {
            askers[count] = asking[grid.path(i)];
            others[count++] = grid.disc(i);
        }
    }

    private void addPath(int leg, double horizon, DynamicGrid grid) {
        double half = 0.5 * (horizon - legs.start(leg));
        discs.addPath(
                grid,
                legs.entry(leg),
                xAt(leg, horizon - half),
                yAt(leg, horizon - half),
                (legs.vx(leg) - space.x.drift) * half,
                (legs.vy(leg) - space.y.drift) * half,
                legs.radius(leg));
    }

    /** Where a leg's ball started, from the tile's middle. */
    private double startX(int leg) {
        return space.x.shortest(legs.x(legs.first(leg)) - discs.middleX);
    }

    private double startY(int leg) {
        return space.y.shortest(legs.y(legs.first(leg)) - discs.middleY);
    }

    private boolean wraps(int leg) {
        double reach = legs.radius(leg) + 2 * discs.travel;
        return tileIndex.wraps(discs.middleX + startX(leg), discs.middleY + startY(leg), reach, reach);
    }

    private void askBroadphase(int leg, int twin, double horizon) {
        double half = 0.5 * (horizon - legs.start(leg));
        double pad = legs.radius(leg) + discs.travel;
        IntArrayList near = tileIndex.near(
                discs.middleX + xAt(leg, horizon - half),
                discs.middleY + yAt(leg, horizon - half),
                Math.abs(legs.vx(leg) - space.x.drift) * half + pad,
                Math.abs(legs.vy(leg) - space.y.drift) * half + pad);
        reserve(near.size());
        for (int i = 0; i < near.size(); i++) {
            if (near.getInt(i) == legs.entry(leg) || near.getInt(i) == legs.entry(twin)) continue;
            askers[count] = leg;
            others[count++] = near.getInt(i);
        }
    }
}
