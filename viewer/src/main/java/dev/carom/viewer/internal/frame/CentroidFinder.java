package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.scenes.ViewSettings;
import org.jspecify.annotations.Nullable;

/** Finds the centre of mass of one ball by its id, of the balls with a name, or of all balls. */
final class CentroidFinder {
    private final @Nullable String name;
    private final boolean everyBall;
    private int id;
    /** Where the one ball was last found, which saves a search while it stays there and no ball comes or goes. */
    private int slot = Centroid.SEVERAL;

    private int countAtSearch;

    CentroidFinder(String name) {
        this.name = name;
        everyBall = name.equals(ViewSettings.CENTER_OF_MASS);
    }

    CentroidFinder(int id) {
        this.id = id;
        name = null;
        everyBall = false;
    }

    void locate(Columns balls, Centroid centroid) {
        boolean cached = slot != Centroid.SEVERAL
                && balls.count() == countAtSearch
                && balls.id(slot) == id
                && matches(balls, slot);
        if (!cached) search(balls, centroid);
        centroid.slot = slot;
        if (slot == Centroid.SEVERAL) return;
        centroid.present = true;
        centroid.x = balls.x(slot);
        centroid.y = balls.y(slot);
    }

    private boolean matches(Columns balls, int at) {
        return everyBall || (name == null ? balls.id(at) == id : name.equals(balls.name(at)));
    }

    private void search(Columns balls, Centroid centroid) {
        int found = 0;
        double mass = 0;
        centroid.x = 0;
        centroid.y = 0;
        centroid.vx = 0;
        centroid.vy = 0;
        for (int at = 0; at < balls.count(); at++) {
            if (!matches(balls, at)) continue;
            found++;
            slot = at;
            double weight = balls.mass(at);
            mass += weight;
            centroid.x += weight * balls.x(at);
            centroid.y += weight * balls.y(at);
            centroid.vx += weight * balls.vx(at);
            centroid.vy += weight * balls.vy(at);
        }
        centroid.present = found > 0;
        centroid.x /= mass;
        centroid.y /= mass;
        centroid.vx /= mass;
        centroid.vy /= mass;
        countAtSearch = balls.count();
        if (found == 1) id = balls.id(slot);
        else slot = Centroid.SEVERAL;
    }
}
