package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.util.SplitMix64;

/** One straight piece of a body. As a box, it holds all that the piece covers in this step, unless the body is free. */
public final class Segment extends Box {
    public final Body body;

    /** Its place among all segments, which are in the order of their bodies' ids. */
    public final int number;

    /** Names it for as long as its body lives, whatever other bodies come and go. */
    public final int key;

    /** The ends, from the body's centre at angle zero. */
    final double fromX;

    final double fromY;
    final double toX;
    final double toY;

    /** Whole periods, for an image beyond a periodic edge. */
    final double shiftX;

    final double shiftY;

    Segment(Body body, int number, int piece, double shiftX, double shiftY) {
        this.body = body;
        this.number = number;
        key = (int) SplitMix64.scramble((long) body.id << 32 | number - body.sweep.firstSegment);
        this.shiftX = shiftX;
        this.shiftY = shiftY;
        int next = (piece + 1) % body.pointsX.length;
        fromX = body.pointsX[piece];
        fromY = body.pointsY[piece];
        toX = body.pointsX[next];
        toY = body.pointsY[next];
    }

    /** Sets the box, for a step of this length. */
    void sweep(double dt, PlacedSegment scratch) {
        scratch.place(this, 0);
        setEmpty();
        include(scratch.fromX, scratch.fromY);
        include(scratch.toX, scratch.toY);
        grow(body.radius + body.sweep.topSpeed() * dt);
    }
}
