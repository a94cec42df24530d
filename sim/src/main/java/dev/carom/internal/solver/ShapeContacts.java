package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;

/**
 * Finds the lasting contacts of free shapes with walls and other shapes. A shape that has one also gets speculative
 * contacts with what it nears slowly. All faster meetings are left to the flight.
 */
final class ShapeContacts {
    /** Fewer shapes cost more to hand to another thread than to do. */
    private static final int SMALLEST_SHARE = 64;

    /** In the order of their second shapes. */
    final ObjectArrayList<SurfaceConstraint> contacts = new ObjectArrayList<>();

    private final Shapes shapes;
    private final Balls balls;
    private final Workers workers;
    private final ShapeContactFinder[] finders;
    private final Workers.Range findWithFloors;
    private final Workers.Range findWithFree;
    private final Workers.Range select;

    /** By the solver's numbers, the free shapes that have a lasting contact. Any thread may set these. */
    private boolean[] held = {};

    /** And those that have any contact in the solver, or may have. */
    private boolean[] solved = {};

    /** And those that are elastic, or lie on what is. */
    private boolean[] elastic = {};

    ShapeContacts(StepContext step, ContactCache cache) {
        shapes = step.shapes;
        balls = step.balls;
        workers = step.workers;
        finders = new ShapeContactFinder[workers.count()];
        Arrays.setAll(finders, share -> new ShapeContactFinder(step, cache, this));
        findWithFloors = (share, from, to) -> finders[share].findWithFloors(from, to);
        findWithFree = (share, from, to) -> finders[share].findWithFree(from, to);
        select = (share, from, to) -> finders[share].select(from, to);
    }

    /** Takes the contacts of balls, if any rest. */
    void find(SurfaceContacts[] ofBalls, boolean ballsRest) {
        contacts.clear();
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
                if (contact.kind != ContactClassifier.NEAR) hold(contact.segment.body, false);
                if (contact.isSolved(balls)) solved[contact.segment.body.solverIndex] = true;
            }
        }
        for (ShapeContactFinder finder : finders) finder.clear();
        workers.share(findWithFloors, 0, shapes.free.size(), SMALLEST_SHARE);
        workers.share(findWithFree, 0, shapes.free.size(), SMALLEST_SHARE);
        workers.share(select, 0, shapes.free.size(), SMALLEST_SHARE);
        for (ShapeContactFinder finder : finders) {
            contacts.addAll(finder.contacts);
            for (int i = 0; i < finder.wholePairs.size(); i++) shapes.solvedPairs.add(finder.wholePairs.getLong(i));
        }
    }

    boolean isSolved(Body body) {
        return body.isFree() && solved[body.solverIndex];
    }

    boolean slidesElastically(Body body) {
        return elastic[body.solverIndex] || body.surface.restitutionOr(0) == 1;
    }

    void hold(Body body, boolean elastically) {
        if (body.isFree()) held[body.solverIndex] = true;
        if (elastically) elastic[body.solverIndex] = true;
    }

    boolean isHeld(int body) {
        return held[body];
    }

    void markSolved(int body) {
        if (body > 0) solved[body] = true;
    }
}
