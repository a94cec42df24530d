package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.measure.ThermalMotion;
import dev.carom.internal.util.ExactSum;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The balls that share a name, at one moment.
 *
 * @param count fixed ones included
 * @param center of their mass, fixed ones included, from their positions as they are within the bounds
 * @param temperature of those that are not fixed, about their own centre of mass
 */
public record Group(int count, Vec2 center, double temperature) {
    /** The balls with this name. */
    public static Group named(World world, String name) {
        return named(world, List.of(name)).values().iterator().next();
    }

    /** The group of each of these names, in their order. It takes two passes over the balls, however many there are. */
    public static Map<String, Group> named(World world, Collection<String> names) {
        Map<String, Sums> sums = new LinkedHashMap<>();
        for (String name : names) sums.put(name, new Sums());
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count() && !names.isEmpty(); slot++) {
            Sums own = sums.get(balls.name(slot));
            if (own != null) own.add(balls, slot);
        }
        sums.values().forEach(Sums::findVelocity);
        for (int slot = 0; slot < balls.count() && !names.isEmpty(); slot++) {
            Sums own = sums.get(balls.name(slot));
            if (own != null) own.addHeat(balls, slot);
        }
        Map<String, Group> groups = new LinkedHashMap<>();
        sums.forEach((name, own) -> groups.put(name, own.group()));
        return groups;
    }

    private static final class Sums {
        private final ExactSum mass = new ExactSum();
        private final ExactSum momentX = new ExactSum();
        private final ExactSum momentY = new ExactSum();
        private final ExactSum movingMass = new ExactSum();
        private final ExactSum momentumX = new ExactSum();
        private final ExactSum momentumY = new ExactSum();
        private final ExactSum heat = new ExactSum();
        private int count;
        private int moving;
        private double vx;
        private double vy;

        void add(Columns balls, int slot) {
            double own = balls.mass(slot);
            count++;
            mass.add(own);
            momentX.add(own * balls.x(slot));
            momentY.add(own * balls.y(slot));
            if (balls.isFixed(slot)) return;
            moving++;
            movingMass.add(own);
            momentumX.add(own * balls.vx(slot));
            momentumY.add(own * balls.vy(slot));
        }

        void findVelocity() {
            vx = momentumX.value() / movingMass.value();
            vy = momentumY.value() / movingMass.value();
        }

        void addHeat(Columns balls, int slot) {
            if (!balls.isFixed(slot))
                heat.add(0.5 * balls.mass(slot) * ThermalMotion.speedSquared(balls, slot, vx, vy));
        }

        Group group() {
            Vec2 center = new Vec2(momentX.value() / mass.value(), momentY.value() / mass.value());
            return new Group(
                    count, center, ThermalMotion.beyondRounding(heat.value(), movingMass.value(), vx, vy) / moving);
        }
    }
}
