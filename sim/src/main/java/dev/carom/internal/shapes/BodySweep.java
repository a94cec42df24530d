package dev.carom.internal.shapes;

/**
 * A body's motion through one step: steady, but for its oscillation, and for the impacts that a free body takes. The
 * body itself is left alone until {@link #commit}, so a step that fails changes nothing.
 */
public final class BodySweep {
    private final Body body;

    /** The time within the step at which the centre and the angle below hold. */
    public double since;

    public double x;
    public double y;
    public double angle;
    public double cos = 1;
    public double sin;

    /** The velocity of the path. That of a free body can differ from its true one, which the solver found. */
    public double pathVx;

    public double pathVy;
    public double pathSpin;
    public double vx;
    public double vy;
    public double spin;

    /** Whether it is free and touches nothing in this step. */
    public boolean flies;

    public final Supports supports = new Supports();

    /** Whether a support keeps its path from following its last impulse. */
    public boolean blocked;

    /** Of a free body, from gravity and forces. The true velocity above is that at the step's end. */
    public double accelerationX;

    public double accelerationY;

    /** A prediction is stale if this has changed. */
    public int impacts;

    public int generation;

    /** The first of its pieces among all segments. */
    public int firstSegment;

    /** One more than its place among the bodies that move; zero for one that is still. */
    public int solverIndex;

    BodySweep(Body body) {
        this.body = body;
    }

    void begin() {
        since = 0;
        impacts = 0;
        flies = false;
        supports.clear();
        accelerationX = 0;
        accelerationY = 0;
        generation = 0;
        x = body.x;
        y = body.y;
        turnTo(body.angle);
        vx = body.vx;
        vy = body.vy;
        spin = body.spin;
        followVelocity();
    }

    private void turnTo(double newAngle) {
        if (newAngle == angle) return;
        angle = newAngle;
        cos = StrictMath.cos(angle);
        sin = StrictMath.sin(angle);
    }

    private void followVelocity() {
        pathVx = vx;
        pathVy = vy;
        pathSpin = spin;
    }

    /** Takes an impulse, and its torque about the centre, at a time within the step and with some of it left. */
    public void applyImpulse(
            double time, double left, int impactGeneration, double impulseX, double impulseY, double torque) {
        moveTo(time);
        vx += body.inverseMassX * impulseX;
        vy += body.inverseMassY * impulseY;
        spin += body.inverseInertia * torque;
        double fall = accelerationX * pathVx + accelerationY * pathVy;
        followVelocity();
        if (flies) {
            pathVx -= 0.5 * accelerationX * left;
            pathVy -= 0.5 * accelerationY * left;
        }
        blocked = supports.block(body);
        flies &= !blocked;
        double rise = (fall - (accelerationX * pathVx + accelerationY * pathVy)) * left;
        if (!flies && rise > 0) payFor(rise);
        impacts++;
        generation = impactGeneration;
    }

    /** A straight path against the acceleration costs this energy for each unit of mass, which the velocity gives. */
    private void payFor(double energy) {
        double size = Math.sqrt(accelerationX * accelerationX + accelerationY * accelerationY);
        double along = (vx * accelerationX + vy * accelerationY) / size;
        double change = Math.copySign(Math.sqrt(Math.max(0, along * along - 2 * energy)), along) - along;
        vx += change * accelerationX / size;
        vy += change * accelerationY / size;
    }

    /** The velocity of the centre with this much of the step left, oscillation aside. */
    public double vxBefore(double left) {
        return flies ? vx - accelerationX * left : vx;
    }

    public double vyBefore(double left) {
        return flies ? vy - accelerationY * left : vy;
    }

    public void moveTo(double time) {
        x += pathVx * (time - since);
        y += pathVy * (time - since);
        turnTo(angle + pathSpin * (time - since));
        since = time;
    }

    /** The centre at a time, oscillation included. */
    public double xAt(double time) {
        return x + pathVx * (time - since) + body.amplitudeX * oscillation(time);
    }

    public double yAt(double time) {
        return y + pathVy * (time - since) + body.amplitudeY * oscillation(time);
    }

    private double oscillation(double time) {
        return body.frequency == 0 ? 0 : StrictMath.sin(body.phase + body.frequency * time);
    }

    /** Times the amplitude, this is the velocity of the oscillation. */
    double oscillationRate(double time) {
        return body.frequency == 0 ? 0 : body.frequency * StrictMath.cos(body.phase + body.frequency * time);
    }

    /** No point of the body moves faster than this on its path. */
    public double topSpeed() {
        double oscillation = (Math.abs(body.amplitudeX) + Math.abs(body.amplitudeY)) * Math.abs(body.frequency);
        return Math.abs(pathVx) + Math.abs(pathVy) + Math.abs(pathSpin) * body.extent + oscillation;
    }

    /** Gives the body the place and the velocity that it ends the step with. */
    void commit(double dt) {
        body.x = x;
        body.y = y;
        body.angle = angle;
        body.vx = vx;
        body.vy = vy;
        body.spin = spin;
        body.phase += body.frequency * dt;
    }
}
