package dev.carom.internal.fill;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/** Gathers the balls that are already there and near enough to a zone to matter, periodic images included. */
public final class BallObstacles {
    private final Zone zone;
    private final double margin;
    private final double[] shiftsX;
    private final double[] shiftsY;
    private final DoubleArrayList x = new DoubleArrayList();
    private final DoubleArrayList y = new DoubleArrayList();
    private final DoubleArrayList radius = new DoubleArrayList();

    /**
     * @param largest the radius of the largest ball to be placed
     * @param periodX the world's period, or zero if it has none
     */
    public BallObstacles(Zone zone, double largest, double periodX, double periodY) {
        this.zone = zone;
        this.margin = largest;
        this.shiftsX = shifts(zone.x(), periodX);
        this.shiftsY = shifts(zone.y(), periodY);
    }

    /** An axis that wraps needs no images, since distances along it are taken the shorter way round. */
    private static double[] shifts(Interval axis, double period) {
        return period == 0 || axis.wraps() ? new double[] {0} : new double[] {-period, 0, period};
    }

    /** Keeps this ball if it matters. */
    public void addIfNear(double atX, double atY, double itsRadius) {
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
    public void addIfNear(Discs discs, Zone theirs) {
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
    public Discs discs() {
        return new Discs(x.toDoubleArray(), y.toDoubleArray(), radius.toDoubleArray());
    }
}
