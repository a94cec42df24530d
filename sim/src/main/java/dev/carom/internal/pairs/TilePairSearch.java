package dev.carom.internal.pairs;

import dev.carom.CollisionMode;
import dev.carom.broadphase.Broadphase;
import dev.carom.internal.broadphase.BulkPairBuffer;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.SweptDisc;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.NearSegments;
import dev.carom.internal.tiles.Outliers;
import dev.carom.internal.tiles.Tile;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileDiscs;
import dev.carom.internal.tiles.TileIndex;
import dev.carom.internal.tiles.Tiling;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds what is close to the balls that a tile owns, at the start of a step. */
final class TilePairSearch implements BulkPairBuffer, NearSegments.Listener {
    private static final int NONE = -1;

    /** In place of a list, for a ball that another tile answers for. */
    private static final int NOT_OWNED = -2;

    private static final int BATCH = 256;

    private final StepContext step;
    private final TileBalls tileBalls;
    private final Outliers outliers;
    private final TileDiscs discs;
    private final TileIndex tileIndex;
    private final Box box = new Box();
    private final NearSegments nearSegments;
    private final ShapeSearch shapeSearch;

    /** Those of the search under way. */
    private final Box owned = new Box();

    private ProximityListener listener = (ends, count) -> {};

    /** The pairs so far, as a list for each ball, since a broadphase may repeat itself. */
    private int[] lastPair = {};

    /** For each ball, a Bloom filter of its list, so that few lists need be read. */
    private int[] filters = {};

    private int[] pairs = new int[512];
    private int used;

    /** The slots of the pairs that have yet to be reported. */
    private final int[] batch = new int[2 * BATCH];

    private int waiting;
    private boolean withSleepers;
    private boolean withPairs;

    TilePairSearch(StepContext step, Tiling tiling) {
        this.step = step;
        outliers = tiling.outliers;
        tileBalls = new TileBalls(step, tiling);
        discs = new TileDiscs(step, tileBalls);
        tileIndex = new TileIndex(step, discs);
        nearSegments = new NearSegments(step, discs, tileIndex, false, this);
        shapeSearch = new ShapeSearch(step.shapes);
    }

    void find(Tile tile, Broadphase.Index index, GapLimit limit, ProximityListener out) {
        gather(box.set(tile.region).grow((2 + ContactThresholds.WIDEST_GAP) * outliers.ordinaryReach()));
        if (tileBalls.count == 0) return;
        withSleepers = limit.withSleepers;
        withPairs = limit.withPairs && step.collisionMode() != CollisionMode.NONE;
        double gap = limit.share * tileBalls.summary.maxRadius;
        tileIndex.build(index, 0, gap);
        owned.set(tile.owned);
        listener = out;
        report(gap);
        if (!step.shapes.isEmpty()) reportSegments(limit.gap(tileBalls.summary.maxRadius), limit.dt);
    }

    void outline(Tile tile, Broadphase.Index index, Broadphase.Outline out) {
        gather(tile.owned);
        tileIndex.build(index, 0, 0);
        tileIndex.outline(tile.owned, out);
    }

    private void gather(Box region) {
        tileBalls.gather(region);
        discs.measureStart();
    }

    private void report(double gap) {
        lastPair = Scratch.fit(lastPair, tileBalls.count);
        filters = Scratch.fit(filters, tileBalls.count);
        for (int entry = 0; entry < tileBalls.count; entry++) lastPair[entry] = owns(entry) ? NONE : NOT_OWNED;
        Arrays.fill(filters, 0, tileBalls.count, 0);
        used = 0;
        waiting = 0;
        if (withPairs) tileIndex.pairs(this);
        IntArrayList byWalls = tileIndex.nearWalls(0, 0);
        for (int i = 0; i < byWalls.size(); i++) reportWalls(byWalls.getInt(i));
        for (int outlier = tileBalls.ordinary; outlier < tileBalls.count; outlier++) findAroundOutlier(outlier, gap);
        flush();
    }

    /** A shape also counts as close to where it may move. */
    private void reportSegments(double gap, double dt) {
        List<Body> bodies = nearSegments.bodies(0, 0, gap);
        for (int i = 0; i < bodies.size(); i++) nearSegments.find(bodies.get(i).sweep, 0, dt, gap);
    }

    @Override
    public void bound(int entry, double most, SweptDisc into) {
        into.set(0, 0, 0, 0, most);
    }

    @Override
    public void near(int entry, Segment segment, BodySweep sweep) {
        if (owns(entry)) listener.segment(tileBalls.slots[entry], segment);
    }

    private void findAroundOutlier(int outlier, double gap) {
        Balls balls = step.balls;
        int slot = tileBalls.slots[outlier];
        IntArrayList near = tileIndex.around(outlier, gap);
        for (int i = 0; i < near.size(); i++) add(outlier, near.getInt(i));
        for (int other = tileBalls.ordinary; other < outlier; other++) add(outlier, other);
        reportWalls(outlier);
        if (!owns(outlier)) return;
        List<Segment> segments = shapeSearch.segments(
                box.setAround(balls.x.values[slot], balls.y.values[slot], 2 * balls.radius.values[slot]));
        for (int i = 0; i < segments.size(); i++) listener.segment(slot, segments.get(i));
    }

    private void reportWalls(int entry) {
        if (owns(entry)) listener.walls(tileBalls.slots[entry]);
    }

    private boolean owns(int entry) {
        int slot = tileBalls.slots[entry];
        return owned.owns(step.balls.x.values[slot], step.balls.y.values[slot]);
    }

    /** Reports a new pair, and lists it under the ball with the lower id, whose tile answers for it. */
    @Override
    public void add(int a, int b) {
        if (a == b || !withPairs) return;
        boolean asleep = step.balls.sleepers.has(tileBalls.slots[a]) && step.balls.sleepers.has(tileBalls.slots[b]);
        if (asleep && !withSleepers) return;
        int swap = swap(a, b);
        int lower = a ^ swap;
        int otherSlot = tileBalls.slots[b ^ swap];
        if (lastPair[lower] == NOT_OWNED || ((filters[lower] >> otherSlot & 1) != 0 && isListed(lower, otherSlot)))
            return;
        filters[lower] |= 1 << otherSlot;
        if (used == pairs.length) pairs = Arrays.copyOf(pairs, 4 * used);
        pairs[used] = otherSlot;
        pairs[used + 1] = lastPair[lower];
        lastPair[lower] = used;
        used += 2;
        batch[2 * waiting] = tileBalls.slots[lower];
        batch[2 * waiting + 1] = otherSlot;
        if (++waiting == BATCH) flush();
    }

    /** The grid gives no pair twice, but one may come again across a periodic edge. */
    @Override
    public void addAll(int[] firsts, int[] seconds, int count) {
        if (step.space.isPeriodic() || (!withSleepers && step.balls.sleepers.count() > 0)) {
            for (int i = 0; i < count; i++) add(firsts[i], seconds[i]);
            return;
        }
        int[] slots = tileBalls.slots;
        for (int from = 0; from < count; from += BATCH) {
            flush();
            int end = 0;
            for (int i = from, to = Math.min(count, from + BATCH); i < to; i++) {
                int a = firsts[i];
                int b = seconds[i];
                int swap = swap(a, b);
                batch[2 * end + 1] = slots[b ^ swap];
                batch[2 * end] = slots[a ^ swap];
                if (lastPair[a ^ swap] != NOT_OWNED) end++;
            }
            waiting = end;
        }
        flush();
    }

    /** What to xor two entries with, so that the first has the lower id. */
    private int swap(int a, int b) {
        int[] ids = step.balls.id.values;
        return (ids[tileBalls.slots[b]] - ids[tileBalls.slots[a]]) >> 31 & (a ^ b);
    }

    private void flush() {
        listener.pairs(batch, waiting);
        waiting = 0;
    }

    private boolean isListed(int entry, int otherSlot) {
        int at = lastPair[entry];
        while (at != NONE && pairs[at] != otherSlot) at = pairs[at + 1];
        return at != NONE;
    }

    @Override
    public void tested(long count) {}
}
