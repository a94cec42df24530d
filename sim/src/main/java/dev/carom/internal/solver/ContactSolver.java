package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Gives each resting ball and each free shape a straight path for the step that keeps its contacts from closing. */
public final class ContactSolver {
    private static final int LEAST_SUBSTEPS = 4;
    private static final int MOST_SUBSTEPS = 512;

    /** How far a ball may sink under its own weight, in radii. It sets the stiffness, and so the substeps. */
    private static final double SAG = 0.0002;

    /** Under a heavier ball, a light one sinks no further than under so many of its own weights. */
    static final double MOST_LOAD = 50;

    /** Free shapes get more passes than balls, so their springs have so many times the frequency. At 2, towers sway. */
    private static final double SHAPE_FREQUENCY = 1.6;

    /** A sleeper wakes if the forces on it are out of balance by this share of its load. */
    private static final double OVERLOAD = 0.15;

    /** By this share, or if what held it has given way, it must wake within the step. */
    private static final double BLOW = 1;

    public long nanos;

    /** Those that set the stiffness when balls last fell asleep. On a softer spring they would sink as they woke. */
    public int sleepersSubsteps;

    private int usualSubsteps;
    private final double[] frozenForce = new double[2];

    /** Whether this step's substeps end with a {@link LineSearch}. */
    private boolean searches;

    private Relaxation relaxation = Relaxation.USUAL;

    private final StepContext step;
    private final Balls balls;
    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ContactManager contacts;
    private final ContactFinder finder;
    private final ContactCache cache;
    private final PairSchedule schedule;
    private final SolverBodies bodies;
    private final BodyNumbering numbering;
    private final SoftContact soft = new SoftContact();
    private final SoftContact ofPairs = new SoftContact();
    private final SoftContact ofShapes = new SoftContact();
    private final PairConstraintBuilder pairBuilder;
    private final SurfaceConstraints surfaces;
    private final ShapeContacts shapeContacts;
    private final SurfacePasses shapePasses;
    private final SurfacePasses ballPasses;
    private final HeldLinks heldLinks;
    private final ClumpKick clumpKick;
    private final SubstepSolver substeps;
    private final Workers.Range loadBalls = this::loadBalls;
    private final Workers.Range storeBalls = this::storeBalls;
    private final PairSchedule.Pass preparePairs;
    private final PairSchedule.Pass depenetratePairs;
    private final PairSchedule.Pass finishDepenetration;

    public ContactSolver(StepContext step, ContactManager contacts, LinkKicks links) {
        this.step = step;
        this.contacts = contacts;
        balls = step.balls;
        shapes = step.shapes;
        thresholds = step.thresholds;
        finder = contacts.finder;
        cache = contacts.cache;
        schedule = finder.neighborList.schedule;
        bodies = new SolverBodies(balls, step.space);
        numbering = new BodyNumbering(step, finder, bodies);
        PairConstraints pairs = new PairConstraints(bodies, ofPairs, schedule.mostParts());
        pairBuilder = new PairConstraintBuilder(step, contacts, bodies, ofPairs, pairs);
        surfaces = new SurfaceConstraints(balls, bodies);
        shapeContacts = new ShapeContacts(step, cache);
        shapePasses = new SurfacePasses(shapeContacts.contacts, step, cache, bodies, ofShapes);
        ballPasses = new SurfacePasses(surfaces.ofBalls, step, cache, bodies, soft);
        heldLinks = new HeldLinks(balls, contacts, links, bodies);
        clumpKick = new ClumpKick(balls, bodies, finder);
        substeps = new SubstepSolver(
                step.workers,
                new LineSearch(step, finder.counts, bodies),
                bodies,
                schedule,
                pairs,
                pairBuilder.rotating,
                shapePasses,
                ballPasses,
                heldLinks,
                soft);
        preparePairs = pairBuilder::prepare;
        depenetratePairs = (part, from, to) -> pairBuilder.depenetration.depenetrate(part, from);
        finishDepenetration = (part, from, to) -> pairBuilder.depenetration.finish(part, from);
    }

    /** Once the balls' contacts are known, finds the free shapes', and which links rest on something. */
    public void begin() {
        long start = System.nanoTime();
        shapeContacts.find(finder.surfaces, contacts.ballsRest());
        if (!shapeContacts.contacts.isEmpty()) contacts.addShapes();
        heldLinks.choose(shapeContacts);
        nanos += System.nanoTime() - start;
    }

    public void solve() {
        long start = System.nanoTime();
        if (contacts.needsSolving()) {
            loadBodies();
            prepareConstraints();
            if (finder.summary.anyInitialOverlap) depenetrate();

            substeps.solve(thresholds.substeps, relaxation, balls.rollingResistance.isAllocated(), searches);
            storePaths();
            if (relaxation == Relaxation.CALM) contacts.offerToKeep();
        }
        nanos += System.nanoTime() - start;
    }

    private void loadBodies() {
        numbering.assign(shapes.moving.size(), !heldLinks.isEmpty());
        if (contacts.ballsRest() && balls.attractionX.isAllocated()) clumpKick.kick(thresholds.dt / 2);
        bodies.loadShapes(shapes.moving, thresholds.dt);
        bodies.fieldsPress = balls.fieldX.isAllocated() && largestLoad() > 0;
        substeps.share(loadBalls, bodies.firstBall, bodies.count);
    }

    private void prepareConstraints() {
        surfaces.collect(finder.surfaces, shapeContacts.contacts);
        boolean spins = surfaces.anyRough || balls.friction.isAllocated() || balls.rollingResistance.isAllocated();
        if (spins) balls.allocateSpin();

        heldLinks.prepare();
        double lightest = Math.min(finder.counts.lightestMass, heldLinks.lightestMass);
        double heaviest = Math.max(finder.counts.heaviestMass, heldLinks.heaviestMass);
        for (int i = 0; i < surfaces.solved.size(); i++) {
            SurfaceConstraint constraint = surfaces.solved.get(i);
            if (!constraint.movesBothSides()) continue;
            lightest = Math.min(lightest, Math.min(constraint.firstMass(), constraint.secondMass()));
            heaviest = Math.max(heaviest, Math.max(constraint.firstMass(), constraint.secondMass()));
        }
        double massRatio = Math.max(1, heaviest / lightest);
        searches = !shapes.anyDrives() && heldLinks.isEmpty() && Convergence.needsLineSearch(massRatio, bodies.count);
        relaxation = chooseRelaxation(massRatio);
        thresholds.substeps = chooseSubsteps(massRatio);
        substeps.convergence.prepare(
                lightest,
                massRatio,
                finder.counts.smallestRadius / thresholds.usualDt,
                thresholds.substeps,
                Math.max(bodies.count, finder.counts.heldBalls));
        pairBuilder.begin(relaxation);
        schedule.run(preparePairs);
        shapePasses.prepare(1);
        ballPasses.prepare(substeps.owners());
    }

    private Relaxation chooseRelaxation(double massRatio) {
        if (2 * finder.counts.roughInCrowd <= finder.counts.heldBalls || finder.summary.anyDeep)
            return Relaxation.USUAL;
        if (!shapes.free.isEmpty() || !heldLinks.isEmpty() || Convergence.needsLineSearch(massRatio, bodies.count))
            return Relaxation.USUAL;
        return !shapes.anyMove() && contacts.isCalm() ? Relaxation.CALM : Relaxation.CROWD;
    }

    private int chooseSubsteps(double massRatio) {
        double weight = (thresholds.gravity() + bodies.maxAcceleration()) / finder.counts.smallestRadius;
        for (int i = 0; i < shapes.free.size(); i++) {
            weight = Math.max(weight, thresholds.gravity() / shapes.free.get(i).extent);
        }

        if (massRatio > MOST_LOAD) weight = Math.max(weight, Math.min(weight * massRatio, largestLoad()) / MOST_LOAD);
        for (int i = 0; i < shapeContacts.contacts.size(); i++) {
            SurfaceConstraint contact = shapeContacts.contacts.get(i);
            double mass = contact.movesBothSides()
                    ? Math.min(contact.firstMass(), contact.secondMass())
                    : contact.secondMass();
            double load = cache.surfaces.read(contact.record, ImpulseTable.NORMAL) / (mass * contact.depthScale);
            weight = Math.max(weight, load / (MOST_LOAD * SHAPE_FREQUENCY * SHAPE_FREQUENCY));
        }
        double needed = Math.ceil(thresholds.usualDt * Math.sqrt(weight / SAG) / SoftContact.TURN_PER_SUBSTEP);
        needed = Math.max(needed, heldLinks.leastSubsteps);
        if (balls.sleepers.count() > 0) needed = Math.max(needed, sleepersSubsteps);
        usualSubsteps =
                heldLinks.roundUp((int) Math.max(LEAST_SUBSTEPS, Math.min(MOST_SUBSTEPS, needed)), thresholds.usualDt);
        int taken = relaxation.substeps(usualSubsteps);
        // However many are taken, the springs are as stiff. A pair's spring is in proportion to its relaxation.
        double ratio = (double) usualSubsteps / taken;
        ofShapes.set(thresholds.dt, thresholds.usualDt, taken, SHAPE_FREQUENCY * ratio);
        ofPairs.set(thresholds.dt, thresholds.usualDt, taken, ratio / Math.sqrt(relaxation.boost));
        return soft.set(thresholds.dt, thresholds.usualDt, taken, ratio);
    }

    /** The most that a contact of the last step would accelerate its lighter ball, over the smallest radius. */
    private double largestLoad() {
        double largest = 0;
        int[] ends = finder.neighborList.ends;
        for (int pair = 0; pair < finder.neighborList.count; pair++) {
            double mass = Math.min(balls.mass.values[ends[2 * pair]], balls.mass.values[ends[2 * pair + 1]]);
            largest = Math.max(largest, cache.pairs.read(pair, ImpulseTable.NORMAL) / mass);
        }
        return largest / finder.counts.smallestRadius;
    }

    private void depenetrate() {
        bodies.correctionShare = thresholds.dt / thresholds.usualDt;
        for (int pass = 0; pass < Depenetration.PASSES; pass++) {
            schedule.run(depenetratePairs);
            for (int i = 0; i < surfaces.solved.size(); i++)
                surfaces.solved.get(i).depenetrate(bodies);
        }
        schedule.run(finishDepenetration);
    }

    private void storePaths() {
        substeps.share(storeBalls, bodies.firstBall, bodies.firstStatic);
        heldLinks.store(thresholds.dt);
        if (contacts.ballsRest()) balls.versions.awakeVelocitiesChanged();
        for (int i = 0; i < shapes.free.size(); i++) {
            Body shape = shapes.free.get(i);
            if (shape.asleep) continue;
            // What is elastic must keep its energy as it slides. Links find their own chords.
            boolean exact = shapeContacts.slidesElastically(shape) && !heldLinks.joins(shape);
            bodies.storeShape(shape.sweep, thresholds.dt, exact ? 0.5 * soft.substep : 0);
            shapes.index(shape);
        }
    }

    private void loadBalls(int share, int from, int to) {
        bodies.loadBalls(from, to);
    }

    private void storeBalls(int share, int from, int to) {
        for (int body = from; body < to; body++) bodies.storeBall(body, thresholds.dt);
    }

    /** After a solve, lists the sleepers that it would have moved, and says whether it is wrong without that. */
    public boolean findOverloaded(IntArrayList out) {
        out.clear();
        boolean urgent = false;
        for (int body = bodies.firstStatic; body < bodies.count && balls.sleepers.count() > 0; body++) {
            int slot = bodies.slots[body];
            if (!balls.sleepers.has(slot)) continue;
            double load = cache.sumFrozenForces(slot, step.space, frozenForce);
            double givenX = bodies.impulseOn(body, SolverBodies.VX);
            double givenY = bodies.impulseOn(body, SolverBodies.VY);
            double share = length(givenX + frozenForce[0] * thresholds.dt, givenY + frozenForce[1] * thresholds.dt)
                    / (load * thresholds.usualDt);
            if (share <= OVERLOAD) continue;
            out.add(slot);
            boolean dropped = length(givenX, givenY) < 0.25 * length(frozenForce[0], frozenForce[1]) * thresholds.dt;
            urgent |= share > BLOW || dropped;
        }
        return urgent;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Says that balls have fallen asleep. */
    public void keepStiffness() {
        sleepersSubsteps = usualSubsteps;
    }

    /** Those of the last solve. After the commit, each has the record of its place. */
    public List<SurfaceConstraint> surfaceConstraints() {
        return surfaces.solved;
    }

    /** Writes the impulses over those of the last step, before any ball changes its slot. */
    public void commit() {
        if (!contacts.needsSolving()) return;
        long start = System.nanoTime();
        pairBuilder.storeImpulses();
        cache.spareSurfaces.reset(surfaces.solved.size());
        // In the order of surfaceConstraints().
        shapePasses.commit();
        ballPasses.commit();
        nanos += System.nanoTime() - start;
    }
}
