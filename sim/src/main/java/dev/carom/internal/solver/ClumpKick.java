package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactCounts;
import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import java.util.Arrays;

/**
 * Lets a clump that touches nothing else orbit as exactly as one ball would. The attraction that its balls have in
 * common is given as a kick, like that of a flying ball, and only the rest is left for the solver, whose substeps would
 * make the orbit decay.
 */
public final class ClumpKick {
    private final Balls balls;
    private final SolverBodies bodies;
    private final ContactFinder finder;
    private final ContactCounts counts;

    /** For each mover, another in its island, or itself. Whatever leans on something that holds it is with mover 0. */
    private int[] leaders = {};

    /** For each leader: its island's mass, and the force on it. */
    private double[] sums = {};

    public ClumpKick(Balls balls, SolverBodies bodies, ContactFinder finder, ContactCounts counts) {
        this.balls = balls;
        this.bodies = bodies;
        this.finder = finder;
        this.counts = counts;
    }

    public void kick(double halfStep) {
        if (leaders.length < bodies.count) {
            leaders = new int[bodies.slots.length];
            sums = new double[3 * leaders.length];
        }
        find();
        addUp();
        for (int body = bodies.firstBall; body < bodies.count; body++) {
            int at = 3 * leader(body);
            if (at == 0) continue;
            int slot = bodies.slots[body];
            double commonX = sums[at + 1] / sums[at];
            double commonY = sums[at + 2] / sums[at];
            balls.vx.values[slot] += commonX * halfStep;
            balls.vy.values[slot] += commonY * halfStep;
            balls.attractionX.values[slot] -= commonX;
            balls.attractionY.values[slot] -= commonY;
        }
    }

    private void find() {
        for (int body = 0; body < bodies.count; body++) leaders[body] = body;
        for (int body = bodies.firstBall; body < bodies.count; body++) {
            if (balls.motionState.values[bodies.slots[body]] == MotionState.FIXED) unite(0, body);
        }
        for (int pair = 0; pair < finder.neighborList.count; pair++) {
            if (finder.wanted(pair) == 0) continue;
            unite(
                    counts.bodyOf[finder.neighborList.ends[2 * pair]],
                    counts.bodyOf[finder.neighborList.ends[2 * pair + 1]]);
        }
        for (SurfaceContacts finds : finder.surfaces) {
            for (int i = 0; i < finds.contacts.size(); i++) {
                SurfaceConstraint contact = finds.contacts.get(i);
                if (contact.kind != ContactClassifier.NEAR) unite(0, counts.bodyOf[contact.slot]);
            }
        }
    }

    /** In order of ids, so that slots do not show. */
    private void addUp() {
        Arrays.fill(sums, 0, 3 * bodies.count, 0);
        for (int line = 0; line < balls.directorySize(); line++) {
            int slot = balls.slotInDirectory(line);
            if (slot == Balls.ABSENT) continue;
            int at = 3 * leader(counts.bodyOf[slot]);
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

    private int leader(int body) {
        int at = body;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }
}
