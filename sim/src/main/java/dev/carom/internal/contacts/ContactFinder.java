package dev.carom.internal.contacts;

import dev.carom.internal.pairs.FoundPairs;
import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Branchless;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/** Finds and classifies all that is close together at the start of a step. */
public final class ContactFinder {
    /** With fewer balls, walls and segments are classified on one thread. */
    private static final int LEAST_SHARED = 500;

    /**
     * A little short of what a search finds, so that no pair is in doubt by rounding. With a third of this, a
     * cannonball goes 8% less deep into a heap than it does in short steps.
     */
    private static final double WIDEST_MARGIN = 0.99 * ContactThresholds.WIDEST_GAP;

    /** A margin up to this seldom doubles in a step. */
    private static final double NARROW_MARGIN = 0.1;

    public final NeighborList neighborList;
    public final PairContacts pairs;
    public final SurfaceContacts[] surfaces;
    public final ContactCounts counts;
    public final ContactSample.Summary summary = new ContactSample.Summary();

    private final StepContext step;
    private final Balls balls;
    private final ContactClassifier classifier;
    private final KeptContacts kept;
    private final Workers.Job classifyFound = (worker, part) -> classifyFound(part);
    private final DoubleSupplier neededGap = this::neededGap;

    /** Whether the pairs were only probed, so that they are classified as found and not from the list. */
    private boolean probed;

    /** Whether this step solves the same pairs as the last, and leaves the motion states as they are. */
    public boolean keeps;

    /** In a crowd, pairs whose {@link PairContacts#gaps} are under this are solved as speculative contacts. */
    private double margin = ContactThresholds.LEAST_MARGIN;

    ContactFinder(StepContext step, NeighborList neighborList, ContactClassifier classifier, KeptContacts kept) {
        this.step = step;
        this.neighborList = neighborList;
        this.classifier = classifier;
        this.kept = kept;
        balls = step.balls;
        counts = new ContactCounts(step);
        pairs = new PairContacts(classifier, step, neighborList, counts);
        surfaces = new SurfaceContacts[step.workers.count()];
        Arrays.setAll(surfaces, worker -> new SurfaceContacts(classifier, step.space));
        classifier.gapLimit.share = ContactThresholds.LEAST_MARGIN;
    }

    /** Says whether anything is in lasting contact, where nothing was before. It is cheap, and keeps nothing. */
    boolean quickCheck() {
        classifier.gapLimit.travel = 0;
        neighborList.probe(ContactThresholds.LEAST_MARGIN);
        probed = true;
        classifyFound();
        return summary.anyLasting;
    }

    /** Says whether anything is in lasting contact. */
    boolean classify() {
        double travel = step.blocks.whole().maxSpeed() * step.thresholds.dt;
        classifier.gapLimit.travel = travel;
        probed = false;
        keeps = kept.beginStep();
        // The margin is known only once pairs are classified, but it is seldom far from the last.
        double covered = neighborList.coveredGap(margin);
        if (covered >= margin) {
            neighborList.refreshSegments(travel);
            classifyListed();
        }
        // A thin list can raise the margin beyond itself, but never beyond a whole skin.
        while (covered < margin) {
            covered = neighborList.rebuild(neededGap);
            classifyListed();
        }
        return summary.anyLasting || keeps;
    }

    /** In radii. A pair that bore a load must stay listed, or whether it is warm-started would depend on the skin. */
    private double neededGap() {
        if (keeps || margin > NARROW_MARGIN) return ContactThresholds.WIDEST_GAP;
        return Math.max(2 * margin, 1.01 * classifier.cache.widestLoadedGap(step.space));
    }

    /** Whether the next step could keep these contacts. Their gaps are narrow, so a whole skin will hold them. */
    boolean mayKeep() {
        if (counts.heldBalls < balls.count() || counts.anyElastic || counts.anyLeftOut) return false;
        return !summary.anyInitialOverlap && (keeps || margin <= NARROW_MARGIN);
    }

    /** Finds nothing. */
    void clear() {
        keeps = false;
        neighborList.clear();
        classifier.cache.alignWithList();
        for (SurfaceContacts some : surfaces) some.clear();
        summary.clear();
        counts.clear();
        counts.reset();
    }

    private void classifyListed() {
        classifier.cache.alignWithList();
        classifyFound();
        counts.clear();
        if (keeps) return;
        pairs.classifyAll(summary);
        // The closing of contacts that only creep is not measured.
        double closing = Math.max(summary.closingRate, step.thresholds.creepRate()) * step.thresholds.dt;
        margin = Math.min(WIDEST_MARGIN, ContactThresholds.LEAST_MARGIN + closing);
    }

    private void classifyFound() {
        if (balls.sleepers.awake() > LEAST_SHARED) step.workers.run(surfaces.length, classifyFound);
        else for (int part = 0; part < surfaces.length; part++) classifyFound(part);
        summary.clear();
        for (SurfaceContacts some : surfaces) summary.add(some.sample.summary);
    }

    private void classifyFound(int part) {
        int blocks = step.blocks.count();
        int parts = surfaces.length;
        FoundPairs found = neighborList.found[part];
        surfaces[part].find(found, step.blocks, blocks * part / parts, blocks * (part + 1) / parts);
        for (int at = 0; probed && at < found.used; at += FoundPairs.FIELDS) {
            surfaces[part].sample.classifyPair(
                    found.pairs[at + FoundPairs.FIRST], found.pairs[at + FoundPairs.SECOND], ImpulseTable.NONE);
        }
    }

    /** How far the fastest ball would go in this step, along either axis. */
    public double travel() {
        return classifier.gapLimit.travel;
    }

    /** Sets every ball's motion state from what {@link #classify} found. */
    void assignMotionStates() {
        if (keeps) {
            counts.keep(kept.smallestRadius);
            return;
        }
        ContactCache cache = classifier.cache;
        for (SurfaceContacts some : surfaces) {
            for (int i = 0; i < some.contacts.size(); i++) {
                SurfaceContact contact = some.contacts.get(i);
                counts.count(contact);
                if (cache.surfaces.read(contact.record, ImpulseTable.NORMAL) > 0) counts.markLoaded(contact.slot);
            }
        }
        for (int pair = 0; pair < neighborList.count && summary.anyInitialOverlap; pair++) {
            if (cache.pairs.read(pair, ImpulseTable.NORMAL) == 0 || withinMargin(pair) == 0) continue;
            counts.markLoaded(neighborList.ends[2 * pair]);
            counts.markLoaded(neighborList.ends[2 * pair + 1]);
        }
        counts.assignMotionStates();
    }

    /** Once the balls have their motion states: one if a pair is to be solved, and else zero. */
    public int wanted(int pair) {
        if (keeps) return classifier.cache.pairs.wasSolved(pair) ? 1 : 0;
        int lasting = (pairs.kinds[pair] + 1) >> 1;
        // While the margin is narrow, only the few that are near and no more take the branch.
        if (margin <= NARROW_MARGIN && withinMargin(pair) <= lasting) return lasting;
        int first = balls.motionState.values[neighborList.ends[2 * pair]];
        int second = balls.motionState.values[neighborList.ends[2 * pair + 1]];
        int eitherFlies = (1 << first | 1 << second) >> MotionState.FLYING;
        int speculative = (MotionState.inCrowd(first) | MotionState.inCrowd(second)) & ~eitherFlies;
        return lasting | (withinMargin(pair) & speculative);
    }

    private int withinMargin(int pair) {
        return 1 - Branchless.signBit(margin - pairs.gaps[pair]);
    }
}
