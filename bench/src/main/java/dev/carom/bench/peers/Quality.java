package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * How right an engine's result is. It is judged from the balls alone, with none of Carom's help.
 *
 * @param energyKept the kinetic energy at the end, over that at the start
 * @param deepestOverlap as a fraction of the smaller ball's radius
 * @param meanOverlap the same, over the pairs that overlap
 * @param lost how many balls are missing, beyond a wall, or not at a finite place
 */
record Quality(double energyKept, double rmsSpeed, double deepestOverlap, double meanOverlap, int lost) {
    static Quality of(List<Disc> start, List<Disc> end, Bounds bounds) {
        List<Disc> kept = end.stream()
                .filter(disc -> isWithin(disc, bounds))
                .sorted(Comparator.comparingDouble(Disc::y))
                .toList();
        DoubleSummaryStatistics overlaps = overlaps(kept);
        return new Quality(
                energy(kept) / energy(start),
                Math.sqrt(
                        kept.stream().mapToDouble(Disc::squaredSpeed).average().orElse(0)),
                Math.max(0, overlaps.getMax()),
                overlaps.getAverage(),
                start.size() - kept.size());
    }

    private static boolean isWithin(Disc disc, Bounds box) {
        return Double.isFinite(disc.x() + disc.y())
                && (disc.x() >= box.minX() || box.edge(Side.LEFT) != Edge.WALL)
                && (disc.x() <= box.maxX() || box.edge(Side.RIGHT) != Edge.WALL)
                && (disc.y() >= box.minY() || box.edge(Side.BOTTOM) != Edge.WALL)
                && (disc.y() <= box.maxY() || box.edge(Side.TOP) != Edge.WALL);
    }

    private static double energy(List<Disc> discs) {
        return discs.stream()
                .mapToDouble(disc -> disc.mass() * disc.squaredSpeed() / 2)
                .sum();
    }

    private static DoubleSummaryStatistics overlaps(List<Disc> upwards) {
        double widest = 2 * upwards.stream().mapToDouble(Disc::radius).max().orElse(0);
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        for (int i = 0; i < upwards.size(); i++) {
            Disc a = upwards.get(i);
            for (int j = i + 1; j < upwards.size() && upwards.get(j).y() - a.y() < widest; j++) {
                Disc b = upwards.get(j);
                if (Math.abs(b.x() - a.x()) >= widest) continue;
                double depth = a.radius() + b.radius() - Math.hypot(b.x() - a.x(), b.y() - a.y());
                if (depth > 0) overlaps.accept(depth / Math.min(a.radius(), b.radius()));
            }
        }
        return overlaps;
    }
}
