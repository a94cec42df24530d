package dev.carom;

import dev.carom.internal.fill.Discs;
import dev.carom.internal.fill.Zone;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.Rgb;
import dev.carom.internal.util.SplitMix64;

/** One fill on its way into a world: first checked, then given places, then masses and velocities. */
final class FillBatch {
    /** Its place among the fills of the call, from 0. */
    final int number;

    final Fill fill;
    final Zone zone;
    final Region region;
    private Discs discs = new Discs(0);
    private FillMotion motion = new FillMotion(0);

    private FillBatch(int number, Fill fill, Region region, Zone zone) {
        this.number = number;
        this.fill = fill;
        this.region = region;
        this.zone = zone;
    }

    /** Refuses a fill of which not even one ball could be added. */
    static FillBatch checked(World world, int number, Fill fill) {
        try {
            Region region = FillZones.region(fill, world.bounds());
            FillBatch batch = new FillBatch(number, fill, region, FillZones.clip(region, world.bounds()));
            batch.checkSize(world);
            FillMotion.checkMasses(fill.keys);
            FillOrbits.check(fill.keys, world);
            return batch;
        } catch (IllegalArgumentException cause) {
            throw refusal(number, cause);
        }
    }

    private void checkSize(World world) {
        double largest = fill.keys.radius.max();
        world.admission.checkFits(largest);
        if (2 * largest > zone.breadth()) {
            throw new IllegalArgumentException("a ball of radius " + NumberText.exact(largest)
                    + " does not fit in its region, which is " + NumberText.exact(zone.breadth())
                    + " across; use a smaller radius, or a wider region");
        }
    }

    static IllegalArgumentException refusal(int number, IllegalArgumentException cause) {
        return new IllegalArgumentException("fill " + number + ": " + cause.getMessage(), cause);
    }

    void setDiscs(Discs placed) {
        discs = placed;
    }

    Discs discs() {
        return discs;
    }

    FillMotion motion() {
        return motion;
    }

    void drawMotion(SplitMix64 random) {
        try {
            motion = FillMotion.draw(fill.keys, discs, region, random);
        } catch (IllegalArgumentException cause) {
            throw refusal(number, cause);
        }
    }

    void appendTo(World world, SplitMix64 random) {
        int color = fill.keys.color < 0 ? Rgb.NONE : fill.keys.color;
        for (int ball = 0; ball < discs.count(); ball++) {
            world.population.append(
                    discs.x[ball],
                    discs.y[ball],
                    motion.vx[ball],
                    motion.vy[ball],
                    discs.radius[ball],
                    motion.mass[ball],
                    color);
            fill.keys.traits.applyTo(world.columns(), world.count() - 1, random);
        }
    }
}
