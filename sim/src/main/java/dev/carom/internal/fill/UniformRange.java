package dev.carom.internal.fill;

import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SplitMix64;

/** The values that one key of a fill takes, spread evenly. Both ends are the same for a single value. */
public record UniformRange(double min, double max) {
    public static UniformRange positive(String name, double min, double max) {
        return ordered(name, Checks.positive(name, min), Checks.positive(name, max));
    }

    public static UniformRange notNegative(String name, double min, double max) {
        return ordered(name, Checks.notNegative(name, min), Checks.notNegative(name, max));
    }

    public static UniformRange finite(String name, double min, double max) {
        return ordered(name, Checks.finite(name, min), Checks.finite(name, max));
    }

    private static UniformRange ordered(String name, double min, double max) {
        if (min > max) {
            throw new IllegalArgumentException("a range of " + name + " must have its lower end first, but is "
                    + NumberText.exact(min) + " to " + NumberText.exact(max));
        }
        return new UniformRange(min, max);
    }

    UniformRange span(UniformRange other) {
        return new UniformRange(Math.min(min, other.min), Math.max(max, other.max));
    }

    /** The value that lies that fraction of the way from min to max. */
    double at(double fraction) {
        return Math.min(max, min + (max - min) * fraction);
    }

    double draw(SplitMix64 random) {
        return min == max ? min : at(random.uniform());
    }

    double meanSquare() {
        return min == max ? min * min : (min * min + min * max + max * max) / 3;
    }

    /** The root mean square of one of so many equal slices. The squares of them all have exactly the range's mean. */
    double slice(int index, int slices) {
        if (min == max) return min;
        UniformRange slice = new UniformRange(at((double) index / slices), at((index + 1.0) / slices));
        return Math.max(min, Math.min(max, Math.sqrt(slice.meanSquare())));
    }

    @Override
    public String toString() {
        return min == max ? NumberText.exact(min) : NumberText.exact(min) + " to " + NumberText.exact(max);
    }
}
