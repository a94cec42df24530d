package dev.carom.internal.step;

import dev.carom.internal.util.ExactSum;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** The impulse that each wall and shape has taken in all, kept only while it is wanted. It is no part of the state. */
public final class SurfaceImpulses {
    /** Far fewer terms than an exact sum has room for between carries. */
    private static final int TERMS_PER_CARRY = 1 << 20;

    private static final ExactSum ZERO = new ExactSum();

    /** The running sum for one surface. */
    public static final class Total {
        private final ExactSum x = new ExactSum();
        private final ExactSum y = new ExactSum();
        private int terms;

        private void add(double moreX, double moreY) {
            x.add(moreX);
            y.add(moreY);
            if (++terms % TERMS_PER_CARRY != 0) return;
            x.add(ZERO);
            y.add(ZERO);
        }

        public double x() {
            return x.value();
        }

        public double y() {
            return y.value();
        }
    }

    public boolean wanted;

    /** Those of the step under way, which count only if it is committed. */
    public final ImpulseLog pending = new ImpulseLog();

    private final Int2ObjectOpenHashMap<Total> totals = new Int2ObjectOpenHashMap<>();

    public void commit() {
        for (int i = 0; i < pending.surfaces.size(); i++) {
            on(pending.surfaces.getInt(i)).add(pending.xs.getDouble(i), pending.ys.getDouble(i));
        }
    }

    public void forget(int surface) {
        totals.remove(surface);
    }

    /** A live view, for a surface numbered as in {@link ImpulseLog}. */
    public Total on(int surface) {
        return totals.computeIfAbsent(surface, (int unused) -> new Total());
    }
}
