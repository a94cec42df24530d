package dev.carom.internal.measure;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** The impulse that each wall and shape has taken in all, kept only while it is wanted. */
public final class Impulses {
    /** Far fewer terms than an exact sum has room for between carries. */
    private static final int TERMS_PER_CARRY = 1 << 20;

    private static final ExactSum ZERO = new ExactSum();

    private static final class Total {
        final ExactSum x = new ExactSum();
        final ExactSum y = new ExactSum();
        int terms;

        void add(double moreX, double moreY) {
            x.add(moreX);
            y.add(moreY);
            if (++terms % TERMS_PER_CARRY != 0) return;
            x.add(ZERO);
            y.add(ZERO);
        }
    }

    public boolean wanted;

    /** Those of the step under way, which count only if it goes through. */
    public final Blows blows = new Blows();

    private final Int2ObjectOpenHashMap<Total> totals = new Int2ObjectOpenHashMap<>();

    public void commit() {
        for (int i = 0; i < blows.surfaces.size(); i++) {
            totals.computeIfAbsent(blows.surfaces.getInt(i), (int surface) -> new Total())
                    .add(blows.xs.getDouble(i), blows.ys.getDouble(i));
        }
    }

    public void forget(int surface) {
        totals.remove(surface);
    }

    /** On a surface, numbered as in {@link Blows}. */
    public double x(int surface) {
        return totals.containsKey(surface) ? totals.get(surface).x.value() : 0;
    }

    public double y(int surface) {
        return totals.containsKey(surface) ? totals.get(surface).y.value() : 0;
    }
}
