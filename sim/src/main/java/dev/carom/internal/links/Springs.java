package dev.carom.internal.links;

import dev.carom.Link;
import dev.carom.internal.step.StepContext;
import java.util.Arrays;
import java.util.List;

/** The springs of an island, which are forces. */
final class Springs {
    /** Of the quickest mode's energy, in a usual step. */
    private static final double ENOUGH_LOSS = 0.1;

    /** No mode of the island is quicker than this, in radians for each unit of time. */
    double frequency;

    /** Whether dampers take so much from the quickest modes that no error of the steps can pump those up. */
    boolean damped;

    /** What the dampers have taken in this step. */
    double dissipated;

    /** The least that any spring has of damping over stiffness. */
    private double relaxationTime;

    /** Those with an end on a shape or in the world. */
    private final Joint[] joints;

    final BallSprings betweenBalls;

    private final Nodes nodes;

    /** Scratch for sums over the springs of each node. It is left at zero. */
    private final double[] sums;

    Springs(StepContext step, Nodes nodes, List<Joint> all) {
        this.nodes = nodes;
        joints = all.stream()
                .filter(joint -> joint.link.kind == Link.Kind.SPRING && !BallSprings.takes(joint))
                .toArray(Joint[]::new);
        betweenBalls = new BallSprings(
                step, nodes, all.stream().filter(BallSprings::takes).toList());
        sums = new double[count() == 0 ? 0 : Nodes.FIELDS * nodes.count];
        readNumbers();
    }

    void readNumbers() {
        relaxationTime = betweenBalls.readNumbers();
        for (Joint joint : joints) relaxationTime = Math.min(relaxationTime, joint.link.damping / joint.link.stiffness);
    }

    int count() {
        return joints.length + betweenBalls.count;
    }

    /** Once the nodes and the joints are loaded. */
    void begin(double usualDt) {
        Arrays.fill(betweenBalls.given, 0);
        betweenBalls.sumRates(sums);
        for (Joint joint : joints) {
            addTo(joint, joint.a);
            addTo(joint, joint.b);
        }
        double squared = 0;
        double decay = 0;
        for (int at = 0; at < sums.length; at += Nodes.FIELDS) {
            if (sums[at] > squared) squared = sums[at];
            if (sums[at + 1] > decay) decay = sums[at + 1];
        }
        frequency = Math.sqrt(2 * squared) + 2 * decay;
        damped = decay > 0 && relaxationTime * frequency * frequency * usualDt > ENOUGH_LOSS;
        dissipated = 0;
        Arrays.fill(sums, 0);
    }

    /** How much more they hold as the world now is than with the nodes at their places. */
    double energyOffPlaces(Links links) {
        double energy = 0;
        for (Joint joint : joints) {
            joint.measure(nodes.place);
            double distance = links.distance(joint.link);
            if (Math.abs(distance - joint.distance()) > SpringEnergy.NEGLIGIBLE * distance)
                energy += joint.link.energyAt(distance) - joint.link.energyAt(joint.distance());
        }
        return energy + betweenBalls.energyOffPlaces();
    }

    /** With the nodes at their places. */
    double energyAtPlaces() {
        double energy = 0;
        for (Joint joint : joints) {
            joint.measure(nodes.place);
            energy += joint.link.energyAt(joint.distance());
        }
        return energy + betweenBalls.energyAtPlaces();
    }

    private void addTo(Joint joint, int at) {
        double inverseMass = joint.inverseMassAt(nodes, at);
        sums[at] += joint.link.stiffness * inverseMass;
        sums[at + 1] += joint.link.damping * inverseMass;
    }

    /** All act at once, so that a damper does not see what another spring has just given. */
    void kick(double time) {
        double[] velocity = nodes.velocity;
        dissipated += betweenBalls.prepareKick(time);
        for (Joint joint : joints) {
            joint.measure(nodes.place);
            double distance = joint.distance();
            if (distance == 0) continue;
            double unitX = joint.x / distance;
            double unitY = joint.y / distance;
            double firstLever = joint.firstLever(unitX, unitY);
            double secondLever = joint.secondLever(unitX, unitY);
            LinkState link = joint.link;
            double impulse = link.stiffness * (link.length - distance) * time;
            if (link.damping > 0) {
                double parting = (velocity[joint.b] - velocity[joint.a]) * unitX
                        + (velocity[joint.b + 1] - velocity[joint.a + 1]) * unitY
                        + (velocity[joint.b + 2] * secondLever - velocity[joint.a + 2] * firstLever);
                impulse -= link.damping * time * parting;
                dissipated += link.damping * time * parting * parting;
            }
            joint.givenX += impulse * unitX;
            joint.givenY += impulse * unitY;
            add(joint.a, -impulse * unitX, -impulse * unitY, -impulse * firstLever);
            add(joint.b, impulse * unitX, impulse * unitY, impulse * secondLever);
        }
        betweenBalls.applyKick();
        if (joints.length == 0) return;
        for (int at = 0; at < sums.length; at++) velocity[at] += nodes.inverseMass[at] * sums[at];
        Arrays.fill(sums, 0);
    }

    private void add(int at, double x, double y, double torque) {
        sums[at] += x;
        sums[at + 1] += y;
        sums[at + 2] += torque;
    }
}
