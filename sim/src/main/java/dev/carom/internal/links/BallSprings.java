package dev.carom.internal.links;

import dev.carom.Link;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import java.util.Arrays;
import java.util.List;

/** Springs between two balls, in flat arrays: a jelly has many, and they have no levers. */
final class BallSprings {
    /** The fields of a spring. */
    private static final int LENGTH = 0;

    private static final int STIFFNESS = 1;
    private static final int DAMPING = 2;
    private static final int FIELDS = 3;

    /** The fields of a node, side by side for the cache: where it is, how it moves, and what its springs give it. */
    private static final int X = 0;

    private static final int Y = 1;
    private static final int VX = 2;
    private static final int VY = 3;
    private static final int SUM_X = 4;
    private static final int SUM_Y = 5;
    private static final int NODE = 6;

    /** After the flight, where a ball truly is takes the place of its velocity. */
    private static final int TRUE_X = VX;

    private static final int TRUE_Y = VY;

    final int count;

    /** In pairs, the impulse on each spring's second ball in this step. */
    final double[] given;

    private final Balls balls;
    private final Space space;
    private final Nodes nodes;
    private final LinkState[] links;

    /** In pairs: where the two nodes begin in the state, and the force that the link stores. */
    private final int[] ends;

    private final double[] forces;
    private final double[] numbers;
    private final double[] state;

    /** For each node, the stiffness and the damping of all its springs. */
    private final double[] totals;

    private final boolean[] isOffPlace;

    BallSprings(StepContext step, Nodes nodes, List<Joint> joints) {
        balls = step.balls;
        space = step.space;
        this.nodes = nodes;
        links = joints.stream().map(joint -> joint.link).toArray(LinkState[]::new);
        count = links.length;
        ends = new int[2 * count];
        given = new double[2 * count];
        forces = new double[2 * count];
        numbers = new double[FIELDS * count];
        isOffPlace = new boolean[count == 0 ? 0 : nodes.count];
        state = new double[NODE * isOffPlace.length];
        totals = new double[Nodes.FIELDS * isOffPlace.length];
        for (int i = 0; i < count; i++) {
            Joint joint = joints.get(i);
            joint.link.storeForceIn(forces, 2 * i);
            ends[2 * i] = joint.a / Nodes.FIELDS * NODE;
            ends[2 * i + 1] = joint.b / Nodes.FIELDS * NODE;
        }
    }

    /** Copies the links' numbers, and returns the least damping over stiffness among them. */
    double readNumbers() {
        double least = Double.POSITIVE_INFINITY;
        Arrays.fill(totals, 0);
        for (int i = 0; i < count; i++) {
            LinkState link = links[i];
            numbers[FIELDS * i + LENGTH] = link.length;
            numbers[FIELDS * i + STIFFNESS] = link.stiffness;
            numbers[FIELDS * i + DAMPING] = link.damping;
            least = Math.min(least, link.damping / link.stiffness);
            for (int end = 2 * i; end < 2 * i + 2; end++) {
                totals[ends[end] / NODE * Nodes.FIELDS] += link.stiffness;
                totals[ends[end] / NODE * Nodes.FIELDS + 1] += link.damping;
            }
        }
        return least;
    }

    static boolean takes(Joint joint) {
        LinkState link = joint.link;
        return link.kind == Link.Kind.SPRING
                && link.first.ball() != LinkEnd.NO_BALL
                && link.second.ball() != LinkEnd.NO_BALL;
    }

    /** Sets each node's sums to its springs' stiffness and damping over its mass. */
    void sumRates(double[] sums) {
        for (int at = 0; at < totals.length; at++) sums[at] = totals[at] * nodes.inverseMass[at];
    }

    /** Works out their impulses over a time, for {@link #applyKick}, and returns the energy that dampers take. */
    double prepareKick(double time) {
        loadNodes();
        double dissipated = 0;
        double[] at = state;
        for (int end = 0, spring = 0; end < ends.length; end += 2, spring += FIELDS) {
            int a = ends[end];
            int b = ends[end + 1];
            double x = space.x.nearest(at[b + X] - at[a + X]);
            double y = space.y.nearest(at[b + Y] - at[a + Y]);
            double squared = x * x + y * y;
            if (squared == 0) continue;
            // The root and the quotient do not wait for each other.
            double stretch = Math.sqrt(squared) * numbers[spring + LENGTH] - squared;
            double parting = (at[b + VX] - at[a + VX]) * x + (at[b + VY] - at[a + VY]) * y;
            double perSquare = time / squared;
            double braking = numbers[spring + DAMPING] * parting * perSquare;
            double share = numbers[spring + STIFFNESS] * stretch * perSquare - braking;
            dissipated += braking * parting;
            given[end] += share * x;
            given[end + 1] += share * y;
            addToEnds(a, b, share * x, share * y);
        }
        return dissipated;
    }

    private void loadNodes() {
        for (int to = 0, from = 0; to < state.length; to += NODE, from += Nodes.FIELDS) {
            state[to + X] = nodes.origin[from] + nodes.place[from];
            state[to + Y] = nodes.origin[from + 1] + nodes.place[from + 1];
            state[to + VX] = nodes.velocity[from];
            state[to + VY] = nodes.velocity[from + 1];
            state[to + SUM_X] = 0;
            state[to + SUM_Y] = 0;
        }
    }

    private void addToEnds(int a, int b, double x, double y) {
        state[a + SUM_X] -= x;
        state[a + SUM_Y] -= y;
        state[b + SUM_X] += x;
        state[b + SUM_Y] += y;
    }

    void applyKick() {
        for (int from = 0, to = 0; from < state.length; from += NODE, to += Nodes.FIELDS) {
            nodes.velocity[to] += nodes.inverseMass[to] * state[from + SUM_X];
            nodes.velocity[to + 1] += nodes.inverseMass[to] * state[from + SUM_Y];
        }
    }

    /** Makes each force this share of what it was, and that share of the step's impulse. */
    void measureForces(double kept, double perTime) {
        for (int at = 0; at < forces.length; at++) forces[at] = kept * forces[at] + given[at] * perTime;
    }

    /** Gives each of the island's balls the sum of these springs' forces as the force of its links. */
    void sumForces() {
        for (int at = 0; at < state.length; at += NODE) {
            state[at + SUM_X] = 0;
            state[at + SUM_Y] = 0;
        }
        for (int end = 0; end < ends.length; end += 2)
            addToEnds(ends[end], ends[end + 1], forces[end], forces[end + 1]);
        for (int node = 1; node < nodes.count; node++) {
            if (nodes.slots[node] == Balls.ABSENT) continue;
            balls.linkX.values[nodes.slots[node]] = count == 0 ? 0 : state[NODE * node + SUM_X];
            balls.linkY.values[nodes.slots[node]] = count == 0 ? 0 : state[NODE * node + SUM_Y];
        }
    }

    double energyAtPlaces() {
        loadNodes();
        double energy = 0;
        for (int i = 0; i < count; i++) energy += energy(i, X);
        return energy;
    }

    /** How much more they hold with the balls where they now are than at their nodes' places. */
    double energyOffPlaces() {
        boolean any = false;
        for (int node = 1; node < isOffPlace.length; node++) {
            int slot = nodes.slots[node];
            isOffPlace[node] = slot != Balls.ABSENT && isOffPlace(Nodes.FIELDS * node, slot);
            any |= isOffPlace[node];
        }
        if (!any) return 0;
        loadNodes();
        for (int node = 1; node < isOffPlace.length; node++) {
            state[NODE * node + TRUE_X] = isOffPlace[node] ? balls.x.values[nodes.slots[node]] : state[NODE * node + X];
            state[NODE * node + TRUE_Y] = isOffPlace[node] ? balls.y.values[nodes.slots[node]] : state[NODE * node + Y];
        }
        double energy = 0;
        for (int i = 0; i < count; i++) {
            if (isOffPlace[ends[2 * i] / NODE] || isOffPlace[ends[2 * i + 1] / NODE])
                energy += energy(i, TRUE_X) - energy(i, X);
        }
        return energy;
    }

    private boolean isOffPlace(int at, int slot) {
        double x = nodes.origin[at] + nodes.place[at];
        double y = nodes.origin[at + 1] + nodes.place[at + 1];
        double off = Math.abs(space.x.nearest(balls.x.values[slot] - x))
                + Math.abs(space.y.nearest(balls.y.values[slot] - y));
        return off > Box.ROUNDING * (Math.abs(x) + Math.abs(y) + balls.radius.values[slot]);
    }

    /** With its ends at the points that begin at this field. */
    private double energy(int spring, int field) {
        int a = ends[2 * spring] + field;
        int b = ends[2 * spring + 1] + field;
        double x = space.x.nearest(state[b] - state[a]);
        double y = space.y.nearest(state[b + 1] - state[a + 1]);
        double stretch = Math.sqrt(x * x + y * y) - numbers[FIELDS * spring + LENGTH];
        return 0.5 * numbers[FIELDS * spring + STIFFNESS] * stretch * stretch;
    }
}
