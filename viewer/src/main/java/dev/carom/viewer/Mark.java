package dev.carom.viewer;

/** Where a ball is, or the centre of mass of several. */
final class Mark {
    static final int SEVERAL = -1;

    /** Whether there is any such ball. If not, the rest means nothing. */
    boolean present;
    /** Of the one ball, or {@link #SEVERAL}. */
    int slot = SEVERAL;

    double x;
    double y;
    double vx;
    double vy;

    /** Goes with a snapshot whose balls have been taken back by that time. */
    void rewind(Snapshot snapshot, double time) {
        if (!present) return;
        x = slot == SEVERAL ? x - time * vx : snapshot.x[slot];
        y = slot == SEVERAL ? y - time * vy : snapshot.y[slot];
    }
}
