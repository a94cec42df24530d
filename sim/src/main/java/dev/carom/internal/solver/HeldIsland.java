package dev.carom.internal.solver;

import dev.carom.internal.links.LinkIsland;
import dev.carom.internal.links.Nodes;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;

/**
 * An island of links among the solver's substeps. It takes gravity and the contacts' carried impulses as steady forces,
 * and works out its own motion under them for a <em>period</em> of one or more substeps; the contacts then have their
 * say. The solver moves only the nodes that touch something, and the island the others.
 */
final class HeldIsland {
    @SuppressWarnings("NullAway.Init") // It is set as the solver takes it from the pool.
    LinkIsland island;

    int period;

    private final Balls balls;
    private final SolverBodies bodies;

    /** For each velocity that the solver has too: where it is among the nodes' fields, and whose it is there. */
    private int[] fields = {};

    private int[] owners = {};

    /** The acceleration from the links that the solver carries from substep to substep. */
    private double[] carried = {};

    private int count;

    HeldIsland(Balls balls, SolverBodies bodies) {
        this.balls = balls;
        this.bodies = bodies;
    }

    /** Once the nodes and the solver's bodies are loaded. */
    void begin() {
        Nodes nodes = island.nodes;
        fields = Scratch.fit(fields, nodes.place.length);
        owners = Scratch.fit(owners, nodes.place.length);
        carried = Scratch.fit(carried, nodes.place.length);
        count = 0;
        boolean forced = balls.haveForces();
        for (int node = 1; node < nodes.count; node++) {
            int at = Nodes.FIELDS * node;
            int slot = nodes.slots[node];
            Body shape = nodes.bodies[node];
            if (shape != null) {
                add(at, Nodes.FIELDS, shape.solverIndex);
            } else if (isSolved(node)) {
                // A ball's turn is no concern of its links.
                add(at, 2, bodies.bodyOf[slot]);
            } else if (forced) {
                nodes.acceleration[at] += nodes.inverseMass[at] * balls.appliedX(slot);
                nodes.acceleration[at + 1] += nodes.inverseMass[at] * balls.appliedY(slot);
            }
        }
    }

    private boolean isSolved(int node) {
        return island.nodes.inverseMass[Nodes.FIELDS * node] > 0 && bodies.bodyOf[island.nodes.slots[node]] > 0;
    }

    private void add(int at, int many, int body) {
        for (int field = 0; field < many; field++) {
            fields[count] = at + field;
            carried[count] = 0;
            owners[count++] = body;
        }
    }

    /** After the warm start of a period's first substep. */
    void advance(double substep) {
        Nodes nodes = island.nodes;
        for (int i = 0; i < count; i++) {
            int at = fields[i];
            read(i);
            double before = bodies.velocityBefore(owners[i], at % Nodes.FIELDS);
            nodes.acceleration[at] = (nodes.velocity[at] - before) / substep - carried[i];
            nodes.velocity[at] = before;
        }
        island.advance(period * substep);
        for (int i = 0; i < count; i++) launch(i, substep);
    }

    /** Spreads a change of velocity evenly over the substeps, and starts so that their moves add up to the chord. */
    private void launch(int i, double substep) {
        Nodes nodes = island.nodes;
        int at = fields[i];
        if (nodes.inverseMass[at] == 0) return;
        double change = nodes.velocity[at] + nodes.pending[at] - bodies.velocityBefore(owners[i], at % Nodes.FIELDS);
        double gain = change / period;
        double lag = 0.5 * (change - gain);
        carried[i] = gain / substep - nodes.acceleration[at];
        nodes.pending[at] -= lag;
        bodies.setCarried(owners[i], at % Nodes.FIELDS, nodes.velocity[at] - lag, gain);
    }

    /** After the move of a period's last substep. */
    void arrive(double substep) {
        island.nodes.move(period * substep);
        for (int i = 0; i < count; i++) read(i);
        island.nodes.addPending();
        write();
        if (island.isRigid()) island.beginProjection();
    }

    /** After a pass over the contacts. */
    void relax() {
        if (!island.isRigid()) return;
        for (int i = 0; i < count; i++) read(i);
        island.project();
        write();
    }

    private void read(int i) {
        int from = SolverBodies.FIELDS * owners[i] + fields[i] % Nodes.FIELDS;
        island.nodes.place[fields[i]] = bodies.moves[from];
        island.nodes.velocity[fields[i]] = bodies.state[from];
    }

    private void write() {
        for (int i = 0; i < count; i++) {
            if (island.nodes.inverseMass[fields[i]] > 0)
                bodies.setUncarried(owners[i], fields[i] % Nodes.FIELDS, island.nodes.velocity[fields[i]]);
        }
    }

    /** Gives the balls that the solver does not have their straight paths for the step. */
    void store(double dt) {
        Nodes nodes = island.nodes;
        double perTime = 1 / dt;
        for (int node = 1; node < nodes.count; node++) {
            int at = Nodes.FIELDS * node;
            int slot = nodes.slots[node];
            if (slot == Balls.ABSENT || nodes.inverseMass[at] == 0 || isSolved(node)) continue;
            balls.vx.values[slot] = nodes.place[at] * perTime;
            balls.vy.values[slot] = nodes.place[at + 1] * perTime;
            balls.pendingVx.values[slot] = nodes.velocity[at] - balls.vx.values[slot];
            balls.pendingVy.values[slot] = nodes.velocity[at + 1] - balls.vy.values[slot];
        }
    }
}
