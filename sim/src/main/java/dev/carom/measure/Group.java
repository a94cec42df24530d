package dev.carom.measure;

import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.ThermalMotion;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.ExactSum;
import it.unimi.dsi.fastutil.ints.IntArrayList;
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

    /** The group of each of these names, in their order. It takes a few passes over the balls in all. */
    public static Map<String, Group> named(World world, Collection<String> names) {
        Map<String, IntArrayList> slots = new LinkedHashMap<>();
        for (String name : names) slots.put(name, new IntArrayList());
        Balls balls = Internals.engine(world).balls;
        for (int slot = 0; slot < balls.count() && !names.isEmpty(); slot++) {
            IntArrayList own = slots.get(balls.name.get(slot));
            if (own != null) own.add(slot);
        }
        Map<String, Group> groups = new LinkedHashMap<>();
        slots.forEach((name, own) -> groups.put(name, of(balls, own)));
        return groups;
    }

    private static Group of(Balls balls, IntArrayList slots) {
        ExactSum mass = new ExactSum();
        ExactSum momentX = new ExactSum();
        ExactSum momentY = new ExactSum();
        for (int slot : slots.toIntArray()) {
            mass.add(balls.mass.values[slot]);
            momentX.add(balls.mass.values[slot] * balls.x.values[slot]);
            momentY.add(balls.mass.values[slot] * balls.y.values[slot]);
        }
        Vec2 center = new Vec2(momentX.value() / mass.value(), momentY.value() / mass.value());
        ThermalMotion motion = new ThermalMotion(balls, slots.size(), slots::getInt);
        return new Group(slots.size(), center, motion.energy / motion.count);
    }
}
