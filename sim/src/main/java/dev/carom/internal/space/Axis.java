package dev.carom.internal.space;

/** One direction of space: its two ends, what they do, and the gravity along it. */
public final class Axis {
    /** Where the walls are: at infinity, if there are none. */
    public double lowWall = Double.NEGATIVE_INFINITY;

    public double highWall = Double.POSITIVE_INFINITY;

    /** Balls wholly past these are removed. */
    public double lowExit = Double.NEGATIVE_INFINITY;

    public double highExit = Double.POSITIVE_INFINITY;

    public final Surface lowSurface = new Surface();
    public final Surface highSurface = new Surface();

    public double gravity;

    /**
     * A velocity that the balls share in this step. The broadphase and the seams work in a frame that moves with it,
     * so it affects speed only.
     */
    public double drift;

    private double start;
    private double end;
    private double period;
    private double perPeriod;
    private double halfPeriod = Double.POSITIVE_INFINITY;

    public void makePeriodic(double start, double end) {
        this.start = start;
        this.end = end;
        period = end - start;
        perPeriod = 1 / period;
        halfPeriod = 0.5 * period;
    }

    /** Takes the ends of another, which must be periodic if this is. */
    public void setEnds(Axis other) {
        lowWall = other.lowWall;
        highWall = other.highWall;
        lowExit = other.lowExit;
        highExit = other.highExit;
        lowSurface.set(other.lowSurface);
        highSurface.set(other.highSurface);
        if (other.isPeriodic()) makePeriodic(other.start, other.end);
    }

    /** The nearest centre at which something that reaches so far either way is between the walls. */
    public double confine(double position, double reach) {
        return Math.max(lowWall + reach, Math.min(highWall - reach, wrap(position)));
    }

    public boolean isPeriodic() {
        return period > 0;
    }

    /** Whether a ball fits between the walls, and meets no more than one image of another ball at a time. */
    public boolean hasRoomFor(double radius, double otherRadius) {
        return isPeriodic() ? period >= 2 * (radius + otherRadius) : highWall - lowWall >= 2 * radius * (1 - 1e-9);
    }

    /** Zero unless periodic. */
    public double period() {
        return period;
    }

    /** Its inverse; zero too, unless periodic. */
    public double perPeriod() {
        return perPeriod;
    }

    public double start() {
        return start;
    }

    public double end() {
        return end;
    }

    /** How far everything has fallen, this long into a step. */
    public double fall(double time) {
        return 0.5 * gravity * time * time;
    }

    /** The shortest of the separations that differ from this one by whole periods. */
    public double nearest(double separation) {
        return period > 0 ? separation - period * Math.rint(separation / period) : separation;
    }

    /** The same, and quicker, for a separation of under a period and a half. */
    public double shortest(double separation) {
        return Math.abs(separation) <= halfPeriod ? separation : separation - Math.copySign(period, separation);
    }

    /** Whether some of this range needs {@link #wrap}. */
    public boolean spills(double low, double high) {
        return period > 0 && (low < start || high >= end);
    }

    /** The image of a position that lies from the start up to, but not at, the end. */
    public double wrap(double position) {
        if (!spills(position, position)) return position;
        double wrapped = position - period * Math.floor((position - start) / period);
        return spills(wrapped, wrapped) ? start : wrapped;
    }

    /** The whole periods that {@link #wrap} adds. */
    public double shiftInside(double position) {
        return spills(position, position) ? -period * Math.floor((position - start) / period) : 0;
    }

    /** Whether two ranges share a point, through any periodic image. */
    public boolean meet(double low, double high, double otherLow, double otherHigh) {
        if (period == 0) return low <= otherHigh && otherLow <= high;
        if (high - low >= period || otherHigh - otherLow >= period) return true;
        return otherLow + period * Math.ceil((low - otherHigh) / period) <= high;
    }
}
