package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.NearShapePairs;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.Pose;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Finds the lasting contacts of free shapes with walls and other shapes. A shape that has one also gets speculative
 * contacts with what it nears slowly. All faster meetings are left to the flight.
 */
final class ShapeContacts {

    /** Walls and still shapes have the last word. */
    private static final Comparator<Candidate> IN_ORDER = (a, b) -> {
        if ((a.first == 0) != (b.first == 0)) return a.first == 0 ? 1 : -1;
        if (a.second != b.second) return Integer.compare(a.second, b.second);
        return a.pair != b.pair ? Long.compare(a.pair, b.pair) : Long.compare(a.constraint.key, b.constraint.key);
    };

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

    final ObjectArrayList<SurfaceConstraint> contacts = new ObjectArrayList<>();

    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ContactCache cache;
    private final NearShapePairs near;
    private final Rotation turn = new Rotation();
    private final Pool<Candidate> candidates = new Pool<>(Candidate::new);
    private final ObjectArrayList<Candidate> sorted = new ObjectArrayList<>();

    /** By the solver's numbers, the free shapes that have a lasting contact. */
    private boolean[] held = {};

    /** And those that have any contact in the solver, or may have. */
    private boolean[] solved = {};

    /** And those that are elastic, or lie on what is. */
    private boolean[] elastic = {};

    /** How deep the body in hand lies in a floor, if that is too deep for the usual tolerance. */
    private double sunk;

    /** The normal of a side that it lies on, and whether it also lies on a corner, as at a seam between tiles. */
    private double floorX;

    private double floorY;
    private boolean onCorner;

    private final Balls balls;

    ShapeContacts(StepContext step, ContactCache cache) {
        shapes = step.shapes;
        balls = step.balls;
        thresholds = step.thresholds;
        this.cache = cache;
        near = new NearShapePairs(step, this::meet);
    }

    /** Takes the contacts of balls, if any rest. */
    void find(SurfaceContacts[] ofBalls, boolean ballsRest) {
        contacts.clear();
        candidates.clear();
        shapes.solvedPairs.clear();
        if (shapes.free.isEmpty()) return;
        held = Scratch.fit(held, shapes.moving.size() + 1);
        solved = Scratch.fit(solved, held.length);
        elastic = Scratch.fit(elastic, held.length);
        Arrays.fill(elastic, false);
        Arrays.fill(held, false);
        Arrays.fill(solved, false);
        for (int part = 0; ballsRest && part < ofBalls.length; part++) {
            for (int i = 0; i < ofBalls[part].contacts.size(); i++) {
                SurfaceContact contact = ofBalls[part].contacts.get(i);
                if (contact.segment == null) continue;
                if (contact.kind != ContactClassifier.NEAR) hold(contact.segment.body);
                if (contact.isSolved(balls)) solved[contact.segment.body.solverIndex] = true;
            }
        }
        for (int i = 0; i < shapes.free.size(); i++) {
            Body body = shapes.free.get(i);
            if (body.asleep) continue;
            int before = candidates.size();
            sunk = 0;
            floorX = 0;
            floorY = 0;
            onCorner = false;
            near.findFor(body);
            if (sunk == 0 && !onCorner) continue;
            body.sweep.sunk = sunk;
            candidates.truncate(before);
            near.findFor(body);
        }
        select();
    }

    boolean isSolved(Body body) {
        return body.isFree() && solved[body.solverIndex];
    }

    boolean slidesElastically(Body body) {
        return elastic[body.solverIndex] || body.surface.restitutionOr(0) == 1;
    }

    private void hold(Body body) {
        held[body.solverIndex] = body.isFree();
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
        boolean sunk = point.gap < -ContactThresholds.OVERLAPPING * pair.size;
        boolean stays = (loaded || sunk) && (restitution == 0 ? -closing : Math.abs(closing)) <= fast;
        boolean settles =
                Math.abs(closing) < slow && point.gap < slow * thresholds.dt + Box.ROUNDING * near.box.magnitude();
        candidate.lasting = point.gap < -touching || (point.gap <= touching && (caught || stays || settles));
        if (restitution == 0 && pair.first.body.isFree())
            fast = Math.max(fast, ContactThresholds.FAST_IN_CROWD * pair.size / thresholds.dt);
        double limit = restitution < 1 ? fast : thresholds.slowForShapes(pair.size, pressing, restitution, true);
        candidate.slow = caught || (closing <= limit && (restitution < 1 || pressing > 0));
        if (!candidate.lasting) return;
        hold(pair.first.body);
        hold(pair.second.body);
        elastic[pair.first.body.solverIndex] |= restitution == 1;
        elastic[pair.second.body.solverIndex] |= restitution == 1;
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
        contact.friction = pair.friction();
        contact.curve.set(pair, point);
        contact.depthScale = 6 * pair.deepest();
        contact.surfaceSpeed = pair.surfaceSpeed(point);
        return contact;
    }

    private void select() {
        sorted.clear();
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            if (held[candidate.first] || held[candidate.second]) sorted.add(candidate);
        }
        sorted.unstableSort(IN_ORDER);
        boolean whole = true;
        for (int i = 0; i < sorted.size(); i++) {
            Candidate candidate = sorted.get(i);
            if (candidate.lasting || candidate.slow) {
                contacts.add(candidate.constraint);
                solved[candidate.first] = true;
                solved[candidate.second] = true;
            } else {
                whole = false;
            }
            if (i + 1 < sorted.size() && sorted.get(i + 1).pair == candidate.pair) continue;
            if (whole) shapes.solvedPairs.add(candidate.pair);
            whole = true;
        }
    }
}
