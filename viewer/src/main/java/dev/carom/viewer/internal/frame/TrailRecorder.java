package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import java.util.ArrayList;
import java.util.List;

/**
 * Records the balls' paths by steps, independently of the frame rate. Its memory is bounded: a long trail keeps only
 * every nth step, and in a large world only every nth ball has one.
 */
public final class TrailRecorder {
    public static final int MAX_TRAILS = 2048;
    /** Shared among the trails. Those begun while there were fewer keep their larger share. */
    private static final int POINTS = 1 << 18;

    private static final int MAX_POINTS_PER_TRAIL = 4096;
    /** The balls that a scene lists one by one come first, and always get a trail. */
    private static final int FIRST_BALLS = 16;

    private final List<Trail> trails = new ArrayList<>();
    private int length;
    private int newestId = -1;

    /** Clears all paths, and keeps them for that many steps from now on. */
    public void restart(int steps) {
        length = steps;
        trails.clear();
        newestId = -1;
    }

    int length() {
        return length;
    }

    /** Samples the positions, given the world's count of steps. */
    public void sample(Columns balls, long step) {
        if (length == 0) return;
        dropRemoved(balls);
        if (trails.size() < MAX_TRAILS) addNewBalls(balls);
        for (int index = 0; index < trails.size(); index++) trails.get(index).sample(balls, step);
    }

    public void record(Columns balls, long step, Trails out) {
        out.clear();
        dropRemoved(balls);
        for (int index = 0; index < trails.size(); index++) trails.get(index).record(step, out);
    }

    private void dropRemoved(Columns balls) {
        int kept = 0;
        for (int index = 0; index < trails.size(); index++) {
            if (trails.get(index).find(balls)) trails.set(kept++, trails.get(index));
        }
        while (trails.size() > kept) trails.remove(trails.size() - 1);
    }

    private void addNewBalls(Columns balls) {
        int every = 1 + (balls.count() - 1) / (MAX_TRAILS - FIRST_BALLS);
        int seen = newestId;
        for (int slot = 0; slot < balls.count(); slot++) {
            int id = balls.id(slot);
            if (id <= seen) continue;
            newestId = Math.max(newestId, id);
            if ((id >= FIRST_BALLS && id % every != 0) || trails.size() == MAX_TRAILS) continue;
            int points = Math.min(MAX_POINTS_PER_TRAIL, POINTS / Math.min(balls.count(), MAX_TRAILS));
            trails.add(new Trail(id, slot, length, 1 + (length - 1) / points));
        }
    }

    /** One ball's latest positions, in a ring buffer. */
    private static final class Trail {
        private final int id;
        private final int length;
        private final int stride;
        private final double[] x;
        private final double[] y;
        private final long[] steps;
        private int slot;
        private long samples;
        private long lastStep;

        Trail(int id, int slot, int length, int stride) {
            this.id = id;
            this.slot = slot;
            this.length = length;
            this.stride = stride;
            x = new double[length / stride + 1];
            y = new double[x.length];
            steps = new long[x.length];
        }

        /** Whether its ball is still there. */
        boolean find(Columns balls) {
            if (slot < balls.count() && balls.id(slot) == id) return true;
            try {
                slot = balls.slotOf(id);
                return true;
            } catch (IllegalArgumentException gone) {
                return false;
            }
        }

        void sample(Columns balls, long step) {
            if (samples > 0 && step / stride == lastStep / stride) return;
            lastStep = step;
            int at = (int) (samples++ % x.length);
            x[at] = balls.x(slot);
            y[at] = balls.y(slot);
            steps[at] = step;
        }

        void record(long step, Trails out) {
            int at = (int) (samples % x.length);
            for (long left = Math.min(samples, x.length); left > 0; left--) {
                at = (at == 0 ? x.length : at) - 1;
                long age = step - steps[at];
                // An interpolated frame shows the ball before the end of the last step.
                if (age <= 0 || age > length) continue;
                out.x.add(x[at]);
                out.y.add(y[at]);
                out.age.add((float) age / length);
            }
            out.slots.add(slot);
            out.ends.add(out.x.size());
        }
    }
}
