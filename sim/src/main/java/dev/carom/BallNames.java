package dev.carom;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the names that a world's balls have, or will be given. */
final class BallNames {
    private BallNames() {}

    static List<String> of(World world, Emitters emitters) {
        Set<String> names = new LinkedHashSet<>();
        Columns balls = world.columns();
        for (int id : world.ids()) {
            String name = balls.name(balls.slotOf(id));
            if (name != null) names.add(name);
        }
        for (Emitters.Saved emitter : emitters.save()) {
            String name = emitter.handle().ball.name;
            if (name != null) names.add(name);
        }
        return List.copyOf(names);
    }
}
