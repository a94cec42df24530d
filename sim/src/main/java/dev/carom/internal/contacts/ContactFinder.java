package dev.carom.internal.contacts;

import dev.carom.internal.flight.ParallelFlight;
import dev.carom.internal.pairs.FoundPairs;
import dev.carom.internal.pairs.GapLimit;
import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.solver.SoftContact;
import dev.carom.internal.solver.SurfaceConstraint;
import dev.carom.internal.step.Encounter;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import java.util.Arrays;

/** Finds and judges all that is close together at the start of a step. It changes no ball. */
public final class ContactFinder {
    /** With fewer balls, walls and segments are judged on one thread. */
    private static final int WORTH_SHARING = 500;

    /** A little short of what a search finds, so that no pair is in doubt by rounding. */
    private static final double WIDEST_MARGIN = 0.99 * GapLimit.WIDEST;

    private static final int CROWDS = 1 << MotionState.CROWDED | 1 << MotionState.CAUGHT | 1 << MotionState.PARTING;

    private final StepContext step;
    private final Balls balls;
    private final ParallelFlight tiles;
    private final Workers workers;
    private final ContactClassifier classifier;
    private final ContactCounts counts;
    private final FoundPairs[] finds;
    private final GapLimit narrow = new GapLimit();
    private final Workers.Job classifySurfaces = (worker, part) -> classifySurfaces(part);

    public final NeighborList neighborList;
    public final PairContacts pairs;
    public final SurfaceContacts[] surfaces;
    public final ContactSample.Summary summary = new ContactSample.Summary();

    /** In a crowd, pairs with a gap under this many radii are solved too, to stop it from closing too far. */
    private double margin;

    ContactFinder(
            StepContext step,
            ParallelFlight tiles,
            Workers workers,
            ContactClassifier classifier,
            ContactCounts counts,
            PairSchedule schedule) {
        this.step = step;
        this.tiles = tiles;
        this.workers = workers;
        this.classifier = classifier;
        this.counts = counts;
        balls = step.balls;
        finds = new FoundPairs[workers.count()];
        surfaces = new SurfaceContacts[workers.count()];
        Arrays.setAll(finds, worker -> new FoundPairs(classifier, step.space));
        Arrays.setAll(surfaces, worker -> new SurfaceContacts(classifier, step.space));
        neighborList = new NeighborList(step, tiles, finds, classifier.cache, schedule);
        pairs = new PairContacts(
                classifier, step.space, neighborList, counts, schedule, PairSchedule.mostParts(workers));
        narrow.share = ContactManager.LEAST_MARGIN;
    }

    /** Says whether anything is in lasting contact, where nothing was before. It is cheap, and keeps nothing. */
    boolean quickCheck() {
        begin(0);
        neighborList.forget();
        for (FoundPairs some : finds) some.reset(0, true);
        narrow.dt = step.thresholds.dt;
        if (balls.count() > 0) tiles.propose(narrow, finds);
        classifySurfaces();
        for (FoundPairs some : finds) summary.add(some.sample.summary);
        return summary.anyLasting;
    }

    /** Says whether anything is in lasting contact. */
    boolean classify() {
        double travel = step.blocks.whole().maxSpeed * step.thresholds.dt;
        begin(travel);
        double cover = neighborList.coveredGap(travel);
        if (cover >= ContactManager.LEAST_MARGIN) classifyListed();
        if (cover < ContactManager.LEAST_MARGIN || cover < margin) {
            neighborList.search();
            classifyListed();
        }
        return summary.anyLasting;
    }

    private void begin(double travel) {
        classifier.pairsRest = step.collisionMode == Encounter.BOUNCE;
        classifier.gapLimit.share = ContactManager.LEAST_MARGIN;
        classifier.gapLimit.travel = travel;
    }

    private void classifyListed() {
        classifySurfaces();
        counts.clear();
        pairs.classifyAll(summary);
        margin = Math.min(WIDEST_MARGIN, ContactManager.LEAST_MARGIN + summary.closingRate * step.thresholds.dt);
    }

    private void classifySurfaces() {
        if (balls.count() > WORTH_SHARING) workers.run(surfaces.length, classifySurfaces);
        else for (int part = 0; part < surfaces.length; part++) classifySurfaces(part);
        summary.clear();
        for (SurfaceContacts some : surfaces) summary.add(some.sample.summary);
    }

    private void classifySurfaces(int part) {
        int blocks = step.blocks.count();
        int parts = surfaces.length;
        surfaces[part].find(finds[part], step.blocks, blocks * part / parts, blocks * (part + 1) / parts);
    }

    /** Sets every ball's footing from what {@link #classify} found. */
    void assignMotionStates() {
        for (SurfaceContacts some : surfaces) {
            for (int i = 0; i < some.contacts.size(); i++) {
                SurfaceConstraint contact = some.contacts.get(i);
                counts.count(contact);
                if (classifier.cache.surfaces.read(contact.record, ImpulseTable.NORMAL) > 0)
                    counts.markLoaded(contact.slot);
            }
        }
        for (int pair = 0; pair < neighborList.count && summary.anyInitialOverlap; pair++) {
            if (classifier.cache.pairs.read(pair, ImpulseTable.NORMAL) == 0 || withinMargin(pair) == 0) continue;
            counts.markLoaded(neighborList.ends[2 * pair]);
            counts.markLoaded(neighborList.ends[2 * pair + 1]);
        }
        counts.assignMotionStates(step.shapes.moving.size());
    }

    /** Once the balls have their footing: one if a pair is to be solved, and else zero. It has no branch to guess. */
    public int wanted(int pair) {
        int states = 1 << balls.motionState.values[neighborList.ends[2 * pair]]
                | 1 << balls.motionState.values[neighborList.ends[2 * pair + 1]];
        int inCrowd = (-(states & CROWDS) >>> 31) & ~(states >> MotionState.FLYING);
        return (pairs.kinds[pair] + 1) >> 1 | (inCrowd & withinMargin(pair));
    }

    private int withinMargin(int pair) {
        int at = PairContacts.FIELDS * pair;
        double[] measures = pairs.measures;
        return 1
                - SoftContact.sign(
                        margin * measures[at + PairContacts.SMALLER_RADIUS] - measures[at + PairContacts.GAP]);
    }
}
