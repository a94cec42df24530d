package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** Finds strategies by name: the built-in ones, and then those that the class path offers. */
public final class Strategies {
    private record BuiltIn(String name, Supplier<Index> maker) implements Broadphase {
        @Override
        public Index newIndex() {
            return maker.get();
        }
    }

    private Strategies() {}

    private static List<Broadphase> builtIn(boolean simd) {
        return List.of(
                new BuiltIn("auto", () -> new AutoIndex(simd)),
                new BuiltIn("grid", () -> new GridIndex(simd)),
                new BuiltIn("hash-grid", HashGridIndex::new),
                new BuiltIn("multi-grid", MultiGridIndex::new),
                new BuiltIn("sweep", SweepIndex::new),
                new BuiltIn("tree", TreeIndex::new),
                new BuiltIn("brute", BruteIndex::new));
    }

    private static List<Broadphase> all(boolean simd) {
        List<Broadphase> all = new ArrayList<>(builtIn(simd));
        try {
            for (Broadphase offered : ServiceLoader.load(Broadphase.class)) {
                if (all.stream().anyMatch(known -> known.name().equals(offered.name()))) {
                    throw new IllegalArgumentException("two broadphases are named \"" + offered.name() + "\"; rename "
                            + offered.getClass().getName());
                }
                all.add(offered);
            }
        } catch (ServiceConfigurationError e) {
            throw new IllegalArgumentException("a broadphase on the class path cannot be loaded: " + e.getMessage(), e);
        }
        return all;
    }

    public static List<String> names() {
        return all(false).stream().map(Broadphase::name).toList();
    }

    /** The class path is searched only for a name that is not built in. */
    public static Broadphase named(String name, boolean simd) {
        for (Broadphase strategy : builtIn(simd)) {
            if (strategy.name().equals(name)) return strategy;
        }
        for (Broadphase strategy : all(simd)) {
            if (strategy.name().equals(name)) return strategy;
        }
        throw new IllegalArgumentException(
                "unknown broadphase \"" + name + "\"; choose from " + String.join(", ", names()));
    }
}
