package dev.carom;

import dev.carom.internal.attraction.RotationCurve;
import dev.carom.internal.fill.Discs;
import dev.carom.internal.util.Checks;
import java.util.List;

/** Sets a fill's balls going round its centre, once all the masses of the call are known. */
final class FillOrbits {
    private FillOrbits() {}

    static void check(Fill.Keys keys, World world) {
        if (keys.orbit != null && world.attraction().isEmpty()) {
            throw new IllegalArgumentException("an orbit needs something that pulls; give the world attraction");
        }
        if (keys.falloff > 0 && keys.arrangement != Fill.Arrangement.RANDOM) {
            throw new IllegalArgumentException("a lattice is even, and cannot have a falloff; arrange it at random");
        }
    }

    static void start(FillBatch batch, List<FillBatch> all, World world) {
        Fill.Keys keys = batch.fill.keys;
        if (keys.orbit == null || keys.traits.fixed) return;
        Region region = batch.region;
        RotationCurve curve = curve(region, all, world);
        Discs places = batch.discs();
        FillMotion motion = batch.motion();
        for (int ball = 0; ball < places.count(); ball++) {
            double distance = distance(region, places.x[ball], places.y[ball]);
            if (distance == 0) continue;
            double rate = (keys.orbit == Fill.Orbit.CLOCKWISE ? -1 : 1) * curve.speed(distance) / distance;
            motion.vx[ball] -= rate * (places.y[ball] - region.centerY);
            motion.vy[ball] += rate * (places.x[ball] - region.centerX);
            Checks.finite("the speed of an orbit", rate * distance);
        }
    }

    private static RotationCurve curve(Region region, List<FillBatch> all, World world) {
        double outer = Math.min(region.outer, distance(region, region.minX, region.minY));
        RotationCurve curve = new RotationCurve(world.attraction().orElseThrow().law, outer);
        Columns balls = world.columns();
        for (int id : world.ids()) {
            int slot = balls.slotOf(id);
            curve.add(distance(region, balls.x(slot), balls.y(slot)), balls.mass(slot));
        }
        for (FillBatch batch : all) {
            Discs places = batch.discs();
            for (int ball = 0; ball < places.count(); ball++) {
                curve.add(distance(region, places.x[ball], places.y[ball]), batch.motion().mass[ball]);
            }
        }
        curve.finish();
        return curve;
    }

    private static double distance(Region region, double x, double y) {
        double dx = x - region.centerX;
        double dy = y - region.centerY;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
