package dev.carom.internal.links;

/**
 * Keeps the energy of an island of springs that is struck. An impact leaves a node elsewhere than the springs were
 * worked out for, which changes their energy with no work done. The island's inner motion makes up for that, as far
 * as it can; the rest is owed.
 */
final class SpringEnergy {
    /** A change of less than this share is rounding. */
    static final double NEGLIGIBLE = 1e-10;

    /** The inner motion's energy is raised by this factor at most. */
    private static final double MOST_GAIN = 4;

    private final Nodes nodes;
    private final Springs springs;

    /** The link that stores what the island still owes. */
    private final LinkState keeper;

    /** The velocities that the flight ends with, unless there is an impact. */
    private final double[] expected;

    /** What the flight has allowed for already, taking the links' forces to be constant. */
    double allowed;

    private boolean conservative;

    /** Leapfrog's in this step. It would only swing, but impacts and uneven steps can make it add up. */
    private double error;

    SpringEnergy(Nodes nodes, Springs springs, LinkState keeper) {
        this.nodes = nodes;
        this.springs = springs;
        this.keeper = keeper;
        expected = new double[nodes.velocity.length];
    }

    /** At the start of a flight. The energy is known only of springs with little damping, that nothing drives. */
    void begin(boolean rigid) {
        conservative = !rigid && !springs.damped;
        for (int at = 0; conservative && at < expected.length; at++)
            conservative = nodes.inverseMass[at] > 0 || nodes.velocity[at] == 0;
        error = conservative ? -nodes.kineticEnergy(0, 0) - springs.energyAtPlaces() : 0;
    }

    /** While the nodes have the velocities of their chords. */
    void expect(double dt) {
        for (int at = 0; at < expected.length; at++) {
            nodes.place[at] = nodes.velocity[at] * dt;
            expected[at] = nodes.velocity[at] + 0.5 * nodes.acceleration[at] * dt;
            if (!conservative || nodes.inverseMass[at] == 0) continue;
            double last = nodes.velocity[at] + nodes.pending[at];
            error += (0.5 * last * last - nodes.acceleration[at] * nodes.place[at]) / nodes.inverseMass[at];
        }
        if (conservative) error += springs.energyAtPlaces() + springs.dissipated;
    }

    /**
     * The nodes have the places that were expected, and the velocities that the flight has left. Adds what is pending
     * to those of an island that flew. Mergers keep no energy, and must keep momentum.
     */
    void settle(Links links, boolean flew, boolean merging) {
        boolean exact = flew && conservative;
        boolean struck = !flew || (!exact && keeper.energyOwed > 0);
        double owed = keeper.energyOwed + (exact ? error : 0) - allowed;
        allowed = 0;
        for (int at = 0; flew && at < expected.length; at++) {
            double change = nodes.inverseMass[at] > 0 ? nodes.velocity[at] - expected[at] : 0;
            nodes.velocity[at] += nodes.pending[at];
            if (Math.abs(change) <= NEGLIGIBLE * (Math.abs(expected[at]) + Math.abs(nodes.pending[at]))) continue;
            struck = true;
            owed += nodes.pending[at] * change / nodes.inverseMass[at];
        }
        if (struck && !merging) {
            owed += springs.energyOffPlaces(links);
            if (owed > 0 || (flew && owed < 0)) owed = takeFromInnerMotion(owed);
            // Dampers and contacts take some of it too, so no more is asked than the springs still hold.
            if (!exact) owed = owed > 0 ? Math.min(owed, springs.energyAtPlaces()) : 0;
        }
        keeper.energyOwed = struck || exact ? owed : 0;
    }

    /** Returns what is still owed. Only an island that nothing anchors must keep its momentum. */
    private double takeFromInnerMotion(double energy) {
        double commonX = nodes.anchored ? 0 : commonVelocity(0);
        double commonY = nodes.anchored ? 0 : commonVelocity(1);
        double inner = nodes.kineticEnergy(commonX, commonY);
        if (inner == 0) return energy;
        double kept = Math.max(0, Math.min(MOST_GAIN, 1 - energy / inner));
        double factor = Math.sqrt(kept);
        for (int field = 0; field < Nodes.FIELDS; field++) {
            double common = Nodes.field(field, commonX, commonY);
            for (int at = field; at < expected.length; at += Nodes.FIELDS) {
                if (nodes.inverseMass[at] > 0) nodes.velocity[at] = common + factor * (nodes.velocity[at] - common);
            }
        }
        return kept > 0 && kept < MOST_GAIN ? 0 : energy - (1 - kept) * inner;
    }

    private double commonVelocity(int axis) {
        double mass = 0;
        double momentum = 0;
        for (int at = axis; at < expected.length; at += Nodes.FIELDS) {
            if (nodes.inverseMass[at] == 0) continue;
            mass += 1 / nodes.inverseMass[at];
            momentum += nodes.velocity[at] / nodes.inverseMass[at];
        }
        return mass == 0 ? 0 : momentum / mass;
    }
}
