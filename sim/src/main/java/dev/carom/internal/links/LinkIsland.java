package dev.carom.internal.links;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import java.util.Arrays;
import java.util.List;

/**
 * Some links, and all that they join. It takes as many substeps as it needs, and nothing else pays for them: each is
 * half a move, the springs' kick, and half a move.
 */
public final class LinkIsland {
    /** With rods, ropes or pivots, in a usual step. At the most, they stretch where they cannot hold. */
    private static final int LEAST_SUBSTEPS = 2;

    private static final int MOST_SUBSTEPS = 512;

    /** With springs, in all. */
    private static final int MOST_FOR_SPRINGS = 1 << 16;

    /**
     * In radians a substep: how far the quickest mode of one spring may go. That of many holds little of their energy,
     * and need only be stable.
     */
    private static final double FINE_TURN = 0.168;

    private static final double STABLE_TURN = 1.8;

    /**
     * The same among the solver's substeps. Their length changes from step to step, which would pump the quickest modes
     * up unless they are damped.
     */
    private static final double HELD_TURN = 1.5;

    private static final double HELD_UNDAMPED_TURN = 0.6;

    /** The same after an impact, which turns a path with no regard for springs. Dampers bear more from a dead one. */
    private static final double BOUNCE_TURN = 0.4;

    private static final double DEAD_TURN = 3;

    public final Nodes nodes;

    /** Whether all its balls sleep; and if not, whether it rests on something in this step. */
    public boolean asleep;

    public boolean held;

    /** All its links but the springs between balls. */
    final List<Joint> joints;

    /** All its links that can break. */
    final LinkState[] breakable;

    final BallSprings ballSprings;
    final SpringEnergy energy;

    private final ContactThresholds thresholds;
    private final Springs springs;
    private final double fineTurn;
    private final Rattle rattle;
    private final double[] startPlace;
    private final double[] keptVelocity;
    private final double[] keptGiven;

    LinkIsland(Nodes nodes, List<Joint> all, StepContext step) {
        this.nodes = nodes;
        joints = all.stream().filter(joint -> !BallSprings.takes(joint)).toList();
        breakable = all.stream()
                .map(joint -> joint.link)
                .filter(link -> link.breakForce > 0)
                .toArray(LinkState[]::new);
        thresholds = step.thresholds;
        springs = new Springs(step, nodes, all);
        fineTurn = FINE_TURN * StrictMath.cbrt(springs.count() + 1.0);
        energy = new SpringEnergy(nodes, springs, all.get(0).link);
        ballSprings = springs.betweenBalls;
        rattle = new Rattle(nodes, joints, thresholds);
        startPlace = new double[nodes.place.length];
        keptVelocity = new double[nodes.place.length];
        keptGiven = new double[isRigid() ? ballSprings.given.length : 0];
    }

    /** After a change of a length, a stiffness or a damping. */
    void readNumbers() {
        springs.readNumbers();
    }

    public boolean isRigid() {
        return rattle.rows.length > 0;
    }

    /** How long the rest of a step may be once it has been struck. */
    double longestAfterImpact(boolean bounces) {
        return (bounces || !springs.damped ? BOUNCE_TURN : DEAD_TURN) / springs.frequency;
    }

    /** At the start of a step. */
    void begin(StepContext step, Links links) {
        nodes.begin(step);
        Arrays.fill(nodes.place, 0);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).load(links, nodes.place);
            joints.get(i).givenX = 0;
            joints.get(i).givenY = 0;
        }
        springs.begin(thresholds.usualDt);
        rattle.begin();
    }

    /**
     * From the nodes' places, velocities and accelerations, works out the next part of the step. It leaves
     * each at its place, with the velocity of its chord, and with the rest of its velocity pending.
     */
    public void advance(double duration) {
        double[] place = nodes.place;
        double[] velocity = nodes.velocity;
        System.arraycopy(place, 0, startPlace, 0, place.length);
        if (isRigid()) crossRigidly(duration);
        else cross(duration, held ? heldSubsteps(duration) : springSubsteps(duration), true);
        for (int at = 0; at < place.length; at++) {
            double chord = (place[at] - startPlace[at]) / duration;
            nodes.pending[at] = velocity[at] - chord;
            velocity[at] = chord;
            place[at] = startPlace[at];
        }
    }

    /** In a usual step. Its springs learn of a contact's force a substep late, which in a long one adds energy. */
    public double leastSolverSubsteps() {
        return Math.ceil(springs.frequency * thresholds.usualDt / heldTurn());
    }

    /**
     * One, if the solver has taken enough. A contact's force is a substep old, and if it moved its node before a kick,
     * it would pump the springs up.
     */
    private int heldSubsteps(double duration) {
        return (int) Math.min(springSubsteps(duration), Math.ceil(0.999 * springs.frequency * duration / heldTurn()));
    }

    private double heldTurn() {
        return springs.damped ? HELD_TURN : HELD_UNDAMPED_TURN;
    }

    /** How many its springs need in a part of the step. */
    public int springSubsteps(double duration) {
        double turn = springs.frequency * duration;
        double stable = held ? heldTurn() : STABLE_TURN;
        double fine = turn / Math.min(stable, fineTurn);
        double substeps = Math.max(turn / stable, Math.min(fine, MOST_SUBSTEPS * duration / thresholds.usualDt));
        if (substeps <= MOST_FOR_SPRINGS) return (int) Math.max(1, Math.ceil(substeps));
        throw new StepFailure("a spring is so stiff, or so damped, for what it holds that a step needs over 65,000"
                + " substeps; soften it, use a rod, or take shorter steps");
    }

    private void crossRigidly(double duration) {
        keep();
        boolean drifted = rattle.findDrift();
        double share = duration / thresholds.usualDt;
        double wanted =
                Math.min(MOST_SUBSTEPS * share, Math.max(LEAST_SUBSTEPS * share, 0.5 * rattle.pace() * duration));
        int substeps = Math.max(springSubsteps(duration), (int) Math.ceil(wanted));
        while (!cross(duration, substeps, substeps >= MOST_SUBSTEPS * share)) {
            System.arraycopy(startPlace, 0, nodes.place, 0, startPlace.length);
            takeBack();
            rattle.aim();
            substeps *= 2;
        }
        if (!drifted) return;
        keep();
        rattle.mend(duration);
        takeBack();
    }

    /** The velocities and the impulses. */
    private void keep() {
        System.arraycopy(nodes.velocity, 0, keptVelocity, 0, keptVelocity.length);
        System.arraycopy(ballSprings.given, 0, keptGiven, 0, keptGiven.length);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).keptX = joints.get(i).givenX;
            joints.get(i).keptY = joints.get(i).givenY;
        }
    }

    private void takeBack() {
        System.arraycopy(keptVelocity, 0, nodes.velocity, 0, keptVelocity.length);
        System.arraycopy(keptGiven, 0, ballSprings.given, 0, keptGiven.length);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).givenX = joints.get(i).keptX;
            joints.get(i).givenY = joints.get(i).keptY;
        }
    }

    /** Gives up, unless this is the last try, as soon as a substep proves too long. */
    private boolean cross(double duration, int substeps, boolean last) {
        double half = 0.5 * duration / substeps;
        for (int move = 1; move <= 2 * substeps; move++) {
            if (!isRigid()) nodes.move(half);
            else if (!rattle.move(half) && !last) return false;
            if (move % 2 == 0) continue;
            springs.kick(2 * half);
            if (!isRigid()) nodes.accelerate(2 * half);
        }
        return true;
    }

    /** Once the nodes have moved. */
    public void beginProjection() {
        rattle.findDrift();
        rattle.beginProjection(0);
    }

    /** Takes out the speeds that other impulses have given along its rods, ropes and pivots. */
    public void project() {
        rattle.project();
    }

    /** The same after the flight, once the nodes have been loaded. */
    void projectAfterFlight(Links links) {
        Arrays.fill(nodes.place, 0);
        for (int i = 0; i < joints.size(); i++) joints.get(i).load(links, nodes.place);
        rattle.begin();
        rattle.beginProjection(0);
        rattle.project();
    }
}
