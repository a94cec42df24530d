package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.NearShapePairs;
import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.Pose;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Comparator;

/** Finds and classifies the contacts of a range of the free shapes. Each thread has one. */
final class ShapeContactFinder {
    private static final Comparator<Candidate> IN_ORDER = (a, b) ->
            a.pair != b.pair ? Long.compare(a.pair, b.pair) : Long.compare(a.constraint.key, b.constraint.key);

    /** Is added to the rank of a contact with a wall or a still shape, since those have the last word. */
    private static final int LAST = 1 << (PairSchedule.RANK_BITS - 1);

    /** A point within the margin. */
    private static final class Candidate {
        final SurfaceConstraint constraint = new SurfaceConstraint();
        long pair;

        /** As the solver numbers bodies. */
        int first;

        int second;
        boolean lasting;
        boolean slow;
    }

    /** After {@link #select}: the contacts to solve, and the pairs of which no point is left to the flight. */
    final ObjectArrayList<SurfaceConstraint> contacts = new ObjectArrayList<>();

    final LongArrayList wholePairs = new LongArrayList();

    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ContactCache cache;
    private final ShapeContacts owner;
    private final NearShapePairs near;
    private final Rotation turn = new Rotation();

    /** Those with what is not free, and then the others. Each kind is in the order of the second shapes. */
    private final Pool<Candidate> candidates = new Pool<>(Candidate::new);

    private final ObjectArrayList<Candidate> sorted = new ObjectArrayList<>();
    private int firstWithFree;

    /** How deep the body in hand lies in a floor, if that is too deep for the usual tolerance. */
    private double sunk;

    /** The normal of a side that it lies on, and whether it also lies on a corner, as at a seam between tiles. */
    private double floorX;

    private double floorY;
    private long floorKey;
    private boolean onCorner;

    ShapeContactFinder(StepContext step, ContactCache cache, ShapeContacts owner) {
        shapes = step.shapes;
        thresholds = step.thresholds;
        this.cache = cache;
        this.owner = owner;
        near = new NearShapePairs(step, this::meet);
    }

    void clear() {
        candidates.clear();
        contacts.clear();
        wholePairs.clear();
    }

    /** Finds those with walls, and with shapes that are not free. They tell how deep each shape has sunk. */
    void findWithFloors(int from, int to) {
        for (int i = from; i < to; i++) {
            Body body = shapes.free.get(i);
            if (body.asleep) continue;
            int before = candidates.size();
            sunk = 0;
            floorX = 0;
            floorY = 0;
            floorKey = Long.MIN_VALUE;
            onCorner = false;
            near.findUnfree(body);
            if (sunk == 0 && !onCorner) continue;
            body.sweep.sunk = sunk;
            candidates.truncate(before);
            near.findUnfree(body);
        }
        firstWithFree = candidates.size();
    }

    /** Once all threads have done that. */
    void findWithFree(int from, int to) {
        for (int i = from; i < to; i++) {
            if (!shapes.free.get(i).asleep) near.findFree(shapes.free.get(i));
        }
    }

    private void meet(ShapePair pair) {
        if (pair.first.body.asleep || pair.staysApart(0, Shapes.MARGIN * pair.size)) return;
        pair.measureForSolver();
        Manifold manifold = pair.contacts();
        for (int i = 0; i < manifold.count(); i++) {
            Manifold.Point point = manifold.get(i);
            double closing = pair.closingSpeed(point);
            double travel = (Math.max(0, closing) + pair.pressing(point) * thresholds.dt) * thresholds.dt;
            if (point.gap > Shapes.MARGIN * pair.size + travel || !pair.yields(point)) continue;
            long key = pair.key(point);
            int record = cache.surfaces.find(key);
            boolean loaded = cache.surfaces.read(record, ImpulseTable.NORMAL) > 0;
            if (manifold.grazes && !loaded) continue;
            if (!pair.first.body.isFree() && -point.gap > 0.5 * pair.tolerance()) sunk = Math.max(sunk, -point.gap);
            if (!pair.first.body.isFree() && point.gap < pair.tolerance()) level(pair, point);
            Candidate candidate = candidates.add();
            classify(candidate, pair, point, closing, loaded);
            describe(candidate, pair, point, key).record = record;
        }
    }

    /** A corner that is flush with a floor pushes as the floor does. */
    private void level(ShapePair pair, Manifold.Point point) {
        if (!pair.isFlipped()) {
            // Of several floors one counts, in whatever order they are met.
            if (pair.key() < floorKey) return;
            floorKey = pair.key();
            floorX = point.normalX;
            floorY = point.normalY;
            return;
        }
        onCorner = true;
        if (Math.abs(point.normalX - floorX) + Math.abs(point.normalY - floorY) > 2 * pair.tolerance() / pair.size)
            return;
        point.normalX = floorX;
        point.normalY = floorY;
    }

    private void classify(Candidate candidate, ShapePair pair, Manifold.Point point, double closing, boolean loaded) {
        double restitution = pair.restitution();
        double pressing = pair.pressing(point);
        double touching = ContactThresholds.TOUCHING * pair.size;
        double slow = thresholds.slowForShapes(pair.size, pressing, restitution, false);
        double fast = thresholds.slowForShapes(pair.size, pressing, 0, true);
        boolean caught = pair.first.body.caught || pair.second.body.caught;
        boolean overlaps = point.gap < -ContactThresholds.OVERLAPPING * pair.size;
        boolean stays = (loaded || overlaps) && (restitution == 0 ? -closing : Math.abs(closing)) <= fast;
        boolean settles =
                Math.abs(closing) < slow && point.gap < slow * thresholds.dt + Box.ROUNDING * near.box.magnitude();
        candidate.lasting = point.gap < -touching || (point.gap <= touching && (caught || stays || settles));
        if (restitution == 0 && pair.first.body.isFree())
            fast = Math.max(fast, ContactThresholds.FAST_IN_CROWD * pair.size / thresholds.dt);
        double limit = restitution < 1 ? fast : thresholds.slowForShapes(pair.size, pressing, restitution, true);
        candidate.slow = caught || (closing <= limit && (restitution < 1 || pressing > 0));
        if (!candidate.lasting) return;
        owner.hold(pair.first.body, restitution == 1);
        owner.hold(pair.second.body, restitution == 1);
    }

    private SurfaceConstraint describe(Candidate candidate, ShapePair pair, Manifold.Point point, long key) {
        candidate.pair = pair.key();
        candidate.first = pair.first.body.solverIndex;
        candidate.second = pair.second.body.solverIndex;
        // The solver keeps a contact's levers through the step, so they are those of its middle.
        double half = point.curvature == 0 ? 0.5 * thresholds.dt : 0;
        Pose first = pair.firstPose;
        Pose second = pair.secondPose;
        Pose incident = pair.isFlipped() ? first : second;
        double x = point.x + half * incident.speed(point.x, point.y, 1, 0);
        double y = point.y + half * incident.speed(point.x, point.y, 0, 1);
        turn.set(half * (pair.isFlipped() ? second : first).spin);
        SurfaceConstraint contact = candidate.constraint.begin(
                key, turn.x(point.normalX, point.normalY), turn.y(point.normalX, point.normalY), point.gap);
        if (pair.segment != null)
            contact.setFirst(pair.first.body, x - first.x - half * first.vx, y - first.y - half * first.vy);
        contact.setSecond(
                pair.second.body, x - second.x - half * second.vx, y - second.y - half * second.vy, pair.size);
        contact.rank = PairSchedule.rank(candidate.pair) % LAST + (candidate.first == 0 ? LAST : 0);
        contact.friction = pair.friction();
        contact.curve.set(pair, point);
        contact.depthScale = 6 * pair.deepest();
        contact.surfaceSpeed = pair.surfaceSpeed(point);
        return contact;
    }

    /** Once all threads have found theirs, keeps those of the shapes that are held. */
    void select(int from, int to) {
        int withFloor = 0;
        int withFree = firstWithFree;
        for (int i = from; i < to; i++) {
            sorted.clear();
            withFloor = takeHeld(i + 1, withFloor, firstWithFree);
            withFree = takeHeld(i + 1, withFree, candidates.size());
            sorted.unstableSort(IN_ORDER);
            selectSorted();
        }
    }

    /** Returns where the candidates of that second shape end. */
    private int takeHeld(int second, int from, int to) {
        int end = from;
        for (; end < to && candidates.get(end).second == second; end++) {
            if (owner.isHeld(second) || owner.isHeld(candidates.get(end).first)) sorted.add(candidates.get(end));
        }
        return end;
    }

    private void selectSorted() {
        boolean whole = true;
        for (int i = 0; i < sorted.size(); i++) {
            Candidate candidate = sorted.get(i);
            if (candidate.lasting || candidate.slow) {
                contacts.add(candidate.constraint);
                owner.markSolved(candidate.first);
                owner.markSolved(candidate.second);
            } else {
                whole = false;
            }
            if (i + 1 < sorted.size() && sorted.get(i + 1).pair == candidate.pair) continue;
            if (whole) wholePairs.add(candidate.pair);
            whole = true;
        }
    }
}
