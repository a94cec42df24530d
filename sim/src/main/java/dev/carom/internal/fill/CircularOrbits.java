package dev.carom.internal.fill;

import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.attraction.RotationCurve;
import dev.carom.internal.util.Checks;
import java.util.List;
import java.util.Objects;

/** Adds the velocities of circular orbits to a fill's balls, once all the masses of the call are known. */
final class CircularOrbits {
    private CircularOrbits() {}

    static void addTo(FillBatch batch, List<FillBatch> all, World world) {
        if (batch.def.orbit == null || batch.def.fixed) return;
        Zone region = batch.region;
        RotationCurve curve = curve(region, all, world);
        Discs discs = batch.discs;
        for (int ball = 0; ball < discs.count(); ball++) {
            double distance = region.distanceFromCenter(discs.x[ball], discs.y[ball]);
            if (distance == 0) continue;
            double rate = (batch.def.orbit == Fill.Orbit.CLOCKWISE ? -1 : 1) * curve.speed(distance) / distance;
            batch.vx[ball] -= rate * (discs.y[ball] - region.centerY());
            batch.vy[ball] += rate * (discs.x[ball] - region.centerX());
            Checks.finite("the speed of an orbit", rate * distance);
        }
    }

    private static RotationCurve curve(Zone region, List<FillBatch> all, World world) {
        double corner = region.distanceFromCenter(region.x().min(), region.y().min());
        RotationCurve curve = new RotationCurve(
                Objects.requireNonNull(Internals.engine(world).forces.attraction.law()),
                Math.min(region.outer(), corner));
        Columns balls = world.columns();
        for (int id : world.ids()) {
            int slot = balls.slotOf(id);
            curve.add(region.distanceFromCenter(balls.x(slot), balls.y(slot)), balls.mass(slot));
        }
        for (FillBatch batch : all) {
            for (int ball = 0; ball < batch.discs.count(); ball++) {
                curve.add(region.distanceFromCenter(batch.discs.x[ball], batch.discs.y[ball]), batch.mass[ball]);
            }
        }
        curve.finish();
        return curve;
    }
}
