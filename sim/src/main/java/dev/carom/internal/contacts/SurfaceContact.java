package dev.carom.internal.contacts;

import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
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

    /** The wall's side; or after those, the shape's id and then the segment's index. */
    public long order;

    /** From the surface to the ball. */
    public double normalX;

    public double normalY;
    public double gap;
    public double friction;

    /** To the left of the normal. */
    public double surfaceSpeed;

    /** As it lies now, with the ball's nearest point. It means nothing for a wall. */
    public PlacedSegment placed = new PlacedSegment();

    /** Null for a wall. */
    public @Nullable Segment segment;

    /** Whether the point of contact is an end of the segment. */
    public boolean atEnd;

    /** Once the balls have their motion states. Impacts keep a lone ball out of what it nears, but not a crowd. */
    public boolean isSolved(Balls balls) {
        return kind != ContactClassifier.NEAR || MotionState.isInCrowd(balls.motionState.values[slot]);
    }
}
