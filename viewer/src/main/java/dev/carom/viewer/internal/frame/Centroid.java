package dev.carom.viewer.internal.frame;

/** Where a ball is, or the centre of mass of several. */
public final class Centroid {
    static final int SEVERAL = -1;

    /** Whether there is any such ball. If not, the other fields are invalid. */
    public boolean present;
    /** Of the one ball, or {@link #SEVERAL}. */
    int slot = SEVERAL;

    public double x;
    public double y;
    double vx;
    double vy;

    /** Follows a frame whose balls have been rewound by that time. */
    void rewind(Frame frame, double time) {
        if (!present) return;
        x = slot == SEVERAL ? x - time * vx : frame.x[slot];
        y = slot == SEVERAL ? y - time * vy : frame.y[slot];
    }
}
