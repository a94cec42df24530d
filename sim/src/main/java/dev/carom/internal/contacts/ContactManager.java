package dev.carom.internal.contacts;

import dev.carom.internal.flight.ParallelFlight;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.solver.ClumpKick;
import dev.carom.internal.solver.Depenetration;
import dev.carom.internal.solver.PairConstraintBuilder;
import dev.carom.internal.solver.PairConstraints;
import dev.carom.internal.solver.ShapeContacts;
import dev.carom.internal.solver.SoftContact;
import dev.carom.internal.solver.SolverBodies;
import dev.carom.internal.solver.SubstepSolver;
import dev.carom.internal.solver.SurfaceConstraint;
import dev.carom.internal.solver.SurfaceConstraints;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what is in lasting contact, and gives each resting ball and each free shape a straight path for the step.
 * While nothing rests, it does not even look.
 */
public final class ContactManager {
    /** In a calm crowd, gaps up to this many radii are watched. */
    public static final double LEAST_MARGIN = 2 * ContactThresholds.TOUCHING;

    private static final int LEAST_SUBSTEPS = 4;
    private static final int MOST_SUBSTEPS = 512;

    /** How far a ball may sink under its own weight, in radii. It sets the stiffness, and so the substeps. */
    private static final double SAG = 0.0002;

    public final ContactCache cache;

    private final StepContext step;
    private final Balls balls;
    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ContactClassifier classifier;
    private final SolverBodies bodies;
    private final ContactCounts counts;
    private final PairSchedule schedule;
    private final ContactFinder finder;
    private final ClumpKick clumpKick;
    private final SoftContact soft = new SoftContact();
    private final PairConstraintBuilder pairBuilder;
    private final SurfaceConstraints surfaces;
    private final ShapeContacts shapeContacts;
    private final SubstepSolver solver;
    private final SubstepSolver.Pass load = this::load;
    private final SubstepSolver.Pass store = this::store;
    private final PairSchedule.Pass prepare;
    private final PairSchedule.Pass ease;
    private final PairSchedule.Pass finishDepenetration;
    private final PairSchedule.Pass remember;
    private boolean watching;
    private boolean solving;

    public ContactManager(StepContext step, ParallelFlight tiles, Workers workers) {
        this.step = step;
        balls = step.balls;
        shapes = step.shapes;
        thresholds = step.thresholds;
        classifier = new ContactClassifier(balls, thresholds);
        cache = classifier.cache;
        bodies = new SolverBodies(balls, step.space);
        counts = new ContactCounts(balls, bodies);
        schedule = new PairSchedule(balls, workers);
        finder = new ContactFinder(step, tiles, workers, classifier, counts, schedule);
        clumpKick = new ClumpKick(balls, bodies, finder, counts);
        PairConstraints pairs = new PairConstraints(bodies, soft, PairSchedule.mostParts(workers));
        pairBuilder = new PairConstraintBuilder(classifier, finder, counts, bodies, soft, pairs);
        surfaces = new SurfaceConstraints(balls);
        shapeContacts = new ShapeContacts(shapes, step.space, classifier, bodies);
        solver = new SubstepSolver(workers, bodies, schedule, pairs, pairBuilder.rotating, surfaces.solved, soft);
        prepare = pairBuilder::prepare;
        ease = (part, from, to) -> pairBuilder.depenetration.depenetrate(part, from);
        finishDepenetration = (part, from, to) -> pairBuilder.depenetration.finish(part, from);
        remember = pairBuilder::storeImpulses;
    }

    /** Says that a ball may have been put in contact with something. */
    public void watch() {
        watching = true;
        finder.neighborList.forget();
    }

    /** Says that any ball may have been put inside something. */
    public void watchForOverlaps() {
        watch();
        classifier.firstPlacedId = 0;
    }

    /** Looks for lasting contacts, and says whether any ball's footing or path may change. It changes none itself. */
    public boolean look() {
        solving = !shapes.free.isEmpty() || balls.fixed.isAllocated();
        if (!watching && !solving) return false;
        // Most looks after an edit find nothing, and a glance tells that more cheaply.
        if (solving || !cache.isEmpty() || finder.quickCheck()) solving |= finder.classify();
        if (solving) balls.allocateMotionState();
        return balls.motionState.isAllocated();
    }

    /** Sets every ball's footing from the last look. */
    public void settle() {
        if (solving) finder.assignMotionStates();
        else if (watching && balls.motionState.isAllocated())
            Arrays.fill(balls.motionState.values, 0, balls.count(), 0);
    }

    /** Leaves the blocks up to date. */
    public void solve() {
        step.knowsRestless = false;
        if (!solving) return;
        if (balls.attractionX.isAllocated()) clumpKick.kick(thresholds.dt / 2);
        prepare();
        solver.solve(thresholds.substeps, shapeContacts.contacts.size(), balls.rollingResistance.isAllocated());
        solver.share(store, bodies.firstBall, bodies.count);
        List<SurfaceConstraint> onSurfaces = surfaces.solved;
        cache.spareSurfaces.reset(onSurfaces.size());
        for (int i = 0; i < onSurfaces.size(); i++) {
            onSurfaces.get(i).storeImpulses(cache.surfaces, cache.spareSurfaces, bodies, soft);
            if (step.impulses.wanted) onSurfaces.get(i).report(step.impulses.pending);
        }
        for (int i = 0; i < shapes.free.size(); i++) bodies.storeShape(shapes.free.get(i).sweep, thresholds.dt);
        step.blocks.invalidate();
        step.blocks.refresh();
        step.knowsRestless = finder.neighborList.findActive();
    }

    private void prepare() {
        for (int i = 0; i < shapes.moving.size(); i++) bodies.loadShape(shapes.moving.get(i), thresholds.dt);
        solver.share(load, bodies.firstBall, bodies.count);
        shapeContacts.find();
        surfaces.collect(finder.surfaces, counts, bodies, shapeContacts.contacts);
        if (surfaces.anyRough || balls.friction.isAllocated() || balls.rollingResistance.isAllocated())
            balls.allocateSpin();
        thresholds.substeps = chooseSubsteps();
        pairBuilder.makeRoom();
        schedule.run(prepare);
        List<SurfaceConstraint> onSurfaces = surfaces.solved;
        for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).prepare(cache.surfaces, bodies, soft);
        if (!finder.summary.anyInitialOverlap) return;
        bodies.correctionShare = thresholds.dt / thresholds.usualDt;
        for (int pass = 0; pass < Depenetration.PASSES; pass++) {
            schedule.run(ease);
            for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).depenetrate(bodies);
        }
        schedule.run(finishDepenetration);
    }

    private int chooseSubsteps() {
        double weight = (thresholds.gravity() + bodies.maxAcceleration()) / counts.smallestRadius;
        for (int i = 0; i < shapes.free.size(); i++) {
            Body body = shapes.free.get(i);
            weight = Math.max(weight, thresholds.gravity() / body.extent);
        }
        double needed = Math.ceil(thresholds.usualDt * Math.sqrt(weight / SAG) / SoftContact.TURN_PER_SUBSTEP);
        return soft.set(
                thresholds.dt, thresholds.usualDt, (int) Math.max(LEAST_SUBSTEPS, Math.min(MOST_SUBSTEPS, needed)));
    }

    private void load(int from, int to) {
        for (int body = from; body < to; body++) bodies.loadBall(body);
    }

    private void store(int from, int to) {
        for (int body = from; body < to; body++) bodies.storeBall(body, thresholds.dt);
    }

    /** Ends a step that went through, before any ball changes its slot. */
    public void commit(boolean anyCameToRest) {
        if (solving) {
            schedule.run(remember);
            cache.commit();
        } else if (watching) {
            cache.clear();
            finder.neighborList.forget();
        }
        watching = solving || anyCameToRest;
        classifier.firstPlacedId = balls.nextId();
    }

    /** All that carries over from step to step, beside the balls' columns. The contacts are in any order. */
    public SavedContacts loads() {
        return cache.save(watching, classifier.firstPlacedId);
    }

    /** Takes that up again, in a world that has its balls. */
    public void resume(SavedContacts loads) {
        cache.restore(loads);
        finder.neighborList.forget();
        watching = loads.watching;
        classifier.firstPlacedId = loads.firstPlacedId;
    }
}
