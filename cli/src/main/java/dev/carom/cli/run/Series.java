package dev.carom.cli.run;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Points for a plot, from left to right. */
record Series(List<Point> points) {
    record Point(double x, double y) {}

    /** Those of the points that are defined. */
    static Series of(int count, IntToDoubleFunction x, IntToDoubleFunction y) {
        return new Series(IntStream.range(0, count)
                        .mapToObj(i -> new Point(x.applyAsDouble(i), y.applyAsDouble(i)))
                        .toList())
                .where(Double::isFinite);
    }

    Series where(DoublePredicate ofY) {
        return new Series(points.stream().filter(point -> ofY.test(point.y())).toList());
    }

    /** Whether it is zero throughout, if it has points at all. */
    boolean isZero() {
        return ys().allMatch(y -> y == 0);
    }

    DoubleStream xs() {
        return points.stream().mapToDouble(Point::x);
    }

    DoubleStream ys() {
        return points.stream().mapToDouble(Point::y);
    }
}
