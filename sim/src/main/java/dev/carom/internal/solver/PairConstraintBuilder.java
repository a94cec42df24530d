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
import static dev.carom.internal.solver.SolverBodies.CROWDED;
import static dev.carom.internal.solver.SolverBodies.RADIUS;
import static dev.carom.internal.solver.SolverBodies.VX;
import static dev.carom.internal.solver.SolverBodies.VY;
import static dev.carom.internal.solver.SolverBodies.X;
import static dev.carom.internal.solver.SolverBodies.Y;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.PairContacts;
import dev.carom.internal.contacts.PairGeometry;
import dev.carom.internal.contacts.PairImpulses;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;

/** Makes constraints of the pairs that are to be solved, warm-starts them, and afterwards caches their impulses. */
public final class PairConstraintBuilder {
    private final Balls balls;
    private final PairGeometry geometry;
    private final Space space;
    private final ContactThresholds thresholds;
    private final ContactCache cache;
    private final ContactFinder finder;

    private final SolverBodies bodies;
    private final SoftContact soft;
    private final PairConstraints pairs;

    /** From the step's {@link Relaxation}. */
    private double boost;

    private double closingShare;

    /** False in a calm crowd where no contact can turn by {@link RotatingContacts#SLOWEST_IN_CROWD}. */
    private boolean mayTurn;

    /** For each contact, its place among the near pairs. */
    private int[] sources = {};

    /** The other pairs, packed at the start of each part's range. A branch on each pair would be mispredicted. */
    private int[] unsolved = {};

    /** The version of the list that the contacts are of, once their impulses are stored, and their first body. */
    private long storedList = -1;

    private int firstBall;

    /** Whether the last step's contacts are still in place, with their bodies and frictions. */
    private boolean keepsPairs;

    private final PairSchedule.Pass storeImpulses = this::storeImpulses;

    public final RotatingContacts rotating;
    public final PairDepenetration depenetration;

    PairConstraintBuilder(
            StepContext step, ContactManager contacts, SolverBodies bodies, SoftContact soft, PairConstraints pairs) {
        balls = step.balls;
        space = step.space;
        geometry = new PairGeometry(balls, step.space);
        thresholds = step.thresholds;
        cache = contacts.cache;
        finder = contacts.finder;
        this.bodies = bodies;
        this.soft = soft;
        this.pairs = pairs;
        rotating = new RotatingContacts(bodies, pairs, soft);
        depenetration = new PairDepenetration(bodies, pairs);
    }

    void begin(Relaxation relaxation) {
        boost = relaxation.boost;
        mayTurn = relaxation != Relaxation.CALM
                || 2 * finder.travel() >= RotatingContacts.SLOWEST_IN_CROWD * finder.counts.smallestRadius;
        pairs.frictionScale = relaxation.frictionShare / boost;
        closingShare = relaxation.closingShare(thresholds.substeps);
        keepsPairs = finder.keeps && storedList == finder.neighborList.version() && firstBall == bodies.firstBall;
        firstBall = bodies.firstBall;
        storedList = -1;
        int capacity = finder.neighborList.count;
        sources = Scratch.fit(sources, capacity);
        unsolved = Scratch.fit(unsolved, capacity);
        pairs.makeRoom(capacity, balls.rollingResistance.isAllocated());
        rotating.makeRoom(capacity);
        if (finder.summary.anyInitialOverlap) depenetration.makeRoom(capacity);
    }

    /** It also gives the balls the impulses that the last step ended with. One long loop is slower than these. */
    public void prepare(int part, int from, int to) {
        if (!keepsPairs) pairs.partEnds[part] = select(from, to);
        int rotatingEnd = from;
        for (int first = from; first < pairs.partEnds[part]; first += PairContacts.BATCH) {
            int end = Math.min(pairs.partEnds[part], first + PairContacts.BATCH);
            if (!keepsPairs) join(first, end);
            int turning = measure(first, end, rotatingEnd);
            warmStart(first, end);
            for (; rotatingEnd < turning; rotatingEnd++) rotating.begin(rotatingEnd);
        }
        rotating.partEnds[part] = rotatingEnd;
    }

    /** Makes contacts of the wanted pairs in a part's range. Returns where they end. */
    private int select(int from, int to) {
        int end = from;
        for (int pair = from; pair < to; pair++) {
            sources[end] = pair;
            unsolved[from + pair - end] = pair;
            end += finder.wanted(pair);
        }
        return end;
    }

    /** Finds the two bodies of each, and its friction. */
    private void join(int from, int to) {
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            int b = finder.neighborList.ends[2 * pair + 1];
            int a = finder.neighborList.ends[2 * pair];
            pairs.ends[2 * contact] = SolverBodies.FIELDS * bodies.bodyOf[a];
            pairs.ends[2 * contact + 1] = SolverBodies.FIELDS * bodies.bodyOf[b];
            pairs.fields[at(contact) + FRICTION] = PairRules.friction(balls.friction.get(a), balls.friction.get(b));
        }
    }

    /** Sets what a contact has from its two bodies. Lists those that turn from a place on, and returns the end. */
    private int measure(int from, int to, int place) {
        double[] traits = bodies.traits;
        double[] start = bodies.before;
        double[] fields = pairs.fields;
        int end = place;
        for (int contact = from; contact < to; contact++) {
            int at = at(contact);
            int a = pairs.ends[2 * contact];
            int b = pairs.ends[2 * contact + 1];
            double crowded = traits[a + CROWDED] * traits[b + CROWDED];
            double dx = space.x.nearest(traits[b + X] - traits[a + X]);
            double dy = space.y.nearest(traits[b + Y] - traits[a + Y]);
            double squared = dx * dx + dy * dy;
            if (mayTurn) {
                double across = (start[b + VY] - start[a + VY]) * dx - (start[b + VX] - start[a + VX]) * dy;
                double slowest = RotatingContacts.SLOWEST + crowded * RotatingContacts.SLOWEST_IN_CROWD;
                rotating.contacts[end] = contact;
                end += Branchless.signBit(slowest * squared - Math.abs(across) * thresholds.dt);
            }
            double distance = Math.sqrt(squared);
            double perDistance = 1 / distance;
            fields[at + NORMAL_X] = dx * perDistance;
            fields[at + NORMAL_Y] = dy * perDistance;
            fields[at + MASS] = boost
                    * (1 + (Relaxation.OF_CROWDED - 1) * crowded)
                    / (bodies.inverseMass(a) + bodies.inverseMass(b));
            double radius = bodies.smallerRadius(a, b);
            double gap = distance - (traits[a + RADIUS] + traits[b + RADIUS]);
            if (distance < radius) measureFromSlots(contact);
            if (finder.summary.anyInitialOverlap) gap += initialDepth(contact, gap, radius);
            bodies.noteGap(gap, radius);
            fields[at + GAP] = gap;
            fields[at + BIAS] = soft.bias(gap, radius, closingShare);
        }
        return end;
    }

    /** Gives a normal even to balls at one point. */
    private void measureFromSlots(int contact) {
        int[] ends = finder.neighborList.ends;
        int pair = sources[contact];
        geometry.measure(ends[2 * pair], ends[2 * pair + 1], pairs.fields, at(contact) + NORMAL_X);
    }

    private double initialDepth(int contact, double gap, double radius) {
        boolean isInitial = finder.pairs.kinds[sources[contact]] == ContactClassifier.INITIAL_OVERLAP;
        return depenetration.prepare(contact, -gap, radius, isInitial, cache.pairs, sources[contact]);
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

    private void prepareRolling(int contact, int pair) {
        double[] resistance = balls.rollingResistance.values;
        double larger = Math.max(
                resistance[finder.neighborList.ends[2 * pair]], resistance[finder.neighborList.ends[2 * pair + 1]]);
        pairs.rolling[2 * contact] = pairs.smallerRadius(contact) * larger;
        pairs.rolling[2 * contact + 1] = cache.pairs.read(pair, ImpulseTable.ROLLING) * soft.substep;
        pairs.applyRollingImpulse(contact, pairs.rolling[2 * contact + 1]);
    }

    /** Only once the step can no longer fail, since the old loads are written over. */
    void storeImpulses() {
        finder.neighborList.schedule.run(storeImpulses);
        storedList = finder.neighborList.version();
    }

    private void storeImpulses(int part, int from, int to) {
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
        if (keepsPairs) return;
        for (int i = from; i < from + to - pairs.partEnds[part]; i++) table.writeUnsolved(unsolved[i]);
    }
}
