package dev.carom.internal.contacts;

import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import java.util.Arrays;

/**
 * Finds what is in lasting contact at the start of a step, and sets each ball's motion state from that. While nothing
 * rests and nothing has been edited, it does no search, so an elastic gas pays nothing.
 */
public final class ContactManager implements Stored {
    /** The share of a calm pile that may move, as balls that roll in its hollows do. */
    private static final double MOST_MOVING = 0.02;

    public final ContactCache cache;
    public final ContactFinder finder;
    public final KeptContacts kept;
    public long nanos;

    private final StepContext step;
    private final Balls balls;
    private final ContactClassifier classifier;

    /** Whether anything can be in lasting contact, so that the next step must search. */
    private boolean watching;

    private boolean ballsRest;
    private boolean solving;
    private long editsVersion;
    private long placementsVersion;
    private long materialsVersion;

    public ContactManager(StepContext step, NeighborList neighborList) {
        this.step = step;
        balls = step.balls;
        cache = new ContactCache(balls, neighborList);
        classifier = new ContactClassifier(balls, step.thresholds, cache);
        kept = new KeptContacts(step);
        finder = new ContactFinder(step, neighborList, classifier, kept);
    }

    public void update() {
        long start = System.nanoTime();
        noteEdits();
        solving = balls.fixed.isAllocated() || balls.sleepers.count() > 0;
        // Most searches after an edit find nothing, which the quick check tells more cheaply.
        if (solving || (watching && (!cache.isEmpty() || finder.quickCheck()))) solving |= finder.classify();
        ballsRest = solving;
        balls.mayBeHeld = false;
        if (solving) {
            balls.allocateMotionState();
            step.undo.save();
            finder.assignMotionStates();
        } else if (watching && balls.motionState.isAllocated()) {
            step.undo.save();
            Arrays.fill(balls.motionState.values, 0, balls.count(), MotionState.FLYING);
        }
        nanos += System.nanoTime() - start;
    }

    private void noteEdits() {
        boolean edited = editsVersion != balls.versions.edits();
        watching |= edited;
        if (edited || materialsVersion != balls.versions.materials()) kept.drop();
        if (placementsVersion != balls.versions.placements()) classifier.firstPlacedId = 0;
        editsVersion = balls.versions.edits();
        placementsVersion = balls.versions.placements();
        materialsVersion = balls.versions.materials();
    }

    /** Whether the finder has listed the contacts of balls in this step. */
    public boolean ballsRest() {
        return ballsRest;
    }

    /** Whether nearly all balls that rest only creep, and no ball is fast enough for an impact in a crowd. */
    public boolean isCalm() {
        if (!ballsRest || finder.counts.movingBalls > MOST_MOVING * finder.counts.heldBalls) return false;
        return finder.travel() < ContactThresholds.FAST_IN_CROWD * finder.counts.smallestRadius;
    }

    /** Under this speed, a ball has no impact with a wall or with another such ball. It is zero where few would be. */
    public double quietSpeed() {
        if (!isCalm() || finder.counts.heldBalls < balls.sleepers.awake()) return 0;
        if (finder.counts.anyElastic || finder.summary.anySlowBounce) return 0;
        if (balls.fixed.isAllocated() || !step.shapes.isEmpty() || step.grows) return 0;
        return 0.49 * step.thresholds.creepSpeed(finder.neighborList.smallestRadius);
    }

    /** Says that free shapes have contacts. If no ball has, the solver is shown none, and no search is made. */
    public void addShapes() {
        if (!solving) finder.clear();
        solving = true;
    }

    /** Has the balls in these slots rest, though they may touch nothing. The solver must have something to do. */
    public void hold(int[] slots) {
        for (int slot : slots) {
            if (slot == Balls.ABSENT || balls.motionState.get(slot) != MotionState.FLYING) continue;
            if (!ballsRest) {
                balls.allocateMotionState();
                step.undo.save();
                ballsRest = true;
            }
            balls.motionState.values[slot] = MotionState.RESTING;
            finder.counts.holdByLinks(slot);
        }
    }

    /** Whether the solver has anything to do in this step. */
    public boolean needsSolving() {
        return solving;
    }

    /** Says that the solver has found the balls calm, and given them their paths. */
    public void offerToKeep() {
        if (!step.grows && finder.mayKeep()) kept.offer(finder.keeps, finder.counts.smallestRadius);
    }

    /** Ends a step, once the solver has stored its impulses. */
    public void commit(boolean anyCameToRest, boolean anyImpact) {
        kept.commit(anyImpact || !solving);
        if (solving) cache.commit();
        else if (watching || !cache.isEmpty()) cache.clear();
        watching = ballsRest || anyCameToRest;
        classifier.firstPlacedId = balls.nextId();
    }

    /** To restore these, restore the balls and shapes first, since that counts as an edit. */
    @Override
    public void visit(FieldVisitor fields) {
        noteEdits();
        watching = fields.flag("watching", watching);
        classifier.firstPlacedId = fields.integer("first_placed_id", classifier.firstPlacedId, ValueRange.ANY);
    }
}
