package dev.carom.internal.impacts;

import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.util.SplitMix64;

/**
 * A ball's straight path since its last impact, or since the start of the step.
 *
 * <p>A flying ball's path is straight to someone who is at rest at the start of the step and then falls freely, and
 * its place and velocity here are in that falling frame. A held ball's path is straight in the world, and they are the
 * world's. The broadphase and the seams work in the falling frame.
 */
final class Course {
    /** After this many lossy impacts with no room between them, a ball is caught: it may never stop otherwise. */
    private static final int MOST_RATTLES = 8;

    double x;
    double y;
    double vx;
    double vy;
    double time;
    double radius;
    double mass;
    int id;

    /** Its place in the {@link Gathering}. */
    int entry;

    /** How many impacts it has had. A prediction is stale if this has changed. */
    int impacts;

    /** The {@link Impact#generation} of its last impact. */
    int generation;

    /** A hash of all its impacts, by which two tiles tell whether they agree on it. */
    long history;

    /** Where it was at the start of the step. */
    double startX;

    double startY;

    /** The furthest that its path has been from there at an impact, along either axis. */
    double excursion;

    /** Where the broadphase has it. */
    double anchorX;

    double anchorY;

    /** Whether it is off the leash, so that the broadphase cannot be relied on to find it. */
    boolean roaming;

    /** Whether it flies, and all its traits are those of an elastic, smooth ball. */
    boolean plain = true;

    int footing = Footing.FLYING;
    int layer;

    /** Kept apart, so that a gas's courses lie close in memory. Call {@link Courses#equip} before changing them. */
    Traits traits = Traits.PLAIN;

    static final class Traits {
        /** Shared, and never changed. */
        static final Traits PLAIN = new Traits();

        double restitution = 1;
        double friction;
        double pullX;
        double pullY;
        double spin;

        /** What to add to the angle, so that a whole step at the last spin ends at the true one. */
        double turn;

        /** What a held ball's true velocity has beyond that of its path: at the step's end, and at the last impact. */
        double owedVx;

        double owedVy;
        double earlyVx;
        double earlyVy;
        int rattles;

        /** Whether a driven shape has set its path in this step, directly or through others. */
        boolean driven;

        /** Whether another ball has taken it in. It then meets nothing more. */
        boolean absorbed;

        double pull() {
            return Rest.pull(pullX, pullY);
        }
    }

    boolean flies() {
        return footing == Footing.FLYING;
    }

    boolean rests() {
        return footing != Footing.FLYING && footing != Footing.FIXED;
    }

    double inverseMass() {
        return footing == Footing.FIXED ? 0 : 1 / mass;
    }

    double weight() {
        return footing == Footing.FIXED ? Double.POSITIVE_INFINITY : mass;
    }

    double xAt(double when) {
        return x + vx * (when - time);
    }

    double yAt(double when) {
        return y + vy * (when - time);
    }

    double fallingXAt(Space space, double when) {
        return flies() ? xAt(when) : xAt(when) - space.x.fall(when);
    }

    double fallingYAt(Space space, double when) {
        return flies() ? yAt(when) : yAt(when) - space.y.fall(when);
    }

    double fallingVxAt(Space space, double when) {
        return flies() ? vx : vx - space.x.gravity * when;
    }

    double fallingVyAt(Space space, double when) {
        return flies() ? vy : vy - space.y.gravity * when;
    }

    double worldXAt(Space space, double when) {
        return flies() ? xAt(when) + space.x.fall(when) : xAt(when);
    }

    double worldYAt(Space space, double when) {
        return flies() ? yAt(when) + space.y.fall(when) : yAt(when);
    }

    /** The velocity of its path. */
    double worldVxAt(Space space, double when) {
        return flies() ? vx + space.x.gravity * when : vx;
    }

    double worldVyAt(Space space, double when) {
        return flies() ? vy + space.y.gravity * when : vy;
    }

    /** The velocity that its momentum has, at the impact that it has arrived at. */
    double trueVx(Space space) {
        return worldVxAt(space, time) + traits.earlyVx;
    }

    double trueVy(Space space) {
        return worldVyAt(space, time) + traits.earlyVy;
    }

    /** The generation that an impact at this time follows. */
    int generationAt(double when) {
        return when == time ? generation : 0;
    }

    void moveTo(double when) {
        x = xAt(when);
        y = yAt(when);
        time = when;
        double away = farther(x - startX, y - startY);
        if (away > excursion) excursion = away;
    }

    /** Moves to an impact, and says whether it had no room since the last. A held ball speeds up evenly in a step. */
    boolean arrive(double when, double dt) {
        if (footing == Footing.FIXED) return false;
        boolean cramped = (Math.abs(vx) + Math.abs(vy)) * (when - time) < Rest.TOUCHING * radius;
        if (when > time) {
            traits.earlyVx += (traits.owedVx - traits.earlyVx) * (when - time) / (dt - time);
            traits.earlyVy += (traits.owedVy - traits.earlyVy) * (when - time) / (dt - time);
        }
        moveTo(when);
        return cramped;
    }

    /** Counts a cramped impact of the kind that may never end. */
    void rattle() {
        traits.rattles++;
        plain = false;
    }

    boolean rattles() {
        return traits.rattles > MOST_RATTLES;
    }

    /** Takes an impulse at its rim, along a normal that points into it and along the tangent to the left of that. */
    void take(double normalX, double normalY, double push, double shear) {
        shove(normalX, normalY, push, shear);
        double change = -2 * inverseMass() * shear / radius;
        plain &= change == 0;
        traits.spin += change;
        traits.turn -= change * time;
    }

    /** The same through its centre. In a crowd the path stays as it is. */
    void shove(double normalX, double normalY, double push, double shear) {
        double changeX = inverseMass() * (push * normalX - shear * normalY);
        double changeY = inverseMass() * (push * normalY + shear * normalX);
        double pathVx = vx;
        double pathVy = vy;
        vx += changeX;
        vy += changeY;
        if (Footing.isInCrowd(footing)) steer(pathVx, pathVy);
        else if (footing == Footing.RESTING) steer(vx + traits.earlyVx, vy + traits.earlyVy);
    }

    /**
     * Bends a resting ball's path towards where the rest of the step's acceleration takes it, unless that would undo
     * its parting from what it hit. Says whether it did.
     */
    boolean lean(double normalX, double normalY, double partingSpeed) {
        if (partingSpeed + 0.5 * (traits.owedVx * normalX + traits.owedVy * normalY) < 0) return false;
        steer(vx + 0.5 * traits.owedVx, vy + 0.5 * traits.owedVy);
        return true;
    }

    /** Holds it for the rest of the step, against something that lies behind this normal. */
    void comeToRest(Space space, Rest rest, double normalX, double normalY, boolean caught) {
        if (flies()) {
            x += space.x.fall(time);
            y += space.y.fall(time);
            vx += space.x.gravity * time;
            vy += space.y.gravity * time;
            // It is owed the rest of the step's gravity, but for what the contact bears.
            double borne = Math.min(0, space.x.gravity * normalX + space.y.gravity * normalY);
            traits.owedVx = (space.x.gravity - borne * normalX) * (rest.dt - time);
            traits.owedVy = (space.y.gravity - borne * normalY) * (rest.dt - time);
            footing = Footing.RESTING;
            plain = false;
        }
        if (caught && footing != Footing.FIXED && footing != Footing.PARTING) footing = Footing.CAUGHT;
    }

    /** Changes a held ball's path, and not its momentum. */
    void steer(double pathVx, double pathVy) {
        traits.earlyVx += vx - pathVx;
        traits.earlyVy += vy - pathVy;
        traits.owedVx += vx - pathVx;
        traits.owedVy += vy - pathVy;
        vx = pathVx;
        vy = pathVy;
    }

    /**
     * Whether, of two balls that still close after an impact, it is this one that must give way. Within a crowd it is
     * the faster, so that paths only ever slow down and the giving way ends; but a driven shape's push goes through.
     */
    boolean yieldsTo(Course other) {
        if (footing == Footing.FIXED || other.footing == Footing.FIXED) return footing != Footing.FIXED;
        if (!Footing.isInCrowd(other.footing)) return false;
        if (Footing.isInCrowd(footing) && traits.driven != other.traits.driven) return other.traits.driven;
        return !Footing.isInCrowd(footing) || vx * vx + vy * vy >= other.vx * other.vx + other.vy * other.vy;
    }

    /** Ends an impact. A fixed ball keeps no record, since nothing about it changes. */
    void leave(Impact impact) {
        if (footing == Footing.FIXED) return;
        impacts++;
        generation = impact.generation;
        history = SplitMix64.scramble(history + impact.fingerprint() + Double.doubleToRawLongBits(vx))
                + Double.doubleToRawLongBits(vy);
        if (plain) return;
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(traits.spin))
                + footing
                + (traits.driven ? 8 : 0)
                + 16L * traits.rattles;
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(mass)) + (traits.absorbed ? 1 : 0);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(traits.owedVx))
                + Double.doubleToRawLongBits(traits.owedVy);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(traits.earlyVx))
                + Double.doubleToRawLongBits(traits.earlyVy);
    }

    /** The larger in size of two offsets. */
    static double farther(double a, double b) {
        // The bits of sizes are ordered as the sizes are, and unlike doubles they are compared without a branch.
        return Double.longBitsToDouble(
                Math.max(Double.doubleToRawLongBits(Math.abs(a)), Double.doubleToRawLongBits(Math.abs(b))));
    }
}
