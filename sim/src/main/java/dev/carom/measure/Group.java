package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.ThermalMotion;
import dev.carom.internal.storage.Balls;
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
        for (String name : names) sums.put(name, new Sums(Internals.engine(world).balls));
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count() && !names.isEmpty(); slot++) {
            Sums own = sums.get(balls.name(slot));
            if (own != null) own.add(balls, slot);
        }
        for (Sums own : sums.values()) own.motion.findVelocity();
        for (int slot = 0; slot < balls.count() && !names.isEmpty(); slot++) {
            Sums own = sums.get(balls.name(slot));
            if (own != null) own.motion.addEnergy(slot);
        }
        Map<String, Group> groups = new LinkedHashMap<>();
        sums.forEach((name, own) -> groups.put(name, own.group()));
        return groups;
    }

    private static final class Sums {
        private final ExactSum mass = new ExactSum();
        private final ExactSum momentX = new ExactSum();
        private final ExactSum momentY = new ExactSum();
        private final ThermalMotion motion;
        private int count;

        Sums(Balls balls) {
            motion = new ThermalMotion(balls);
        }

        void add(Columns balls, int slot) {
            count++;
            mass.add(balls.mass(slot));
            momentX.add(balls.mass(slot) * balls.x(slot));
            momentY.add(balls.mass(slot) * balls.y(slot));
            motion.addMomentum(slot);
        }

        Group group() {
            Vec2 center = new Vec2(momentX.value() / mass.value(), momentY.value() / mass.value());
            return new Group(count, center, motion.energy() / motion.count());
        }
    }
}
