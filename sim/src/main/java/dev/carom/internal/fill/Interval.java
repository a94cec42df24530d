package dev.carom.internal.fill;

import dev.carom.Edge;

/** The extent of a zone in one direction. Where it wraps, its two ends are one place and balls may straddle it. */
public record Interval(double min, double max, boolean wraps) {
    double length() {
        return max - min;
    }

    /** What lies between two edges of the bounds. */
    Interval clip(double low, Edge atLow, double high, Edge atHigh) {
        double from = atLow == Edge.OPEN ? min : Math.max(min, low + 0.0);
        double to = atHigh == Edge.OPEN ? max : Math.min(max, high + 0.0);
        return new Interval(from, to, atLow == Edge.PERIODIC && from == low && to == high);
    }

    /** The difference of two coordinates, the shorter way round. */
    double shortest(double difference) {
        if (!wraps || 2 * Math.abs(difference) <= length()) return difference;
        return difference - Math.copySign(length(), difference);
    }

    boolean holds(double center, double radius) {
        return wraps ? center >= min && center < max : center - min >= radius && max - center >= radius;
    }

    /** The centre that lies that fraction of the way along the room that such a ball has. */
    double at(double fraction, double radius) {
        if (wraps) return wrap(min + fraction * length());
        double margin = margin(radius);
        return min + (margin + fraction * (length() - 2 * margin));
    }

    /** The nearest centre at which such a ball is inside. */
    double confine(double center, double radius) {
        if (wraps) return wrap(center);
        double margin = margin(radius);
        if (center < min + margin) return min + margin;
        return center > max - margin ? max - margin : center;
    }

    /** How far a coordinate lies beyond either end; zero between them. */
    double distanceTo(double coordinate) {
        return Math.max(0, Math.max(min - coordinate, coordinate - max));
    }

    double farthestFrom(double coordinate) {
        return Math.max(coordinate - min, max - coordinate);
    }

    double wrap(double center) {
        if (!wraps || (center >= min && center < max)) return center;
        double wrapped = center - Math.floor((center - min) / length()) * length();
        return wrapped >= min && wrapped < max ? wrapped : min;
    }

    private double margin(double radius) {
        double wanted = radius * (1 + Discs.CLEARANCE);
        return 2 * wanted < length() ? wanted : length() / 2;
    }
}
