package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;

/** Places balls at random round a centre, with a density that falls exponentially with the distance from it. */
final class ExponentialDisc {
    /** So many trials in a row that overlap other new balls mean that the middle is full. */
    private static final int MAX_REJECTIONS = 200;

    private static final int MAX_TRIALS = 1_000_000;

    private final FreeSpace space;
    private final Zone region;
    private final double falloff;
    private final SplitMix64 random;

    /** No part of the zone is nearer the centre than this, nor further beyond that than the span. */
    private final double nearest;

    private final double span;

    ExponentialDisc(FreeSpace space, Zone region, double falloff, SplitMix64 random) {
        this.space = space;
        this.region = region;
        this.falloff = falloff;
        this.random = random;
        Zone zone = space.zone;
        nearest = Math.max(
                zone.inner(),
                Zone.length(zone.x().distanceTo(region.centerX()), zone.y().distanceTo(region.centerY())));
        double corner =
                Zone.length(zone.x().farthestFrom(region.centerX()), zone.y().farthestFrom(region.centerY()));
        span = Math.min(zone.outer(), corner) - nearest;
    }

    /** Sets the balls' centres, and tells whether all found room. */
    boolean place(Discs discs) {
        PlacementGrid placed = new PlacementGrid(space.zone, space.area, discs);
        for (int ball = 0; ball < discs.count(); ball++) {
            if (!add(ball, placed)) return false;
        }
        return true;
    }

    private boolean add(int ball, PlacementGrid placed) {
        double radius = placed.discs.radius[ball];
        // A ball keeps its distance for several trials, or rejections in the middle would thicken the rim.
        double distance = drawDistance();
        for (int trials = 0, rejections = 0; trials < MAX_TRIALS && rejections < MAX_REJECTIONS; trials++) {
            double angle = 2 * Math.PI * random.uniform();
            double x = region.centerX() + distance * StrictMath.cos(angle);
            double y = region.centerY() + distance * StrictMath.sin(angle);
            boolean admitted = space.admits(x, y, radius, Discs.CLEARANCE);
            if (admitted && placed.depth(x, y, radius, Discs.CLEARANCE) == 0) {
                placed.discs.moveTo(ball, x, y);
                placed.add(ball);
                return true;
            }
            if (!admitted || ++rejections % 8 == 0) distance = drawDistance();
        }
        return false;
    }

    /** With a chance in proportion to r·exp(−r / falloff). */
    private double drawDistance() {
        while (span < 2 * falloff) {
            double distance = nearest + span * random.uniform();
            double chance = distance / (nearest + span) * StrictMath.exp((nearest - distance) / falloff);
            if (random.uniform() < chance) return distance;
        }
        // Beyond the nearest distance, that is a mix of one exponential draw and the sum of two.
        double beyond = exponential();
        if (random.uniform() * (nearest + falloff) >= nearest) beyond += exponential();
        return nearest + falloff * beyond;
    }

    private double exponential() {
        return -StrictMath.log(1 - random.uniform());
    }
}
