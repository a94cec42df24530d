package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;

/**
 * A copy of the paths in an index's own order. A <em>disc</em> is a position in the paths, and a <em>place</em> is a
 * position here. The numbers of one disc lie side by side, since they are always read together.
 */
final class SortedDiscs {
    private static final int STRIDE = 5;

    private float[] values = {};
    private int[] discs = {};

    /** Copies the paths so that place {@code p} holds disc {@code order[p]}. The order must last as long. */
    void copy(Paths paths, int[] order) {
        int count = paths.count();
        values = Scratch.fit(values, count, STRIDE);
        discs = order;
        float[] into = values;
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        float[] radius = paths.radius();
        for (int place = 0; place < count; place++) {
            int disc = order[place];
            int at = place * STRIDE;
            into[at] = x[disc];
            into[at + 1] = y[disc];
            into[at + 2] = dx[disc];
            into[at + 3] = dy[disc];
            into[at + 4] = radius[disc];
        }
    }

    int disc(int place) {
        return discs[place];
    }

    float x(int place) {
        return values[place * STRIDE];
    }

    float y(int place) {
        return values[place * STRIDE + 1];
    }

    float dx(int place) {
        return values[place * STRIDE + 2];
    }

    float dy(int place) {
        return values[place * STRIDE + 3];
    }

    float radius(int place) {
        return values[place * STRIDE + 4];
    }

    /** The first place of a run whose disc can touch that at another, or else the run's end. */
    int firstTouching(int place, int from, int to) {
        float x = x(place);
        float y = y(place);
        float dx = dx(place);
        float dy = dy(place);
        float radius = radius(place);
        int other = from;
        while (other < to
                && !Paths.canTouch(x(other) - x, y(other) - y, dx(other) - dx, dy(other) - dy, radius + radius(other)))
            other++;
        return other;
    }

    boolean canTouch(int a, int b) {
        return Paths.canTouch(x(b) - x(a), y(b) - y(a), dx(b) - dx(a), dy(b) - dy(a), radius(a) + radius(b));
    }
}
