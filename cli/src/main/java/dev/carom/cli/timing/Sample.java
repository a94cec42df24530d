package dev.carom.cli.timing;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Repeated measurements of one thing, in the order in which they were taken. A statistic of too few is NaN.
 *
 * @param warm false if the JIT compiler was still at work while they were taken
 */
public record Sample(List<Double> values, boolean warm) {
    /** What is printed in place of a verdict, a rank or a ratio that would rest on a sample which is not steady. */
    public static final String UNSTEADY = "unsteady";

    /** A quiet machine gives a few percent. Code that is still being compiled gives far more. */
    private static final double MAX_SPREAD = 0.25;

    public static Sample of(DoubleStream values) {
        return new Sample(values.boxed().toList(), true);
    }

    /** Whether the median may be ranked, divided or judged. */
    public boolean isSteady() {
        return warm && !(spread() > MAX_SPREAD);
    }

    public double median() {
        return quantile(0.5);
    }

    /** The interquartile range, as a fraction of the median. */
    public double spread() {
        return size() < 2 ? Double.NaN : (quantile(0.75) - quantile(0.25)) / median();
    }

    /** Each value over the other sample's of the same round, in which a drift of the machine cancels. */
    public Sample over(Sample other) {
        return new Sample(
                IntStream.range(0, size())
                        .mapToObj(i -> values.get(i) / other.values.get(i))
                        .toList(),
                warm && other.warm);
    }

    public int size() {
        return values.size();
    }

    public double[] sorted() {
        return values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    }

    private double quantile(double fraction) {
        if (values.isEmpty()) return Double.NaN;
        double[] sorted = sorted();
        double place = fraction * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }
}
