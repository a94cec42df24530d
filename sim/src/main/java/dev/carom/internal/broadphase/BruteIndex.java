package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;

/** Tests every pair. It has nothing to build, so it is the fastest for a dozen balls. Its cost is quadratic. */
public final class BruteIndex implements Broadphase.Index {
    private int count;
    private float[] x = {};
    private float[] y = {};
    private float[] dx = {};
    private float[] dy = {};
    private float[] radius = {};

    @Override
    public void build(Paths paths) {
        count = paths.count();
        x = paths.x();
        y = paths.y();
        dx = paths.dx();
        dy = paths.dy();
        radius = paths.radius();
    }

    @Override
    public void pairs(PairBuffer out) {
        for (int a = 1; a < count; a++) pairWithEarlier(a, out);
        out.tested((long) count * (count - 1) / 2);
    }

    private void pairWithEarlier(int a, PairBuffer out) {
        for (int b = 0; b < a; b++) {
            if (Paths.canTouch(x[b] - x[a], y[b] - y[a], dx[b] - dx[a], dy[b] - dy[a], radius[a] + radius[b])) {
                out.add(a, b);
            }
        }
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        for (int i = 0; i < count; i++) {
            if (x[i] + radius[i] >= minX
                    && x[i] - radius[i] <= maxX
                    && y[i] + radius[i] >= minY
                    && y[i] - radius[i] <= maxY) {
                out.add(i);
            }
        }
    }
}
