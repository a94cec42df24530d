package dev.carom.internal.sleep;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.solver.SurfaceConstraint;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.UnionFind;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Free shapes sleep by island: those in contact with each other, once all have stopped and the balls on them sleep. The
 * solver never sees a sleeping shape, since whatever is about to lean on one wakes it first.
 */
public final class ShapeSleep {
    /** In extents between checks. A shape has no anchor, so its speed must tell whether it keeps still. */
    private static final double STILL = 1e-5;

    private final StepContext step;
    private final Shapes shapes;
    private final Balls balls;
    private final ContactManager contacts;
    private final ContactCache cache;
    private final List<SurfaceConstraint> solved;
    private final Waker waker;
    private final UnionFind islands = new UnionFind();
    private final List<Body> fallen = new ObjectArrayList<>();
    private final List<Body> touched = new ObjectArrayList<>();
    private final List<Body> struck = new ObjectArrayList<>();

    /** For the root of each island, by the solver's numbers. */
    private boolean[] restless = {};

    private long thawedVersion = -1;

    ShapeSleep(StepContext step, ContactManager contacts, List<SurfaceConstraint> solved, Waker waker) {
        this.step = step;
        this.contacts = contacts;
        this.solved = solved;
        this.waker = waker;
        shapes = step.shapes;
        balls = step.balls;
        cache = contacts.cache;
    }

    /** Starts a step, in which each shape that is awake must wake what it may reach. */
    void begin() {
        waker.stirring.clear();
        for (int i = 0; waker.anySleep() && i < shapes.moving.size(); i++) {
            if (!shapes.moving.get(i).asleep) waker.stirring.add(shapes.moving.get(i));
        }
    }

    /** Lets them do so, and those that they wake in turn. Says whether there were any. */
    boolean spread() {
        boolean any = !waker.stirring.isEmpty();
        while (!waker.stirring.isEmpty()) {
            Body body = waker.stirring.pop();
            if (body.isFree() && !body.sweep.flies) shapes.begin(body, step.thresholds.dt);
            waker.wakeAhead(body);
        }
        if (thawedVersion != shapes.version()) cache.thawShapes(shapes);
        thawedVersion = shapes.version();
        return any;
    }

    /** Once the balls' contacts are known, says whether the solver would need a sleeping shape for any. */
    public boolean findTouched() {
        touched.clear();
        for (SurfaceContacts some : contacts.finder.surfaces) {
            for (int i = 0; shapes.anySleep() && contacts.ballsRest() && i < some.contacts.size(); i++) {
                SurfaceContact contact = some.contacts.get(i);
                if (contact.segment != null && contact.segment.body.asleep && contact.isSolved(balls))
                    touched.add(contact.segment.body);
            }
        }
        return !touched.isEmpty();
    }

    public void wakeTouched() {
        for (int i = 0; i < touched.size(); i++) waker.wake(touched.get(i));
    }

    /** After the commit, and before the shapes move. */
    public void wakeStruck() {
        struck.clear();
        for (int i = 0; shapes.anySleep() && i < shapes.free.size(); i++) {
            Body body = shapes.free.get(i);
            if (!body.asleep || body.sweep.sleeps()) continue;
            waker.wake(body);
            struck.add(body);
        }
        for (int i = 0; i < struck.size(); i++) waker.wakeForEdit(struck.get(i));
    }

    /** Before the balls are checked. The shapes keep their velocities until {@link #finish}. */
    void putToSleep(double interval) {
        islands.reset(shapes.moving.size() + 1);
        restless = Scratch.fit(restless, shapes.moving.size() + 1);
        Arrays.fill(restless, false);
        for (int i = 0; i < solved.size(); i++) {
            SurfaceConstraint contact = solved.get(i);
            if (contact.firstBody() > 0 && contact.secondShape() > 0)
                islands.unite(contact.firstBody(), contact.secondShape());
        }
        for (int i = 0; i < shapes.moving.size(); i++)
            restless[islands.root(i + 1)] |= !isStill(shapes.moving.get(i), interval);
        fallen.clear();
        for (int i = 0; i < shapes.free.size(); i++) {
            if (shapes.free.get(i).asleep || restless[islands.root(i + 1)]) continue;
            fallen.add(shapes.free.get(i));
            shapes.setAsleep(shapes.free.get(i), true);
        }
    }

    /** Only the solver's word counts: an impact can stop a shape for a moment, where nothing holds it. */
    private static boolean isStill(Body body, double interval) {
        BodySweep sweep = body.sweep;
        if (!body.isFree() || sweep.flies || sweep.impacts > 0) return false;
        double speed = Math.max(Math.abs(sweep.pathVx) + Math.abs(sweep.pathVy), Math.abs(body.vx) + Math.abs(body.vy));
        return (speed / body.extent + Math.max(Math.abs(sweep.pathSpin), Math.abs(body.spin))) * interval < STILL;
    }

    /** Whether a body, by the solver's number, is still or asleep. */
    boolean isStatic(int body) {
        return body == 0 || shapes.moving.get(body - 1).asleep;
    }

    /** Once the balls have been checked, stops the islands on which none is awake, and wakes the others again. */
    void finish() {
        if (fallen.isEmpty()) return;
        for (int i = 0; i < solved.size(); i++) {
            int slot = cache.ballAtSurface(i);
            if (slot != Balls.ABSENT && !balls.sleepers.isStatic(slot))
                restless[islands.root(solved.get(i).firstBody())] = true;
        }
        for (int i = 0; i < fallen.size(); i++)
            restless[islands.root(fallen.get(i).solverIndex)] |= !fallen.get(i).asleep;
        for (int i = 0; i < fallen.size(); i++) {
            if (restless[islands.root(fallen.get(i).solverIndex)]) shapes.setAsleep(fallen.get(i), false);
            else stop(fallen.get(i));
        }
        for (int i = 0; i < solved.size(); i++) {
            // Those of sleeping balls are frozen already, and a fixed ball has contacts only with free shapes.
            int slot = cache.ballAtSurface(i);
            SurfaceConstraint contact = solved.get(i);
            if (slot == Balls.ABSENT
                    ? isStatic(contact.secondShape())
                    : balls.fixed.get(slot) != 0 && isStatic(contact.firstBody())) contact.freeze(cache, i);
        }
    }

    private void stop(Body body) {
        body.vx = 0;
        body.vy = 0;
        body.spin = 0;
        shapes.begin(body, 0);
    }
}
