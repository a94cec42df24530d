package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.pairs.FoundPairs;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Runs the solver's passes over the surface contacts of balls, or over those of free shapes, on all threads. */
final class SurfacePasses {
    private static final int RUN_BITS = 6;
    private static final int SMALLEST_SHARE = 200;

    /** In an order that does not depend on who found them. */
    private final List<SurfaceConstraint> contacts;

    private final StepContext step;
    private final ContactCache cache;
    private final SolverBodies bodies;
    private final SurfaceRows rows;
    private final PairSchedule schedule;
    private final PairSchedule.Pass set = this::set;
    private final PairSchedule.Pass warmStart = (part, from, to) -> warmStart(from, to);
    private final PairSchedule.Pass push = (part, from, to) -> push(from, to);
    private final PairSchedule.Pass relax = (part, from, to) -> relax(from, to);
    private final PairSchedule.Pass pushAgain = (part, from, to) -> pushAgain(from, to);
    private final PairSchedule.Pass relaxAgain = (part, from, to) -> relaxAgain(from, to);
    private final PairSchedule.Pass finish = (part, from, to) -> finish(from, to);

    /** Those of the contacts that are on curves. */
    private final IntArrayList curved = new IntArrayList();

    private int[] pairs = {};
    private int[] rowOf = {};
    private double factor;

    /** Any thread may set it. */
    private boolean changed;

    SurfacePasses(
            List<SurfaceConstraint> contacts,
            StepContext step,
            ContactCache cache,
            SolverBodies bodies,
            SoftContact soft) {
        this.contacts = contacts;
        this.step = step;
        this.cache = cache;
        this.bodies = bodies;
        rows = new SurfaceRows(bodies, soft);
        schedule = new PairSchedule(step.workers, (first, second) -> 0, RUN_BITS, SMALLEST_SHARE);
    }

    /** @param owners see {@link PairSchedule#arrange} */
    void prepare(int owners) {
        int count = contacts.size();
        curved.clear();
        if (count == 0) return;
        pairs = Scratch.fit(pairs, FoundPairs.FIELDS * count);
        rowOf = Scratch.fit(rowOf, count);
        for (int i = 0; i < count; i++) {
            SurfaceConstraint contact = contacts.get(i);
            int first = bodies.isFree(contact.first.at) ? contact.first.at : contact.second.at;
            pairs[FoundPairs.FIELDS * i + FoundPairs.FIRST] = bodies.spatialIndex(first);
            pairs[FoundPairs.FIELDS * i + FoundPairs.SECOND] = bodies.spatialIndex(contact.second.at);
            pairs[FoundPairs.FIELDS * i + FoundPairs.RANK] = contact.rank;
            if (contact.curve.curvature != 0) curved.add(i);
        }
        schedule.arrange(pairs, count, bodies.count, owners);
        rows.makeRoom(count);
        schedule.run(set);
    }

    private void set(int part, int from, int to) {
        for (int row = from; row < to; row++) {
            int contact = schedule.source(part, row) / FoundPairs.FIELDS;
            rowOf[contact] = row;
            rows.set(row, contacts.get(contact), cache.surfaces);
        }
    }

    void warmStart() {
        run(warmStart);
    }

    private void warmStart(int from, int to) {
        for (int row = from; row < to; row++) rows.warmStart(row);
    }

    void followCurves() {
        for (int i = 0; i < curved.size(); i++)
            rows.followCurve(rowOf[curved.getInt(i)], contacts.get(curved.getInt(i)));
    }

    /** The work that the impulses do to keep things on the chords of curves. */
    double workOfCurves() {
        double work = 0;
        for (int i = 0; i < curved.size(); i++) work += rows.workOfCurve(rowOf[curved.getInt(i)]);
        return work;
    }

    /** A pass that pushes, or one that relaxes. */
    void solve(boolean pushes) {
        run(pushes ? push : relax);
    }

    /** The same again, up to so many times, while that changes anything. */
    void repeat(boolean pushes, int most) {
        changed = true;
        for (int pass = 0; pass < most && changed; pass++) {
            changed = false;
            run(pushes ? pushAgain : relaxAgain);
        }
    }

    private void push(int from, int to) {
        for (int row = from; row < to; row++) rows.aim(row, true);
        pushAgain(from, to);
    }

    private void pushAgain(int from, int to) {
        int any = 0;
        for (int row = from; row < to; row++) any |= rows.push(row);
        if (any != 0) changed = true;
    }

    private void relax(int from, int to) {
        for (int row = from; row < to; row++) {
            rows.aim(row, false);
            rows.relax(row);
            rows.resistRolling(row);
        }
    }

    private void relaxAgain(int from, int to) {
        int any = 0;
        for (int row = from; row < to; row++) any |= rows.relax(row);
        if (any != 0) changed = true;
    }

    /** Ends a substep, in which a {@link LineSearch} has scaled the impulses by a factor. */
    void finish(double newFactor) {
        factor = newFactor;
        if (factor != 1 || step.impulses.wanted) run(finish);
    }

    private void finish(int from, int to) {
        for (int row = from; row < to; row++) rows.finish(row, factor);
    }

    private void run(PairSchedule.Pass pass) {
        if (!contacts.isEmpty()) schedule.run(pass);
    }

    /** Adds a record for each contact to the spare table. */
    void commit() {
        for (int i = 0; i < contacts.size(); i++) {
            rows.storeImpulses(rowOf[i], contacts.get(i), cache.surfaces, cache.spareSurfaces);
            if (step.impulses.wanted) rows.report(rowOf[i], contacts.get(i), step.impulses.pending);
        }
    }
}
