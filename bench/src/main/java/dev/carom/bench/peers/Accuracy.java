package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * The errors in an engine's result, computed from the balls alone and with none of Carom's code.
 *
 * @param energyKept the kinetic energy at the end, over that at the start
 * @param deepestOverlap as a fraction of the smaller ball's radius
 * @param meanOverlap the same, over the pairs that overlap
 * @param lost how many balls are missing, beyond a wall, or not at a finite place
 */
record Accuracy(double energyKept, double rmsSpeed, double deepestOverlap, double meanOverlap, int lost) {
    static Accuracy of(List<BallState> start, List<BallState> end, Bounds bounds) {
        List<BallState> kept = end.stream()
                .filter(ball -> isWithin(ball, bounds))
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
                start.size() - kept.size());
    }

    private static boolean isWithin(BallState ball, Bounds box) {
        return Double.isFinite(ball.x() + ball.y())
                && (ball.x() >= box.minX() || box.edge(Side.LEFT) != Edge.WALL)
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
