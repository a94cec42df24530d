package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import java.util.Arrays;

/**
 * Lets a clump that touches nothing else orbit as exactly as one ball would. The attraction that its balls have in
 * common is given as a kick, like that of a flying ball, and only the rest is left for the solver, whose substeps would
 * make the orbit decay.
 */
final class Islands {
    private final Balls balls;
    private final Movers movers;
    private final Look look;
    private final Holds holds;

    /** For each mover, another in its island, or itself. Whatever leans on something that holds it is with mover 0. */
    private int[] leaders = {};

    /** For each leader: its island's mass, and the force on it. */
    private double[] sums = {};

    Islands(Balls balls, Movers movers, Look look, Holds holds) {
        this.balls = balls;
        this.movers = movers;
        this.look = look;
        this.holds = holds;
    }

    void kick(double halfStep) {
        if (leaders.length < movers.count) {
            leaders = new int[movers.slots.length];
            sums = new double[3 * leaders.length];
        }
        find();
        addUp();
        for (int mover = movers.firstBall; mover < movers.count; mover++) {
            int at = 3 * leader(mover);
            if (at == 0) continue;
            int slot = movers.slots[mover];
            double commonX = sums[at + 1] / sums[at];
            double commonY = sums[at + 2] / sums[at];
            balls.vx.values[slot] += commonX * halfStep;
            balls.vy.values[slot] += commonY * halfStep;
            balls.attractionX.values[slot] -= commonX;
            balls.attractionY.values[slot] -= commonY;
        }
    }

    private void find() {
        for (int mover = 0; mover < movers.count; mover++) leaders[mover] = mover;
        for (int mover = movers.firstBall; mover < movers.count; mover++) {
            if (balls.footing.values[movers.slots[mover]] == Footing.FIXED) unite(0, mover);
        }
        for (int pair = 0; pair < look.near.count; pair++) {
            if (look.wanted(pair) == 0) continue;
            unite(holds.moverOf[look.near.ends[2 * pair]], holds.moverOf[look.near.ends[2 * pair + 1]]);
        }
        for (SurfaceFinds finds : look.surfaces) {
            for (int i = 0; i < finds.contacts.size(); i++) {
                SurfaceContact contact = finds.contacts.get(i);
                if (contact.verdict != Judge.NEAR) unite(0, holds.moverOf[contact.slot]);
            }
        }
    }

    /** In order of ids, so that slots do not show. */
    private void addUp() {
        Arrays.fill(sums, 0, 3 * movers.count, 0);
        for (int line = 0; line < balls.lines(); line++) {
            int slot = balls.slotOnLine(line);
            if (slot == Balls.ABSENT) continue;
            int at = 3 * leader(holds.moverOf[slot]);
            sums[at] += balls.mass.values[slot];
            sums[at + 1] += balls.mass.values[slot] * balls.attractionX.values[slot];
            sums[at + 2] += balls.mass.values[slot] * balls.attractionY.values[slot];
        }
    }

    private void unite(int a, int b) {
        int first = leader(a);
        int second = leader(b);
        leaders[Math.max(first, second)] = Math.min(first, second);
    }

    private int leader(int mover) {
        int at = mover;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }
}
