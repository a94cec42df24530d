package dev.carom.internal.solver;

import static dev.carom.internal.solver.PairConstraints.BIAS;
import static dev.carom.internal.solver.PairConstraints.FRICTION;
import static dev.carom.internal.solver.PairConstraints.GAP;
import static dev.carom.internal.solver.PairConstraints.MASS;
import static dev.carom.internal.solver.PairConstraints.NORMAL_IMPULSE;
import static dev.carom.internal.solver.PairConstraints.NORMAL_X;
import static dev.carom.internal.solver.PairConstraints.NORMAL_Y;
import static dev.carom.internal.solver.PairConstraints.TANGENT_IMPULSE;
import static dev.carom.internal.solver.PairConstraints.at;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.PairContacts;
import dev.carom.internal.contacts.PairImpulses;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;

/** Makes constraints of the pairs that are to be solved, warm-starts them, and afterwards caches their impulses. */
public final class PairConstraintBuilder {
    /**
     * A ball in a crowd is held by others, and so gives way less than its mass alone says. Allowing for that carries a
     * load through a pile twice as fast. From about 1.5 the passes stop converging.
     */
    private static final double OVER_RELAXATION = 1.3;

    /** These go by {@link #bothCrowded}. */
    private static final double[] RELAXATIONS = {1, OVER_RELAXATION};

    private static final double[] SLOWEST_TURNS = {RotatingContacts.SLOWEST, RotatingContacts.SLOWEST_IN_CROWD};

    private final Balls balls;
    private final ContactThresholds thresholds;
    private final ContactCache cache;
    private final ContactFinder finder;

    private final SolverBodies bodies;
    private final SoftContact soft;
    private final PairConstraints pairs;

    /** For each contact, its place among the near pairs. */
    private int[] sources = {};

    /** The other pairs, packed at the start of each part's range. A branch on each pair would be mispredicted. */
    private int[] unsolved = {};

    public final RotatingContacts rotating;
    public final PairDepenetration depenetration;

    PairConstraintBuilder(
            StepContext step, ContactManager contacts, SolverBodies bodies, SoftContact soft, PairConstraints pairs) {
        balls = step.balls;
        thresholds = step.thresholds;
        cache = contacts.cache;
        finder = contacts.finder;
        this.bodies = bodies;
        this.soft = soft;
        this.pairs = pairs;
        rotating = new RotatingContacts(bodies, pairs);
        depenetration = new PairDepenetration(bodies, pairs);
    }

    public void makeRoom() {
        int capacity = finder.neighborList.count;
        sources = Scratch.fit(sources, capacity);
        unsolved = Scratch.fit(unsolved, capacity);
        pairs.makeRoom(capacity, balls.rollingResistance.isAllocated());
        rotating.makeRoom(capacity);
        if (finder.summary.anyInitialOverlap) depenetration.makeRoom(capacity);
    }

    /** It also gives the balls the impulses that the last step ended with. One long loop is slower than these. */
    public void prepare(int part, int from, int to) {
        int first = from;
        int rotatingEnd = from;
        for (int batch = from; batch < to; batch += PairContacts.BATCH) {
            int end = select(from, first, batch, Math.min(to, batch + PairContacts.BATCH));
            join(first, end);
            measure(first, end);
            warmStart(first, end);
            rotatingEnd = findRotating(first, end, rotatingEnd);
            first = end;
        }
        pairs.partEnds[part] = first;
        rotating.partEnds[part] = rotatingEnd;
    }

    /** Makes contacts, from that one on, of the wanted pairs in a range. Returns where they end. */
    private int select(int partStart, int first, int from, int to) {
        int end = first;
        for (int pair = from; pair < to; pair++) {
            sources[end] = pair;
            unsolved[partStart + pair - end] = pair;
            end += finder.wanted(pair);
        }
        return end;
    }

    /** Sets what a contact has from its two balls. */
    private void join(int from, int to) {
        for (int contact = from; contact < to; contact++) {
            int a = finder.neighborList.ends[2 * sources[contact]];
            int b = finder.neighborList.ends[2 * sources[contact] + 1];
            int first = SolverBodies.FIELDS * bodies.bodyOf[a];
            int second = SolverBodies.FIELDS * bodies.bodyOf[b];
            pairs.ends[2 * contact] = first;
            pairs.ends[2 * contact + 1] = second;
            pairs.fields[at(contact) + FRICTION] = PairRules.friction(balls.friction.get(a), balls.friction.get(b));
            pairs.fields[at(contact) + MASS] =
                    RELAXATIONS[bothCrowded(a, b)] / (bodies.inverseMass(first) + bodies.inverseMass(second));
        }
    }

    private void measure(int from, int to) {
        double[] measures = finder.pairs.measures;
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            double gap = measures[PairContacts.FIELDS * pair + PairContacts.GAP];
            double radius = measures[PairContacts.FIELDS * pair + PairContacts.SMALLER_RADIUS];
            if (finder.summary.anyInitialOverlap) {
                boolean isInitial = finder.pairs.kinds[pair] == ContactClassifier.INITIAL_OVERLAP;
                gap += depenetration.prepare(contact, -gap, radius, isInitial, cache.pairs, pair);
            }
            bodies.noteGap(gap, radius);
            pairs.fields[at(contact) + NORMAL_X] = measures[PairContacts.FIELDS * pair + PairContacts.NORMAL_X];
            pairs.fields[at(contact) + NORMAL_Y] = measures[PairContacts.FIELDS * pair + PairContacts.NORMAL_Y];
            pairs.fields[at(contact) + BIAS] = soft.bias(gap, radius);
            pairs.fields[at(contact) + GAP] = gap;
        }
    }

    private void warmStart(int from, int to) {
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            double normalImpulse = cache.pairs.read(pair, ImpulseTable.NORMAL) * soft.substep;
            double tangentImpulse = cache.pairs.read(pair, ImpulseTable.TANGENT) * soft.substep;
            pairs.fields[at(contact) + NORMAL_IMPULSE] = normalImpulse;
            pairs.fields[at(contact) + TANGENT_IMPULSE] = tangentImpulse;
            int a = pairs.ends[2 * contact];
            int b = pairs.ends[2 * contact + 1];
            pairs.apply(
                    bodies.state,
                    a,
                    b,
                    pairs.fields[at(contact) + NORMAL_X],
                    pairs.fields[at(contact) + NORMAL_Y],
                    normalImpulse,
                    tangentImpulse);
            if (balls.rollingResistance.isAllocated()) prepareRolling(contact, pair);
        }
    }

    /** Lists those that turn from that place on, and returns where the list ends. */
    private int findRotating(int from, int to, int place) {
        double[] radii = balls.radius.values;
        boolean crowdIsSlow = 2 * finder.travel() < RotatingContacts.SLOWEST_IN_CROWD * finder.counts.smallestRadius;
        int end = place;
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            int a = finder.neighborList.ends[2 * pair];
            int b = finder.neighborList.ends[2 * pair + 1];
            if (crowdIsSlow && bothCrowded(a, b) == 1) continue;
            double dvx = balls.vx.values[b] - balls.vx.values[a];
            double dvy = balls.vy.values[b] - balls.vy.values[a];
            double distance =
                    finder.pairs.measures[PairContacts.FIELDS * pair + PairContacts.GAP] + (radii[a] + radii[b]);
            double across = dvy * pairs.fields[at(contact) + NORMAL_X] - dvx * pairs.fields[at(contact) + NORMAL_Y];
            if (Math.abs(across) * thresholds.dt > SLOWEST_TURNS[bothCrowded(a, b)] * distance)
                rotating.set(end++, contact, distance);
        }
        return end;
    }

    private void prepareRolling(int contact, int pair) {
        double[] resistance = balls.rollingResistance.values;
        double larger = Math.max(
                resistance[finder.neighborList.ends[2 * pair]], resistance[finder.neighborList.ends[2 * pair + 1]]);
        pairs.rolling[2 * contact] = pairs.smallerRadius(contact) * larger;
        pairs.rolling[2 * contact + 1] = cache.pairs.read(pair, ImpulseTable.ROLLING) * soft.substep;
        pairs.applyRollingImpulse(contact, pairs.rolling[2 * contact + 1]);
    }

    /** One or zero. A branch on it would often be mispredicted. */
    private int bothCrowded(int a, int b) {
        int[] states = balls.motionState.values;
        return 1 - Branchless.isPositive((states[a] ^ MotionState.CROWDED) | (states[b] ^ MotionState.CROWDED));
    }

    /** Only once the step can no longer fail, since the old loads are written over. */
    public void storeImpulses(int part, int from, int to) {
        PairImpulses table = cache.pairs;
        boolean rolls = balls.rollingResistance.isAllocated();
        for (int contact = from; contact < pairs.partEnds[part]; contact++) {
            int pair = sources[contact];
            table.write(
                    pair,
                    soft.load(pairs.fields[at(contact) + NORMAL_IMPULSE], table, pair, ImpulseTable.NORMAL),
                    soft.load(pairs.fields[at(contact) + TANGENT_IMPULSE], table, pair, ImpulseTable.TANGENT),
                    rolls ? soft.load(pairs.rolling[2 * contact + 1], table, pair, ImpulseTable.ROLLING) : 0,
                    finder.summary.anyInitialOverlap ? depenetration.depth(contact) : 0);
        }
        for (int i = from; i < from + to - pairs.partEnds[part]; i++) table.writeUnsolved(unsolved[i]);
    }
}
