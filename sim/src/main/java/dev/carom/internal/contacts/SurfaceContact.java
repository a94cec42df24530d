package dev.carom.internal.contacts;

import dev.carom.internal.shapes.Body;
import org.jspecify.annotations.Nullable;

/** A ball that is close to a wall or a segment. */
public final class SurfaceContact {
    /** The ball's id in the high half, and the wall's side or the segment's key in the low half. */
    public long key;

    /** Its place in the cache of the last step. */
    public int record;

    /** As {@link ContactClassifier} numbers them. */
    public int kind;

    public int slot;

    /** The wall's side, or the segment's number after those four. */
    public int order;

    /** From the surface to the ball. */
    public double normalX;

    public double normalY;
    public double gap;
    public double friction;

    /** Null for a wall. */
    public @Nullable Body body;

    /** From the body's centre to the point of contact. */
    public double armX;

    public double armY;

    /** Whether that point is an end of the segment. */
    public boolean atEnd;
}
