package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.scenes.ViewSettings;
import org.jspecify.annotations.Nullable;

/** Where a ball is, or the centre of mass of several. */
public final class Centroid {
    /** Says which balls count. */
    interface Subject {
        boolean includes(Columns balls, int slot);

        /** The balls with that name, or all of them for {@link ViewSettings#CENTER_OF_MASS}. */
        static Subject named(String name) {
            boolean all = name.equals(ViewSettings.CENTER_OF_MASS);
            return (balls, slot) -> all || name.equals(balls.name(slot));
        }
    }

    private static final int SEVERAL = -1;

    /** Whether there is any such ball. If not, the other fields are invalid. */
    public boolean present;

    public double x;
    public double y;
    private double vx;
    private double vy;

    /** Of the one ball, or {@link #SEVERAL}. It saves a search while the ball stays there and none comes or goes. */
    private int slot = SEVERAL;

    private int id;
    private int countAtSearch;
    private @Nullable Subject searched;

    void locate(Columns balls, Subject subject) {
        boolean cached = slot != SEVERAL && subject.equals(searched) && balls.count() == countAtSearch;
        present = (cached && balls.id(slot) == id && subject.includes(balls, slot)) || search(balls, subject);
        if (slot == SEVERAL) return;
        id = balls.id(slot);
        x = balls.x(slot);
        y = balls.y(slot);
    }

    private boolean search(Columns balls, Subject subject) {
        int found = 0;
        double mass = 0;
        x = 0;
        y = 0;
        vx = 0;
        vy = 0;
        for (int at = 0; at < balls.count(); at++) {
            if (!subject.includes(balls, at)) continue;
            found++;
            slot = at;
            double weight = balls.mass(at);
            mass += weight;
            x += weight * balls.x(at);
            y += weight * balls.y(at);
            vx += weight * balls.vx(at);
            vy += weight * balls.vy(at);
        }
        x /= mass;
        y /= mass;
        vx /= mass;
        vy /= mass;
        searched = subject;
        countAtSearch = balls.count();
        if (found != 1) slot = SEVERAL;
        return found > 0;
    }

    /** Follows a frame whose balls have been rewound by that time. */
    void rewind(Frame frame, double time) {
        if (!present) return;
        x = slot == SEVERAL ? x - time * vx : frame.x[slot];
        y = slot == SEVERAL ? y - time * vy : frame.y[slot];
    }
}
