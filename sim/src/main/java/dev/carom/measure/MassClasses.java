package dev.carom.measure;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Comparator;
import java.util.List;

/** Counts balls by mass, in classes so narrow that one mass can stand for each. Equal masses are kept exactly. */
final class MassClasses {
    /** This leaves four bits of a double's fraction: sixteen classes to each doubling. */
    private static final int DROPPED_BITS = 48;

    static final class MassClass {
        private double least = Double.POSITIVE_INFINITY;
        private double most;
        int count;

        double mass() {
            return 0.5 * (least + most);
        }
    }

    private final Int2ObjectOpenHashMap<MassClass> classes = new Int2ObjectOpenHashMap<>();

    void add(double mass) {
        int key = (int) (Double.doubleToRawLongBits(mass) >>> DROPPED_BITS);
        MassClass own = classes.computeIfAbsent(key, (int unused) -> new MassClass());
        if (mass < own.least) own.least = mass;
        if (mass > own.most) own.most = mass;
        own.count++;
    }

    List<MassClass> lightestFirst() {
        return classes.values().stream()
                .sorted(Comparator.comparingDouble(MassClass::mass))
                .toList();
    }
}
