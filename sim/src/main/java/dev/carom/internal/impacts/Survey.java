package dev.carom.internal.impacts;

import dev.carom.broadphase.PairBuffer;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Proposes what is close to the balls that a tile owns, at the start of a step. */
final class Survey implements PairBuffer {
    private static final int NONE = -1;

    private final Stage stage;
    private final Gathering gathering;
    private final Courses courses;
    private final Neighbours neighbours;
    private final Box box = new Box();
    private final IntArrayList segments = new IntArrayList();

    /** The pairs so far, as a list for each ball, since a broadphase may repeat itself. */
    private int[] lastPair = {};

    private int[] pairs = new int[512];
    private int used;

    Survey(Stage stage, Gathering gathering, Courses courses, Neighbours neighbours) {
        this.stage = stage;
        this.gathering = gathering;
        this.courses = courses;
        this.neighbours = neighbours;
    }

    /** The neighbours must have been built for this gap. A shape also counts as close to where it may move. */
    void propose(Box owned, double gap, double dt, Proposals out) {
        if (lastPair.length < gathering.count) lastPair = new int[gathering.slots.length];
        Arrays.fill(lastPair, 0, gathering.count, NONE);
        used = 0;
        if (stage.encounter != Encounter.PASS) neighbours.pairs(this);
        IntArrayList byWalls = neighbours.byWalls(0, 0);
        for (int i = 0; i < byWalls.size(); i++) proposeWalls(byWalls.getInt(i), owned, out);
        for (int stray = gathering.ordinary; stray < gathering.count; stray++) surroundStray(stray, gap, owned, out);
        for (int entry = 0; entry < gathering.count; entry++) {
            if (lastPair[entry] == NONE || !owns(owned, entry)) continue;
            for (int at = lastPair[entry]; at != NONE; at = pairs[at + 1]) out.pair(gathering.slots[entry], pairs[at]);
        }
        if (stage.shapes.isEmpty()) return;
        neighbours.segmentsNear(0, 0, segments);
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = stage.shapes.segment(segments.getInt(i));
            IntArrayList near = neighbours.along(segment, 0, dt, gap);
            for (int k = 0; k < near.size(); k++) {
                if (owns(owned, near.getInt(k))) out.segment(gathering.slots[near.getInt(k)], segment);
            }
        }
    }

    private void surroundStray(int stray, double gap, Box owned, Proposals out) {
        Course ball = courses.of(stray);
        IntArrayList near = neighbours.around(ball, gap);
        for (int i = 0; i < near.size(); i++) add(stray, near.getInt(i));
        for (int other = gathering.ordinary; other < stray; other++) add(stray, other);
        proposeWalls(stray, owned, out);
        if (!owns(owned, stray)) return;
        stage.shapes.find(box.setAround(ball.x, ball.y, 2 * ball.radius), segments);
        for (int i = 0; i < segments.size(); i++) {
            out.segment(gathering.slots[stray], stage.shapes.segment(segments.getInt(i)));
        }
    }

    private void proposeWalls(int entry, Box owned, Proposals out) {
        if (owns(owned, entry)) out.walls(gathering.slots[entry]);
    }

    private boolean owns(Box owned, int entry) {
        int slot = gathering.slots[entry];
        return owned.owns(stage.balls.x.values[slot], stage.balls.y.values[slot]);
    }

    /** Lists a pair under the ball with the lower id, whose tile answers for it. */
    @Override
    public void add(int a, int b) {
        if (a == b || stage.encounter == Encounter.PASS) return;
        int[] ids = stage.balls.id.values;
        int swap = (ids[gathering.slots[b]] - ids[gathering.slots[a]]) >> 31 & (a ^ b);
        int lower = a ^ swap;
        int otherSlot = gathering.slots[b ^ swap];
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
