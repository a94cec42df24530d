package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.util.Scratch;

/** Numbered rectangles in one flat array. Tests answer 1 or 0, so that callers can count in place of branching. */
final class BoxArray {
    private static final int STRIDE = 4;

    private float[] edges = {};

    /** Makes room for this many boxes. Those already set may be lost. */
    void reserve(int count) {
        edges = Scratch.fit(edges, count, STRIDE);
    }

    void set(int box, float minX, float minY, float maxX, float maxY) {
        int at = box * STRIDE;
        edges[at] = minX;
        edges[at + 1] = minY;
        edges[at + 2] = maxX;
        edges[at + 3] = maxY;
    }

    /** Sets a box to the smallest that holds a run of others. That of an empty run is inside out, and adds nothing. */
    void setUnion(int box, BoxArray others, int from, int to) {
        float minX = Float.MAX_VALUE;
        float minY = Float.MAX_VALUE;
        float maxX = -Float.MAX_VALUE;
        float maxY = -Float.MAX_VALUE;
        for (int other = from; other < to; other++) {
            minX = Math.min(minX, others.minX(other));
            minY = Math.min(minY, others.minY(other));
            maxX = Math.max(maxX, others.maxX(other));
            maxY = Math.max(maxY, others.maxY(other));
        }
        set(box, minX, minY, maxX, maxY);
    }

    int overlaps(int box, float minX, float minY, float maxX, float maxY) {
        return SweptInterval.bothNonNegative(maxX(box) - minX, maxX - minX(box))
                & SweptInterval.bothNonNegative(maxY(box) - minY, maxY - minY(box));
    }

    int overlaps(int box, BoxArray others, int other) {
        return overlaps(box, others.minX(other), others.minY(other), others.maxX(other), others.maxY(other));
    }

    float halfPerimeter(int box) {
        return maxX(box) - minX(box) + (maxY(box) - minY(box));
    }

    void draw(int box, Broadphase.Outline out) {
        out.box(minX(box), minY(box), maxX(box), maxY(box));
    }

    private float minX(int box) {
        return edges[box * STRIDE];
    }

    private float minY(int box) {
        return edges[box * STRIDE + 1];
    }

    private float maxX(int box) {
        return edges[box * STRIDE + 2];
    }

    private float maxY(int box) {
        return edges[box * STRIDE + 3];
    }
}
