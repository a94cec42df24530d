package dev.carom.internal.impacts;

import dev.carom.internal.random.Dice;

/**
 * A ball's straight path since its last impact, or since the start of the step.
 *
 * <p>Places and velocities are those seen by someone who is at rest at the start of the step and then falls freely.
 * To them gravity does not act on balls: the walls accelerate instead.
 */
final class Course {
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

    /** The furthest that it has been from there at an impact, along either axis. */
    double excursion;

    /** Where the broadphase has it. */
    double anchorX;

    double anchorY;

    /** Whether it is off the leash, so that the broadphase cannot be relied on to find it. */
    boolean roaming;

    double xAt(double when) {
        return x + vx * (when - time);
    }

    double yAt(double when) {
        return y + vy * (when - time);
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

    /** Leaves an impact, at which it has arrived, with this velocity. */
    void deflect(Impact impact, double newVx, double newVy) {
        vx = newVx;
        vy = newVy;
        impacts++;
        generation = impact.generation;
        history = Dice.scramble(history + impact.fingerprint() + Double.doubleToRawLongBits(newVx))
                + Double.doubleToRawLongBits(newVy);
    }

    /** The larger in size of two offsets. */
    static double farther(double a, double b) {
        // The bits of sizes are ordered as the sizes are, and unlike doubles they are compared without a branch.
        return Double.longBitsToDouble(
                Math.max(Double.doubleToRawLongBits(Math.abs(a)), Double.doubleToRawLongBits(Math.abs(b))));
    }
}
