package dev.carom.internal.impacts;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Footing;

/** What an impact of two balls does to them. Afterwards, the fields tell of it. */
final class Bounces {
    private final Space space;
    private final Rest rest;

    /** The impulse along the normal times the distance between the centres. Zero if it made a lasting contact. */
    double virial;

    /** From the first ball to the second. */
    double apartX;

    double apartY;

    /** The second ball's velocity as the first saw it, before an impact that was not between plain balls. */
    double relativeVx;

    double relativeVy;

    Bounces(Stage stage) {
        space = stage.space;
        rest = stage.rest;
    }

    /** For two plain balls. */
    void elastically(Impact impact, Course a, Course b) {
        a.moveTo(impact.time);
        b.moveTo(impact.time);
        double dvx = b.vx - a.vx;
        double dvy = b.vy - a.vy;
        double dx = touchingImage(space.x, b.x - a.x, dvx);
        double dy = touchingImage(space.y, b.y - a.y, dvy);
        // Rounding can turn a graze into a miss.
        double closing = -(dx * dvx + dy * dvy);
        double exchange = closing > 0 ? 2 * closing / (dx * dx + dy * dy) : 0;
        double shareOfA = b.mass / (a.mass + b.mass);
        double shareOfB = a.mass / (a.mass + b.mass);
        a.vx -= shareOfA * exchange * dx;
        a.vy -= shareOfA * exchange * dy;
        b.vx += shareOfB * exchange * dx;
        b.vy += shareOfB * exchange * dy;
        a.leave(impact);
        b.leave(impact);
        apartX = dx;
        apartY = dy;
        virial = closing > 0 ? 2 * closing * (a.mass * shareOfA) : 0;
    }

    /** In a period of just two diameters two images can touch at once, and the one that approaches is meant. */
    private static double touchingImage(Axis axis, double apart, double speed) {
        if (Math.abs(apart) < 0.25 * axis.period() || !axis.isPeriodic()) return apart;
        return apart - axis.period() * Math.rint(apart / axis.period() + 0x1p-30 * Math.signum(speed));
    }

    /** Notes how two balls meet, and returns the distance between their centres. */
    private double face(Course a, Course b, double time) {
        relativeVx = b.trueVx(space) - a.trueVx(space);
        relativeVy = b.trueVy(space) - a.trueVy(space);
        apartX = touchingImage(space.x, b.worldXAt(space, time) - a.worldXAt(space, time), relativeVx);
        apartY = touchingImage(space.y, b.worldYAt(space, time) - a.worldYAt(space, time), relativeVy);
        return Math.max(Double.MIN_NORMAL, Math.sqrt(apartX * apartX + apartY * apartY));
    }

    /** The heavier takes the mass and momentum of the other, and is returned. It grows only after the step. */
    Course merge(Impact impact, Course a, Course b) {
        a.arrive(impact.time, rest.dt);
        b.arrive(impact.time, rest.dt);
        face(a, b, impact.time);
        boolean firstStays = Encounter.absorbs(a.weight(), a.id, b.weight(), b.id);
        Course kept = firstStays ? a : b;
        Course gone = firstStays ? b : a;
        double reducedMass = 1 / (a.inverseMass() + b.inverseMass());
        double towards = firstStays ? reducedMass : -reducedMass;
        kept.shove(1, 0, towards * relativeVx, towards * relativeVy);
        kept.mass += gone.mass;
        gone.traits.absorbed = true;
        a.plain = false;
        b.plain = false;
        a.leave(impact);
        b.leave(impact);
        virial = reducedMass * Math.max(0, -(apartX * relativeVx + apartY * relativeVy));
        return kept;
    }

    void generally(Impact impact, Course a, Course b) {
        double time = impact.time;
        boolean crampedA = a.arrive(time, rest.dt);
        boolean crampedB = b.arrive(time, rest.dt);
        double distance = face(a, b, time);
        double normalX = apartX / distance;
        double normalY = apartY / distance;
        double closing = Math.max(0, -(relativeVx * normalX + relativeVy * normalY));
        double radius = Math.min(a.radius, b.radius);
        double restitution = Rest.restitution(a.traits.restitution, b.traits.restitution);
        boolean held = !a.flies() || !b.flies();
        double slow = rest.speed(
                radius, held, Rest.pull(held, a.traits.pullX, a.traits.pullY, b.traits.pullX, b.traits.pullY));
        boolean eitherRests = a.rests() || b.rests();
        if (restitution < 1
                || distance < a.radius + b.radius - Rest.OVERLAPPING * radius
                || (eitherRests && closing <= slow)) {
            if (crampedA) a.rattle();
            if (crampedB) b.rattle();
        }
        boolean stuck = a.rattles() || b.rattles();
        boolean lasting = stuck || closing < slow * rest.share(restitution, eitherRests, normalX, normalY);
        double ease = a.inverseMass() + b.inverseMass();
        double push = (lasting ? 1 : 1 + restitution) * closing / ease;
        double slip =
                relativeVy * normalX - relativeVx * normalY - (a.traits.spin * a.radius + b.traits.spin * b.radius);
        double grip = Rest.friction(a.traits.friction, b.traits.friction) * push;
        double shear = Math.max(-grip, Math.min(grip, -slip / (3 * ease)));
        a.take(-normalX, -normalY, push, shear);
        b.take(normalX, normalY, push, shear);
        if (lasting) {
            a.comeToRest(space, rest, -normalX, -normalY, stuck);
            b.comeToRest(space, rest, normalX, normalY, stuck);
        } else {
            if (a.footing == Footing.RESTING) a.lean(-normalX, -normalY, 0.5 * restitution * closing);
            if (b.footing == Footing.RESTING) b.lean(normalX, normalY, 0.5 * restitution * closing);
        }
        if (a.yieldsTo(b)) follow(a, b, -normalX, -normalY);
        else if (b.yieldsTo(a)) follow(b, a, normalX, normalY);
        a.leave(impact);
        b.leave(impact);
        virial = lasting ? 0 : push * distance;
    }

    /** Stops a ball whose path still leads into one that will not change its own. The normal points to the first. */
    private void follow(Course ball, Course leader, double normalX, double normalY) {
        double parting = (ball.worldVxAt(space, ball.time) - leader.vx) * normalX
                + (ball.worldVyAt(space, ball.time) - leader.vy) * normalY;
        if (parting >= 0) return;
        if (leader.footing == Footing.FIXED) {
            if (!ball.flies()) ball.steer(ball.vx - parting * normalX, ball.vy - parting * normalY);
        } else {
            ball.comeToRest(space, rest, 0, 0, true);
            if (leader.footing == Footing.PARTING) ball.footing = Footing.PARTING;
            ball.traits.driven |= leader.traits.driven;
            ball.steer(leader.vx, leader.vy);
        }
    }
}
