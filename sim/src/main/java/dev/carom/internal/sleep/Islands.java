package dev.carom.internal.sleep;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.FrozenContacts;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.PairGeometry;
import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Weighs each <em>island</em> of sleepers, in contact or linked, against what holds it up.
 *
 * <p>A heap on a slight slope is out of balance as a whole, though none of its balls would notice, and must not fall
 * asleep. And a sleeper takes a small change of load without waking, and does not pass it on. So that the floor still
 * reports the true weight, the loads in its island are scaled to bear it; once that is by too much, the island wakes.
 */
final class Islands {
    /** The share of its weight by which a new island may be out of balance, with balls at work on it or without. */
    private static final double WHILE_DISTURBED = 0.008;

    private static final double AT_REST = 3e-5;

    /** The same for an old one, counting all that its loads have been scaled by. */
    private static final double MOST_RESCALING = 0.03;

    /** The same for one ball. */
    private static final double ONE_BALL = 0.01;

    /** A new island must not be speeding up: its speed, over its mean speed since the last check, is at most this. */
    private static final double SLOWING = 1.001;

    /** In radii between checks. A slower island has stopped. */
    private static final double STOPPED = 1e-6;

    /** Sums are of whole multiples of its inverse, so that their order cannot show. */
    private static final double RESOLUTION = 0x1p36;

    private static final byte UNSEEN = 0;
    private static final byte SEEN = 1;
    private static final byte NEW = 2;

    private final StepContext step;
    private final Balls balls;
    private final ContactCache cache;
    private final NeighborList list;
    private final PairGeometry geometry;

    /** For each part of a pass. */
    private final double[][] normals;

    private final PairSchedule.Pass sumPushes = this::sumPushes;
    private final Waker waker;
    private final LinkSleep links;
    private final IntArrayList members = new IntArrayList(256);
    private final IntArrayList toWake = new IntArrayList(256);
    private final double[] held = new double[2];

    private byte[] marks = {};
    private int unbalanced;

    /** For each sleeper, whether it is in contact with a ball that is awake, and the force of those on it. */
    private boolean[] touched = {};

    private double[] pushes = {};

    /** For each sleeper, what an audit is to scale its loads by. */
    private double[] factors = {};

    /** Of the members. */
    private double heaviest;

    private double largest;
    private boolean disturbed;

    /** The net force on them over their weight, and the share by which their frozen contacts bear too little. */
    private double imbalance;

    private double shortfall;

    /** The mean of their column of that name. */
    private double rescaled;

    /** In the largest radii: how far their centre of mass would go between checks at its speed, and how far it went. */
    private double going;

    private double gone;

    Islands(StepContext step, ContactManager contacts, Waker waker, LinkSleep links) {
        this.links = links;
        this.step = step;
        this.waker = waker;
        balls = step.balls;
        cache = contacts.cache;
        list = contacts.finder.neighborList;
        geometry = new PairGeometry(step.balls, step.space);
        normals = Scratch.forThreads(list.schedule.mostParts());
    }

    /**
     * Whether many balls that would be the first sleepers are speeding up as a whole, as a pile does in a swing.
     * {@link #weighNew} would only wake them again, at far more cost.
     */
    boolean speedUpTogether(IntArrayList fallen, double interval) {
        if (fallen.size() <= StillBalls.MANY || balls.sleepers.count() > 0) return false;
        members.clear();
        members.addElements(0, fallen.elements(), 0, fallen.size());
        measureSizes();
        measureMotion(interval);
        return going + gone > STOPPED && going > SLOWING * gone;
    }

    /** Weighs the islands that consist wholly of these balls, which have just fallen asleep. */
    void weighNew(IntArrayList fallen, double interval) {
        if (fallen.isEmpty()) return;
        begin();
        for (int i = 0; i < fallen.size(); i++) marks[fallen.getInt(i)] = NEW;
        for (int i = 0; i < fallen.size(); i++) {
            if (marks[fallen.getInt(i)] != NEW || !collect(fallen.getInt(i), NEW)) continue;
            measureMotion(interval);
            // The loads of the last substep need not quite balance, even in an island that has wholly stopped.
            if (going + gone > STOPPED && !(going <= SLOWING * gone && isBalanced())) wakeMembers();
        }
        waker.wake(toWake, 0);
    }

    private boolean isBalanced() {
        measureForces();
        return imbalance <= (disturbed ? WHILE_DISTURBED : AT_REST);
    }

    /** Says whether the forces on most sleepers balance one by one, too. */
    boolean weighAll() {
        begin();
        factors = Scratch.fit(factors, balls.count());
        unbalanced = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (marks[slot] != UNSEEN || !balls.sleepers.has(slot)) continue;
            collect(slot, UNSEEN);
            measureForces();
            boolean bearable =
                    imbalance <= MOST_RESCALING && Math.abs(rescaled * (1 + shortfall) - 1) <= MOST_RESCALING;
            scaleMembers(bearable ? 1 + shortfall : 1);
            if (!bearable) wakeMembers();
        }
        cache.frozenPairs.scale(factors);
        cache.frozenSurfaces.scale(factors);
        for (int i = 0; i < toWake.size(); i++) waker.wake(toWake.getInt(i));
        return unbalanced <= balls.sleepers.count() / 4;
    }

    private void wakeMembers() {
        toWake.addElements(toWake.size(), members.elements(), 0, members.size());
    }

    private void scaleMembers(double factor) {
        for (int i = 0; i < members.size(); i++) {
            int slot = members.getInt(i);
            factors[slot] = factor;
            balls.rescaled.set(slot, factor * balls.rescaled.get(slot));
        }
    }

    private void begin() {
        toWake.clear();
        links.makeRings();
        marks = Scratch.fit(marks, balls.count());
        touched = Scratch.fit(touched, balls.count());
        pushes = Scratch.fit(pushes, 2 * balls.count());
        Arrays.fill(marks, 0, balls.count(), UNSEEN);
        Arrays.fill(touched, 0, balls.count(), false);
        list.schedule.run(sumPushes);
    }

    private void sumPushes(int part, int from, int to) {
        for (int pair = from; pair < to; pair++) {
            if (cache.pairs.read(pair, ImpulseTable.NORMAL) == 0) continue;
            push(list.ends[2 * pair], pair, -1, normals[part]);
            push(list.ends[2 * pair + 1], pair, 1, normals[part]);
        }
    }

    private void push(int slot, int pair, int sign, double[] direction) {
        if (!balls.sleepers.has(slot)) return;
        geometry.measure(list.ends[2 * pair], list.ends[2 * pair + 1], direction, 0);
        double normalX = sign * direction[0];
        double normalY = sign * direction[1];
        double normal = cache.pairs.read(pair, ImpulseTable.NORMAL);
        double tangent = cache.pairs.read(pair, ImpulseTable.TANGENT);
        pushes[2 * slot] = (touched[slot] ? pushes[2 * slot] : 0) + (normal * normalX - tangent * normalY);
        pushes[2 * slot + 1] = (touched[slot] ? pushes[2 * slot + 1] : 0) + (normal * normalY + tangent * normalX);
        touched[slot] = true;
    }

    /** Lists the sleepers of one mark that are joined to a ball, and says whether they are a whole island. */
    private boolean collect(int start, byte mark) {
        FrozenContacts frozen = cache.frozenPairs;
        boolean whole = true;
        disturbed = false;
        members.clear();
        members.add(start);
        marks[start] = SEEN;
        for (int i = 0; i < members.size(); i++) {
            int slot = members.getInt(i);
            disturbed |= touched[slot];
            whole &= join(links.nextInRing(slot), mark);
            for (int link = frozen.first(slot); link != FrozenContacts.NONE; link = frozen.next(link))
                whole &= join(frozen.ball(link ^ 1), mark);
        }
        if (whole) measureSizes();
        return whole;
    }

    private void measureSizes() {
        heaviest = 0;
        largest = 0;
        for (int i = 0; i < members.size(); i++) {
            heaviest = Branchless.maxAbs(heaviest, balls.mass.values[members.getInt(i)]);
            largest = Branchless.maxAbs(largest, balls.radius.values[members.getInt(i)]);
        }
    }

    /** Says no for a sleeper of another mark. */
    private boolean join(int slot, byte mark) {
        if (marks[slot] == SEEN || !balls.sleepers.has(slot)) return true;
        if (marks[slot] != mark) return false;
        marks[slot] = SEEN;
        members.add(slot);
        return true;
    }

    private void measureForces() {
        double scale = RESOLUTION / (heaviest * step.thresholds.gravity());
        long sumX = 0;
        long sumY = 0;
        long borne = 0;
        long mass = 0;
        long scaled = 0;
        for (int i = 0; i < members.size(); i++) {
            int slot = members.getInt(i);
            cache.sumFrozenForces(slot, step.space, held);
            if (length(held[0], held[1]) > ONE_BALL * balls.mass.values[slot] * step.thresholds.gravity()) unbalanced++;
            sumX += round(scale * (held[0] + (touched[slot] ? pushes[2 * slot] : 0)));
            sumY += round(scale * (held[1] + (touched[slot] ? pushes[2 * slot + 1] : 0)));
            double weight = step.thresholds.gravity() + down(balls.accelerationX(slot), balls.accelerationY(slot));
            borne += round(scale * (balls.mass.values[slot] * weight - down(held[0], held[1])));
            mass += round(RESOLUTION * (balls.mass.values[slot] / heaviest));
            scaled += round(RESOLUTION * (balls.mass.values[slot] / heaviest) * balls.rescaled.get(slot));
        }
        imbalance = length((double) sumX, (double) sumY) / mass;
        shortfall = down((double) sumX, (double) sumY) / borne;
        rescaled = (double) scaled / mass;
    }

    private double down(double x, double y) {
        return (x * step.space.x.gravity + y * step.space.y.gravity) / step.thresholds.gravity();
    }

    private void measureMotion(double interval) {
        long goingX = 0;
        long goingY = 0;
        long goneX = 0;
        long goneY = 0;
        long mass = 0;
        for (int i = 0; i < members.size(); i++) {
            int slot = members.getInt(i);
            double scale = RESOLUTION * (balls.mass.values[slot] / heaviest) / largest;
            mass += round(scale * largest);
            goingX += round(scale * (balls.vx.values[slot] - balls.pendingVx.values[slot]) * interval);
            goingY += round(scale * (balls.vy.values[slot] - balls.pendingVy.values[slot]) * interval);
            goneX += round(scale * (balls.x.values[slot] - balls.anchorX.get(slot)));
            goneY += round(scale * (balls.y.values[slot] - balls.anchorY.get(slot)));
        }
        going = length((double) goingX, (double) goingY) / mass;
        gone = length((double) goneX, (double) goneY) / mass;
    }

    /** Math.round takes several times as long. */
    private static long round(double value) {
        return (long) Math.rint(value);
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
