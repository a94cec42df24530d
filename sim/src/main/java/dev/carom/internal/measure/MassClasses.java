package dev.carom.internal.measure;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Comparator;
import java.util.List;

/** Counts balls by mass, in classes so narrow that one mass can stand for each. Equal masses are kept exactly. */
public final class MassClasses {
    /** This leaves four bits of a double's fraction: sixteen classes to each doubling. */
    private static final int DROPPED_BITS = 48;

    public static final class MassClass {
        private double min = Double.POSITIVE_INFINITY;
        private double max;
        public int count;

        public double mass() {
            return 0.5 * (min + max);
        }
    }

    private final Int2ObjectOpenHashMap<MassClass> classes = new Int2ObjectOpenHashMap<>();

    public void add(double mass) {
        int key = (int) (Double.doubleToRawLongBits(mass) >>> DROPPED_BITS);
        MassClass own = classes.computeIfAbsent(key, (int unused) -> new MassClass());
        if (mass < own.min) own.min = mass;
        if (mass > own.max) own.max = mass;
        own.count++;
    }

    public List<MassClass> lightestFirst() {
        return classes.values().stream()
                .sorted(Comparator.comparingDouble(MassClass::mass))
                .toList();
    }
}
