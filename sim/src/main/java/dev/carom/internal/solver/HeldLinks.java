package dev.carom.internal.solver;

import java.util.Arrays;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.links.LinkIsland;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.links.Nodes;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The islands of links that rest on something. An island takes gravity and the contacts' carried impulses as steady
 * forces, and works out its own motion under them; the contacts then have their say. One with rods does so in each
 * substep, and one of springs only as often as they need.
 */
final class HeldLinks {
    /** Among the nodes that rods, ropes and pivots join. */
    double lightestMass;

    double heaviestMass;

    private final Balls balls;
    private final ContactManager contacts;
    private final LinkKicks links;
    private final SolverBodies bodies;
    private final List<LinkIsland> held = new ArrayList<>();
    private final Consumer<LinkIsland> advance = this::advance;
    private final Consumer<LinkIsland> afterMove = this::afterMove;
    private double substep;
    private int index;

    HeldLinks(Balls balls, ContactManager contacts, LinkKicks links, SolverBodies bodies) {
        this.balls = balls;
        this.contacts = contacts;
        this.links = links;
        this.bodies = bodies;
    }

    boolean isEmpty() {
        return held.isEmpty();
    }

    /** Once the contacts are known. All the balls of an island that rests are held. */
    void choose(ShapeContacts shapes) {
        held.clear();
        for (int i = 0; i < links.islands.all.size(); i++) {
            LinkIsland island = links.islands.all.get(i);
            island.held = !island.asleep && contacts.needsSolving() && rests(island.nodes, shapes);
            if (!island.held) continue;
            held.add(island);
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
        links.begin(held);
        for (int i = 0; i < held.size(); i++) {
            LinkIsland island = held.get(i);
            for (int at = 0; island.isRigid() && at < island.nodes.inverseMass.length; at += Nodes.FIELDS) {
                double inverse = Math.max(island.nodes.inverseMass[at], island.nodes.inverseMass[at + 1]);
                if (inverse == 0) continue;
                lightestMass = Math.min(lightestMass, 1 / inverse);
                heaviestMass = Math.max(heaviestMass, 1 / inverse);
            }
        }
    }

    /** Rounds a usual step's substeps up so that the largest island, if it needs far fewer, can take equal parts. */
    int roundUp(int substeps, double usualDt) {
        LinkIsland largest = null;
        for (int i = 0; i < held.size(); i++) {
            if (largest == null || held.get(i).nodes.count > largest.nodes.count) largest = held.get(i);
        }
        int parts = largest == null || largest.isRigid() ? substeps : largest.springSubsteps(usualDt);
        return 2 * parts > substeps ? substeps : (substeps + parts - 1) / parts * parts;
    }

    /** Before the first of so many substeps of this length. */
    void begin(int substeps, double length) {
        substep = length;
        for (int i = 0; i < held.size(); i++) {
            LinkIsland island = held.get(i);
            int parts = island.isRigid() ? substeps : Math.min(substeps, island.springSubsteps(substeps * length));
            while (substeps % parts != 0) parts++;
            island.period = substeps / parts;
        }
    }

    /** As the solver numbers it. */
    private int body(Nodes nodes, int node) {
        Body body = nodes.bodies[node];
        if (body != null) return body.solverIndex;
        return nodes.inverseMass[Nodes.FIELDS * node] == 0 ? 0 : bodies.bodyOf[nodes.slots[node]];
    }

    /** After the warm start of a substep. */
    void advance(int substepIndex) {
        index = substepIndex;
        if (isAnyDue(index)) links.workers.run(held, advance);
    }

    /** Whether an island has a part that begins with this substep. */
    private boolean isAnyDue(int substepIndex) {
        for (int i = 0; i < held.size(); i++) {
            if (substepIndex % held.get(i).period == 0) return true;
        }
        return false;
    }

    private void advance(LinkIsland island) {
        if (index % island.period != 0) return;
        Nodes nodes = island.nodes;
        if (index == 0) {
            Arrays.fill(nodes.carried, 0);
            for (int node = 1; node < nodes.count; node++) nodes.solverBodies[node] = body(nodes, node);
        }
        double perSubstep = 1 / substep;
        for (int node = 1; node < nodes.count; node++) {
            readStart(nodes, node, 0, perSubstep);
            readStart(nodes, node, 1, perSubstep);
            if (nodes.bodies[node] != null) readStart(nodes, node, 2, perSubstep);
        }
        island.advance(island.period * substep);
        double perPeriod = 1.0 / island.period;
        for (int node = 1; node < nodes.count; node++) {
            launch(nodes, node, 0, perPeriod, perSubstep);
            launch(nodes, node, 1, perPeriod, perSubstep);
            launch(nodes, node, 2, perPeriod, perSubstep);
        }
    }

    private void readStart(Nodes nodes, int node, int field, double perSubstep) {
        int at = Nodes.FIELDS * node + field;
        int body = nodes.solverBodies[node];
        double before = bodies.velocityBefore(body, field);
        nodes.place[at] = bodies.state[SolverBodies.FIELDS * body + SolverBodies.DX + field];
        nodes.velocity[at] = before;
        nodes.acceleration[at] =
                (bodies.state[SolverBodies.FIELDS * body + field] - before) * perSubstep - nodes.carried[at];
    }

    /** Spreads a node's change of velocity evenly over the substeps, and starts it so that they add up to its chord. */
    private void launch(Nodes nodes, int node, int field, double perPeriod, double perSubstep) {
        int at = Nodes.FIELDS * node + field;
        if (nodes.inverseMass[at] == 0) return;
        int body = nodes.solverBodies[node];
        double change = nodes.velocity[at] + nodes.pending[at] - bodies.velocityBefore(body, field);
        double lag = 0.5 * (change - change * perPeriod);
        nodes.carried[at] = change * perPeriod * perSubstep - nodes.acceleration[at];
        nodes.pending[at] -= lag;
        bodies.setCarried(body, field, nodes.velocity[at] - lag, change * perPeriod);
    }

    void afterMove() {
        if (isAnyDue(index + 1)) links.workers.run(held, afterMove);
    }

    private void afterMove(LinkIsland island) {
        if ((index + 1) % island.period != 0) return;
        read(island.nodes, 1);
        write(island.nodes);
        if (island.isRigid()) island.beginProjection();
    }

    /** After a pass over the contacts. */
    void relax() {
        for (int i = 0; i < held.size(); i++) {
            LinkIsland island = held.get(i);
            if (!island.isRigid()) continue;
            read(island.nodes, 0);
            island.project();
            write(island.nodes);
        }
    }

    /** Takes the solver's places, and its velocities with this share of what is pending. */
    private void read(Nodes nodes, double share) {
        for (int node = 1; node < nodes.count; node++) {
            read(nodes, node, 0, share);
            read(nodes, node, 1, share);
            // A ball's turn is no concern of its links.
            if (nodes.bodies[node] != null) read(nodes, node, 2, share);
        }
    }

    private void read(Nodes nodes, int node, int field, double share) {
        int at = Nodes.FIELDS * node + field;
        int from = SolverBodies.FIELDS * nodes.solverBodies[node] + field;
        nodes.place[at] = bodies.state[from + SolverBodies.DX];
        nodes.velocity[at] = bodies.state[from] + share * nodes.pending[at];
    }

    private void write(Nodes nodes) {
        for (int node = 1; node < nodes.count; node++) {
            int body = nodes.solverBodies[node];
            for (int field = 0; field < Nodes.FIELDS; field++) {
                int at = Nodes.FIELDS * node + field;
                if (nodes.inverseMass[at] > 0) bodies.setUncarried(body, field, nodes.velocity[at]);
            }
        }
    }
}
