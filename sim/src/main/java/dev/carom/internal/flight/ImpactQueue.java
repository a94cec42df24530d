package dev.carom.internal.flight;

import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Predicted impacts, earliest first. They wait unsorted in buckets of time, and only the present bucket is kept as a
 * heap, so the usual cost is constant and a flood of ties is still logarithmic.
 */
final class ImpactQueue {
    private static final int NONE = -1;

    /** However few impacts there were last time, in case there are many now. */
    private static final int MOST_BALLS_A_BUCKET = 8;

    private final Pool<Impact> impacts = new Pool<>(Impact::new);
    private int[] buckets = {};
    private int bucketCount;
    private int present;
    private double start;
    private double bucketsPerTime;
    private int[] heap = new int[256];
    private int heapSize;

    /** Empties the queue, for the impacts of a tile's balls between two times. It expects as many as last time. */
    void reset(double from, double to, int balls) {
        bucketCount = Math.max(balls / MOST_BALLS_A_BUCKET, Math.min(balls, impacts.size())) + 1;
        impacts.clear();
        buckets = Scratch.fit(buckets, bucketCount);
        Arrays.fill(buckets, 0, bucketCount, NONE);
        start = from;
        bucketsPerTime = bucketCount / (to - from);
        present = NONE;
        heapSize = 0;
    }

    void addPair(double time, BallPath first, BallPath second) {
        Impact impact = impacts.add();
        impact.setPair(time, first, second);
        file(impact);
    }

    void addWall(double time, BallPath ball, int wall) {
        Impact impact = begin(time, ball);
        impact.generation = 1 + ball.generationAt(time);
        impact.who = Impact.who(ball.id, wall);
        impact.second = wall;
        file(impact);
    }

    void addSegment(double time, BallPath ball, Segment segment, BodySweep sweep) {
        Impact impact = begin(time, ball);
        impact.generation = 1 + Math.max(ball.generationAt(time), sweep.generationAt(time));
        impact.second = Impact.SEGMENT;
        impact.segment = segment;
        impact.who = Impact.who(ball.id, segment.key | Integer.MIN_VALUE);
        impact.secondImpacts = sweep.impacts;
        file(impact);
    }

    void addShapes(double time, ShapePair pair) {
        Impact impact = impacts.add();
        impact.time = time;
        impact.generation = 1 + Math.max(pair.first.generationAt(time), pair.second.generationAt(time));
        impact.who = Impact.who(~pair.second.body.id, pair.firstKey());
        impact.first = pair.second.body.solverIndex - 1;
        impact.firstImpacts = pair.second.impacts;
        impact.second = pair.segment == null ? Impact.LEFT - pair.wall : Impact.SEGMENT;
        impact.segment = pair.segment;
        impact.secondImpacts = (pair.segment == null ? pair.second : pair.first).impacts;
        file(impact);
    }

    /** It comes before the impacts of its instant. */
    void addKick(double time, int pair) {
        Impact kick = impacts.add();
        kick.time = time;
        kick.generation = 0;
        kick.who = pair;
        kick.first = pair;
        kick.second = Impact.KICK;
        file(kick);
    }

    private Impact begin(double time, BallPath first) {
        Impact impact = impacts.add();
        impact.time = time;
        impact.first = first.entry;
        impact.firstImpacts = first.impacts;
        return impact;
    }

    private void file(Impact impact) {
        int index = impacts.size() - 1;
        int bucket = Math.max(0, Math.min(bucketCount - 1, (int) ((impact.time - start) * bucketsPerTime)));
        if (bucket <= present) {
            push(index);
        } else {
            impact.next = buckets[bucket];
            buckets[bucket] = index;
        }
    }

    /** Takes out the earliest impact, which may be stale, or returns null if there is none. */
    @Nullable
    Impact poll() {
        while (heapSize == 0) {
            if (present + 1 == bucketCount) return null;
            for (int index = buckets[++present]; index != NONE; index = impacts.get(index).next) push(index);
        }
        Impact earliest = impacts.get(heap[0]);
        if (--heapSize > 0) sinkFromTop(heap[heapSize]);
        return earliest;
    }

    private void push(int index) {
        if (heapSize == heap.length) heap = Arrays.copyOf(heap, 2 * heapSize);
        int hole = heapSize++;
        while (hole > 0 && isBefore(index, heap[(hole - 1) / 2])) {
            heap[hole] = heap[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        heap[hole] = index;
    }

    private void sinkFromTop(int index) {
        int hole = 0;
        for (int child = 1; child < heapSize; child = 2 * hole + 1) {
            if (child + 1 < heapSize && isBefore(heap[child + 1], heap[child])) child++;
            if (!isBefore(heap[child], index)) break;
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = index;
    }

    private boolean isBefore(int a, int b) {
        return impacts.get(a).isBefore(impacts.get(b));
    }
}
