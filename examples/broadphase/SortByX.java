package example;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;

/** A small strategy to start from: it sorts the discs from left to right, and looks only at those close in x. */
public final class SortByX implements Broadphase {
    @Override
    public String name() {
        return "sort-by-x";
    }

    @Override
    public Index newIndex() {
        return new Sorted();
    }

    /** Each thread has its own, so it needs no locks, and it keeps its array from one build to the next. */
    private static final class Sorted implements Index {
        private Paths paths;
        private int[] order = new int[0];

        @Override
        public void build(Paths paths) {
            this.paths = paths;
            order = IntArrays.grow(order, paths.count());
            for (int i = 0; i < paths.count(); i++) order[i] = i;
            float[] x = paths.x();
            IntArrays.quickSort(order, 0, paths.count(), (a, b) -> Float.compare(x[a], x[b]));
        }

        @Override
        public void pairs(PairBuffer out) {
            float[] x = paths.x();
            // Two discs that start further apart than this cannot meet, however they move.
            float reach = 2 * (paths.maxRadius() + paths.maxTravel());
            long tested = 0;
            for (int i = 0; i < paths.count(); i++) {
                int a = order[i];
                for (int j = i + 1; j < paths.count() && x[order[j]] - x[a] <= reach; j++) {
                    tested++;
                    if (paths.canTouch(a, order[j])) out.add(a, order[j]);
                }
            }
            out.tested(tested);
        }

        @Override
        public void near(float minX, float minY, float maxX, float maxY, IntList out) {
            float[] x = paths.x();
            float[] y = paths.y();
            float radius = paths.maxRadius();
            for (int i = firstFrom(minX - radius); i < paths.count() && x[order[i]] <= maxX + radius; i++) {
                int disc = order[i];
                if (y[disc] >= minY - radius && y[disc] <= maxY + radius) out.add(disc);
            }
        }

        /** The first place in the order whose disc starts at this x or right of it. */
        private int firstFrom(float x) {
            int low = 0;
            int high = paths.count();
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (paths.x()[order[middle]] < x) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    }
}
