package dev.carom.internal.pairs;

import dev.carom.broadphase.PairBuffer;
import dev.carom.internal.flight.BallPath;
import dev.carom.internal.flight.BallPaths;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.Encounter;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.tiles.TileIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Proposes what is close to the balls that a tile owns, at the start of a step. */
public final class TilePairSearch implements PairBuffer {
    private static final int NONE = -1;

    private final StepContext step;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private final TileIndex tileIndex;
    private final Box box = new Box();
    private final IntArrayList segments = new IntArrayList();

    /** The pairs so far, as a list for each ball, since a broadphase may repeat itself. */
    private int[] lastPair = {};

    private int[] pairs = new int[512];
    private int used;

    public TilePairSearch(StepContext step, TileBalls tileBalls, BallPaths paths, TileIndex tileIndex) {
        this.step = step;
        this.tileBalls = tileBalls;
        this.paths = paths;
        this.tileIndex = tileIndex;
    }

    /** The neighbours must have been built for this gap. A shape also counts as close to where it may move. */
    public void propose(Box owned, double gap, double dt, ProximityListener out) {
        if (lastPair.length < tileBalls.count) lastPair = new int[tileBalls.slots.length];
        Arrays.fill(lastPair, 0, tileBalls.count, NONE);
        used = 0;
        if (step.collisionMode != Encounter.PASS) tileIndex.pairs(this);
        IntArrayList byWalls = tileIndex.nearWalls(0, 0);
        for (int i = 0; i < byWalls.size(); i++) proposeWalls(byWalls.getInt(i), owned, out);
        for (int outlier = tileBalls.ordinary; outlier < tileBalls.count; outlier++)
            surroundStray(outlier, gap, owned, out);
        for (int entry = 0; entry < tileBalls.count; entry++) {
            if (lastPair[entry] == NONE || !owns(owned, entry)) continue;
            for (int at = lastPair[entry]; at != NONE; at = pairs[at + 1]) out.pair(tileBalls.slots[entry], pairs[at]);
        }
        if (step.shapes.isEmpty()) return;
        tileIndex.segmentsNear(0, 0, segments);
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = step.shapes.segment(segments.getInt(i));
            IntArrayList near = tileIndex.along(segment, 0, dt, gap);
            for (int k = 0; k < near.size(); k++) {
                if (owns(owned, near.getInt(k))) out.segment(tileBalls.slots[near.getInt(k)], segment);
            }
        }
    }

    private void surroundStray(int outlier, double gap, Box owned, ProximityListener out) {
        BallPath ball = paths.of(outlier);
        IntArrayList near = tileIndex.around(ball, gap);
        for (int i = 0; i < near.size(); i++) add(outlier, near.getInt(i));
        for (int other = tileBalls.ordinary; other < outlier; other++) add(outlier, other);
        proposeWalls(outlier, owned, out);
        if (!owns(owned, outlier)) return;
        step.shapes.find(box.setAround(ball.x, ball.y, 2 * ball.radius), segments);
        for (int i = 0; i < segments.size(); i++) {
            out.segment(tileBalls.slots[outlier], step.shapes.segment(segments.getInt(i)));
        }
    }

    private void proposeWalls(int entry, Box owned, ProximityListener out) {
        if (owns(owned, entry)) out.walls(tileBalls.slots[entry]);
    }

    private boolean owns(Box owned, int entry) {
        int slot = tileBalls.slots[entry];
        return owned.owns(step.balls.x.values[slot], step.balls.y.values[slot]);
    }

    /** Lists a pair under the ball with the lower id, whose tile answers for it. */
    @Override
    public void add(int a, int b) {
        if (a == b || step.collisionMode == Encounter.PASS) return;
        int[] ids = step.balls.id.values;
        int swap = (ids[tileBalls.slots[b]] - ids[tileBalls.slots[a]]) >> 31 & (a ^ b);
        int lower = a ^ swap;
        int otherSlot = tileBalls.slots[b ^ swap];
        for (int at = lastPair[lower]; at != NONE; at = pairs[at + 1]) {
            if (pairs[at] == otherSlot) return;
        }
        if (used == pairs.length) pairs = Arrays.copyOf(pairs, 4 * used);
        pairs[used] = otherSlot;
        pairs[used + 1] = lastPair[lower];
        lastPair[lower] = used;
        used += 2;
    }

    @Override
    public void tested(long count) {}
}
