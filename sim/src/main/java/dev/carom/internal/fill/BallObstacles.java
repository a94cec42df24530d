package dev.carom.internal.fill;

import dev.carom.internal.space.Space;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/** Gathers the balls that are already there and near enough to a zone to matter, periodic images included. */
final class BallObstacles {
    private final Zone zone;
    private final double margin;
    private final double[] shiftsX;
    private final double[] shiftsY;
    private final DoubleArrayList x = new DoubleArrayList();
    private final DoubleArrayList y = new DoubleArrayList();
    private final DoubleArrayList radius = new DoubleArrayList();

    /** For new balls up to this radius. */
    BallObstacles(Zone zone, double largest, Space space) {
        this.zone = zone;
        this.margin = largest;
        // An axis that wraps needs no images, since distances along it are taken the shorter way round.
        shiftsX = ShapeObstacles.shifts(zone.x().wraps() ? 0 : space.x.period());
        shiftsY = ShapeObstacles.shifts(zone.y().wraps() ? 0 : space.y.period());
    }

    /** Keeps this ball if it matters. */
    void addIfNear(double atX, double atY, double itsRadius) {
        for (double shiftX : shiftsX) {
            for (double shiftY : shiftsY) {
                double imageX = zone.x().wrap(atX + shiftX);
                double imageY = zone.y().wrap(atY + shiftY);
                if (!zone.isWithin(itsRadius + margin, imageX, imageY)) continue;
                x.add(imageX);
                y.add(imageY);
                radius.add(itsRadius);
            }
        }
    }

    /** Keeps those that matter of the balls that were placed in another zone. */
    void addIfNear(Discs discs, Zone theirs) {
        if (areApart(zone.x(), theirs.x(), shiftsX) || areApart(zone.y(), theirs.y(), shiftsY)) return;
        for (int ball = 0; ball < discs.count(); ball++) addIfNear(discs.x[ball], discs.y[ball], discs.radius[ball]);
    }

    private boolean areApart(Interval ours, Interval theirs, double[] shifts) {
        for (double shift : shifts) {
            if (theirs.min() + shift <= ours.max() + margin && theirs.max() + shift >= ours.min() - margin)
                return false;
        }
        return true;
    }

    /** Those that were kept. */
    Discs discs() {
        return new Discs(x.toDoubleArray(), y.toDoubleArray(), radius.toDoubleArray());
    }
}
