package dev.carom.internal.step;

/** One impact that happened. */
public final class ImpactRecord {
    /** What a ball or a free shape can hit. */
    public enum Target {
        BALL,
        WALL,
        SHAPE
    }

    /** From the start of the step. */
    public double time;

    /** The id of the ball; of two, the lower. If a free shape struck a wall or a shape, the complement of its id. */
    public int ball;

    public Target target = Target.BALL;

    /** The id of the other ball or of the shape; for a wall, 0 to 3: left, right, bottom, top. */
    public int other;

    /** The point of contact. */
    public double x;

    public double y;

    /** Towards the ball or the free shape. */
    public double normalX;

    public double normalY;

    /** Along the normal. */
    public double impulse;

    /** For a merger: where the other ball was, and how it moved, as seen from the first. */
    public double apartX;

    public double apartY;
    public double relativeVx;
    public double relativeVy;

    /** Whether it made a lasting contact. That is no impact to users, and is logged only for links. */
    public boolean lasting;

    /** With the time and the ball, this puts impacts in their true order. */
    public int generation;
}
