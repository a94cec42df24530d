package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;

/** Places balls at random round a centre, ever fewer with the distance from it. */
public final class Swarm {
    /** Throws that land in the zone. So many misses in a row mean that the crowded middle is full. */
    private static final int MOST_MISSES = 200;

    private static final int MOST_THROWS = 1_000_000;

    private final Room room;
    private final double centerX;
    private final double centerY;
    private final double falloff;
    private final SplitMix64 dice;

    /** No part of the zone is nearer the centre than this, nor further beyond that than the span. */
    private final double nearest;

    private final double span;
    private double x;
    private double y;

    public Swarm(Room room, double centerX, double centerY, double falloff, SplitMix64 dice) {
        this.room = room;
        this.centerX = centerX;
        this.centerY = centerY;
        this.falloff = falloff;
        this.dice = dice;
        Zone zone = room.zone;
        nearest = Math.max(
                zone.inner(), Zone.length(zone.x().distanceTo(centerX), zone.y().distanceTo(centerY)));
        double corner = Zone.length(zone.x().farthestFrom(centerX), zone.y().farthestFrom(centerY));
        span = Math.min(zone.outer(), corner) - nearest;
    }

    /** Sets the balls' centres, and tells whether all found room. */
    public boolean place(Discs discs) {
        Grid placed = new Grid(room.zone, room.area, discs);
        for (int ball = 0; ball < discs.count(); ball++) {
            if (!findPlace(discs.radius[ball], placed)) return false;
            discs.x[ball] = x;
            discs.y[ball] = y;
            placed.add(ball);
        }
        return true;
    }

    private boolean findPlace(double radius, Grid placed) {
        // A ball keeps its distance through its misses, or those that the middle turns away would thicken the rim.
        double distance = drawDistance();
        for (int throwsMade = 0, misses = 0; throwsMade < MOST_THROWS && misses < MOST_MISSES; throwsMade++) {
            double angle = 2 * Math.PI * dice.uniform();
            x = centerX + distance * StrictMath.cos(angle);
            y = centerY + distance * StrictMath.sin(angle);
            boolean admitted = room.admits(x, y, radius, Discs.CLEARANCE);
            if (admitted && placed.depth(x, y, radius, Discs.CLEARANCE) == 0) return true;
            if (!admitted || ++misses % 8 == 0) distance = drawDistance();
        }
        return false;
    }

    /** With a chance in proportion to r·exp(−r / falloff). */
    private double drawDistance() {
        while (span < 2 * falloff) {
            double distance = nearest + span * dice.uniform();
            double chance = distance / (nearest + span) * StrictMath.exp((nearest - distance) / falloff);
            if (dice.uniform() < chance) return distance;
        }
        // Beyond the nearest distance, that is a mix of one exponential draw and the sum of two.
        double beyond = exponential();
        if (dice.uniform() * (nearest + falloff) >= nearest) beyond += exponential();
        return nearest + falloff * beyond;
    }

    private double exponential() {
        return -StrictMath.log(1 - dice.uniform());
    }
}
