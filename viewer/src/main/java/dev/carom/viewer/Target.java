package dev.carom.viewer;

import dev.carom.Columns;
import dev.carom.scenes.ViewSettings;
import org.jspecify.annotations.Nullable;

/** Finds one ball by its id, or the balls of a name, or all of them, as they move from slot to slot. */
final class Target {
    private final @Nullable String name;
    private final boolean everyBall;
    private int id;
    /** Where the one ball was last found, which saves a search while it stays there and no ball comes or goes. */
    private int slot = Mark.SEVERAL;

    private int ballsThen;

    Target(String name) {
        this.name = name;
        everyBall = name.equals(ViewSettings.CENTER_OF_MASS);
    }

    Target(int id) {
        this.id = id;
        name = null;
        everyBall = false;
    }

    void locate(Columns balls, Mark mark) {
        boolean known =
                slot != Mark.SEVERAL && balls.count() == ballsThen && balls.id(slot) == id && matches(balls, slot);
        if (!known) search(balls, mark);
        mark.slot = slot;
        if (slot == Mark.SEVERAL) return;
        mark.present = true;
        mark.x = balls.x(slot);
        mark.y = balls.y(slot);
    }

    private boolean matches(Columns balls, int at) {
        return everyBall || (name == null ? balls.id(at) == id : name.equals(balls.name(at)));
    }

    private void search(Columns balls, Mark mark) {
        int found = 0;
        double mass = 0;
        mark.x = 0;
        mark.y = 0;
        mark.vx = 0;
        mark.vy = 0;
        for (int at = 0; at < balls.count(); at++) {
            if (!matches(balls, at)) continue;
            found++;
            slot = at;
            double weight = balls.mass(at);
            mass += weight;
            mark.x += weight * balls.x(at);
            mark.y += weight * balls.y(at);
            mark.vx += weight * balls.vx(at);
            mark.vy += weight * balls.vy(at);
        }
        mark.present = found > 0;
        mark.x /= mass;
        mark.y /= mass;
        mark.vx /= mass;
        mark.vy /= mass;
        ballsThen = balls.count();
        if (found == 1) id = balls.id(slot);
        else slot = Mark.SEVERAL;
    }
}
