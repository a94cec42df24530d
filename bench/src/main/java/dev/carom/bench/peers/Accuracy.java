package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The errors in an engine's result, computed from the balls alone and with none of Carom's code.
 *
 * @param energyKept the kinetic energy at the end, over that at the start
 * @param deepestOverlap as a fraction of the smaller ball's radius
 * @param meanOverlap the same, over the pairs that overlap
 * @param lost how many balls are missing, beyond a wall, or not at a finite place
 * @param forceError the RMS of the relative errors in the attraction; NaN within bounds, where there is none
 */
public record Accuracy(
        double energyKept, double rmsSpeed, double deepestOverlap, double meanOverlap, int lost, double forceError) {
    private static final int MAX_SAMPLED = 1000;

    static Accuracy of(List<BallState> start, List<BallState> end, @Nullable Bounds bounds) {
        List<BallState> kept = end.stream()
                .filter(ball -> Double.isFinite(ball.x() + ball.y()) && (bounds == null || isWithin(ball, bounds)))
                .sorted(Comparator.comparingDouble(BallState::y))
                .toList();
        DoubleSummaryStatistics overlaps = overlaps(kept);
        return new Accuracy(
                energy(kept) / energy(start),
                Math.sqrt(kept.stream()
                        .mapToDouble(BallState::squaredSpeed)
                        .average()
                        .orElse(0)),
                Math.max(0, overlaps.getMax()),
                overlaps.getAverage(),
                start.size() - kept.size(),
                bounds == null ? forceError(end) : Double.NaN);
    }

    /** Over a sample of the balls, against a plain double loop with G = 1. */
    public static double forceError(Columns balls) {
        return forceError(BallState.allOf(balls));
    }

    private static double forceError(List<BallState> balls) {
        int stride = Math.max(1, balls.size() / MAX_SAMPLED);
        return Math.sqrt(IntStream.range(0, balls.size() / stride)
                .mapToDouble(sample -> squaredError(balls, sample * stride))
                .average()
                .orElse(Double.NaN));
    }

    private static double squaredError(List<BallState> balls, int index) {
        BallState ball = balls.get(index);
        double x = 0;
        double y = 0;
        for (int other = 0; other < balls.size(); other++) {
            if (other == index) continue;
            double dx = balls.get(other).x() - ball.x();
            double dy = balls.get(other).y() - ball.y();
            double squared = dx * dx + dy * dy;
            double strength = balls.get(other).mass() / (squared * Math.sqrt(squared));
            x += strength * dx;
            y += strength * dy;
        }
        double error = Math.hypot(ball.ax() - x, ball.ay() - y);
        return error * error / (x * x + y * y);
    }

    private static boolean isWithin(BallState ball, Bounds box) {
        return (ball.x() >= box.minX() || box.edge(Side.LEFT) != Edge.WALL)
                && (ball.x() <= box.maxX() || box.edge(Side.RIGHT) != Edge.WALL)
                && (ball.y() >= box.minY() || box.edge(Side.BOTTOM) != Edge.WALL)
                && (ball.y() <= box.maxY() || box.edge(Side.TOP) != Edge.WALL);
    }

    private static double energy(List<BallState> balls) {
        return balls.stream()
                .mapToDouble(ball -> ball.mass() * ball.squaredSpeed() / 2)
                .sum();
    }

    private static DoubleSummaryStatistics overlaps(List<BallState> sortedByY) {
        double maxDiameter =
                2 * sortedByY.stream().mapToDouble(BallState::radius).max().orElse(0);
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        for (int i = 0; i < sortedByY.size(); i++) {
            BallState a = sortedByY.get(i);
            for (int j = i + 1; j < sortedByY.size() && sortedByY.get(j).y() - a.y() < maxDiameter; j++) {
                BallState b = sortedByY.get(j);
                if (Math.abs(b.x() - a.x()) >= maxDiameter) continue;
                double depth = a.radius() + b.radius() - Math.hypot(b.x() - a.x(), b.y() - a.y());
                if (depth > 0) overlaps.accept(depth / Math.min(a.radius(), b.radius()));
            }
        }
        return overlaps;
    }
}
