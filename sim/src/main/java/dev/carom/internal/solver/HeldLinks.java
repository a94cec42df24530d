package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.links.LinkIsland;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.links.Nodes;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The islands of links that rest on something, each as a {@link HeldIsland}. One with rods takes its turn in each
 * substep, and one of springs only as often as they need.
 */
final class HeldLinks {
    /** Among the nodes that rods, ropes and pivots join. */
    double lightestMass;

    double heaviestMass;

    /** In a usual step. */
    double leastSubsteps;

    private final Balls balls;
    private final ContactManager contacts;
    private final LinkKicks links;
    private final List<LinkIsland> islands = new ArrayList<>();
    private final Pool<HeldIsland> held;
    private final IntConsumer advance = this::advanceIfDue;
    private final IntConsumer arrive = this::arriveIfDue;
    private final IntConsumer store = this::storeIsland;
    private double substep;
    private double dt;

    /** Of the substep under way. */
    private int index;

    HeldLinks(Balls balls, ContactManager contacts, LinkKicks links, SolverBodies bodies) {
        this.balls = balls;
        this.contacts = contacts;
        this.links = links;
        held = new Pool<>(() -> new HeldIsland(balls, bodies));
    }

    boolean isEmpty() {
        return islands.isEmpty();
    }

    boolean joins(Body shape) {
        return links.islands.of(~shape.id) != null;
    }

    /** Once the contacts are known. All the balls of an island that rests are held. */
    void choose(ShapeContacts shapes) {
        islands.clear();
        held.clear();
        for (int i = 0; i < links.islands.all.size(); i++) {
            LinkIsland island = links.islands.all.get(i);
            island.held = !island.asleep && contacts.needsSolving() && rests(island.nodes, shapes);
            if (!island.held) continue;
            islands.add(island);
            held.add().island = island;
            contacts.hold(island.nodes.slots);
        }
    }

    private boolean rests(Nodes nodes, ShapeContacts shapes) {
        for (int node = 1; node < nodes.count; node++) {
            Body body = nodes.bodies[node];
            int state = body == null ? balls.motionState.get(nodes.slots[node]) : MotionState.FLYING;
            if (body != null ? shapes.isSolved(body) : state != MotionState.FLYING && state != MotionState.FIXED)
                return true;
        }
        return false;
    }

    void prepare() {
        lightestMass = Double.POSITIVE_INFINITY;
        heaviestMass = 0;
        leastSubsteps = 0;
        links.begin(islands);
        for (int i = 0; i < islands.size(); i++) {
            leastSubsteps = Math.max(leastSubsteps, islands.get(i).leastSolverSubsteps());
            double[] inverseMass = islands.get(i).nodes.inverseMass;
            for (int at = 0; islands.get(i).isRigid() && at < inverseMass.length; at += Nodes.FIELDS) {
                double inverse = Math.max(inverseMass[at], inverseMass[at + 1]);
                if (inverse == 0) continue;
                lightestMass = Math.min(lightestMass, 1 / inverse);
                heaviestMass = Math.max(heaviestMass, 1 / inverse);
            }
        }
    }

    /** Rounds a usual step's substeps up so that the largest island, if it needs far fewer, can take equal periods. */
    int roundUp(int substeps, double usualDt) {
        LinkIsland largest = null;
        for (int i = 0; i < islands.size(); i++) {
            if (largest == null || islands.get(i).nodes.count > largest.nodes.count) largest = islands.get(i);
        }
        int parts = largest == null || largest.isRigid() ? substeps : largest.springSubsteps(usualDt);
        return 2 * parts > substeps ? substeps : (substeps + parts - 1) / parts * parts;
    }

    /** Before the first of so many substeps of this length. */
    void begin(int substeps, double length) {
        substep = length;
        for (int i = 0; i < islands.size(); i++) {
            LinkIsland island = islands.get(i);
            int parts = island.isRigid() ? substeps : Math.min(substeps, island.springSubsteps(substeps * length));
            while (substeps % parts != 0) parts++;
            held.get(i).period = substeps / parts;
        }
    }

    /** After the warm start of a substep. */
    void advance(int substepIndex) {
        index = substepIndex;
        if (isAnyDue(index)) links.workers.run(islands, advance);
    }

    /** Whether a period begins with this substep. */
    private boolean isAnyDue(int substepIndex) {
        for (int i = 0; i < held.size(); i++) {
            if (substepIndex % held.get(i).period == 0) return true;
        }
        return false;
    }

    private void advanceIfDue(int i) {
        if (index == 0) held.get(i).begin();
        if (index % held.get(i).period == 0) held.get(i).advance(substep);
    }

    void afterMove() {
        if (isAnyDue(index + 1)) links.workers.run(islands, arrive);
    }

    private void arriveIfDue(int i) {
        if ((index + 1) % held.get(i).period == 0) held.get(i).arrive(substep);
    }

    /** After a pass over the contacts. */
    void relax() {
        for (int i = 0; i < held.size(); i++) held.get(i).relax();
    }

    /** After the last substep of a step of this length. */
    void store(double length) {
        dt = length;
        links.workers.run(islands, store);
    }

    private void storeIsland(int i) {
        held.get(i).store(dt);
    }
}
