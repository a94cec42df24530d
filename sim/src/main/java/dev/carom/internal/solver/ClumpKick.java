package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.UnionFind;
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

    /** Of bodies in contact. Whatever leans on something that holds it is in the island of body 0, the ground. */
    private final UnionFind islands = new UnionFind();

    /** For the root of each island: its mass, and the force on it. */
    private double[] sums = {};

    public ClumpKick(Balls balls, SolverBodies bodies, ContactFinder finder) {
        this.balls = balls;
        this.bodies = bodies;
        this.finder = finder;
    }

    public void kick(double halfStep) {
        sums = Scratch.fit(sums, 3 * bodies.count);
        find();
        addUp();
        for (int body = bodies.firstBall; body < bodies.count; body++) {
            int at = 3 * islands.root(body);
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
        islands.reset(bodies.count);
        for (int body = bodies.firstBall; body < bodies.count; body++) {
            if (balls.motionState.values[bodies.slots[body]] == MotionState.FIXED) islands.unite(0, body);
        }
        for (int pair = 0; pair < finder.neighborList.count; pair++) {
            if (finder.wanted(pair) == 0) continue;
            islands.unite(
                    bodies.bodyOf[finder.neighborList.ends[2 * pair]],
                    bodies.bodyOf[finder.neighborList.ends[2 * pair + 1]]);
        }
        for (SurfaceContacts found : finder.surfaces) {
            for (int i = 0; i < found.contacts.size(); i++) {
                SurfaceContact contact = found.contacts.get(i);
                if (contact.kind != ContactClassifier.NEAR) islands.unite(0, bodies.bodyOf[contact.slot]);
            }
        }
    }

    /** In order of ids, so that slots do not show. */
    private void addUp() {
        Arrays.fill(sums, 0, 3 * bodies.count, 0);
        for (int index = 0; index < balls.directorySize(); index++) {
            int slot = balls.slotInDirectory(index);
            if (slot == Balls.ABSENT) continue;
            int at = 3 * islands.root(bodies.bodyOf[slot]);
            sums[at] += balls.mass.values[slot];
            sums[at + 1] += balls.mass.values[slot] * balls.attractionX.values[slot];
            sums[at + 2] += balls.mass.values[slot] * balls.attractionY.values[slot];
        }
    }
}
