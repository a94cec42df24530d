package dev.carom.internal.shapes;

import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.SplitMix64;

/**
 * A body's motion from its last impact to the end of a step. The body itself is left alone until {@link #commit}, so a
 * step that fails changes nothing.
 *
 * <p>A free body <em>flies</em> on a parabola, or is <em>held</em> on a straight path by what it lies on. One whose
 * impacts would not end is <em>caught</em>: it stays where it is, and keeps its momentum for the next solve. If a
 * driven shape then runs into it, it is <em>carried</em> along; and if it can go no further, it is <em>pinned</em>.
 */
public final class BodySweep {
    /** The chatter at which a body is caught, and what an impact that loses energy adds to it. */
    private static final int MOST_CHATTER = 1024;

    public static final int LOSSY = 64;

    /** A body that would be carried in a new way more often than this is pinned. */
    private static final int MOST_CARRIES = 8;

    public Body body;

    /** The time at which the place, the rotation and the velocities hold, and that at which the step ends. */
    public double since;

    public double end;
    public final Rotation rotation = new Rotation();
    private double x;
    private double y;

    public double pathVx;
    public double pathVy;
    public double pathSpin;

    /** The velocity that an impact acts on. Only that of a body which is held can differ from its path's. */
    public double vx;

    public double vy;
    public double spin;

    /** Of a free body, from gravity and forces. */
    public double accelerationX;

    public double accelerationY;
    public boolean flies;

    /** The place up to which the velocity of a held body has paid for its height. */
    private double paidX;

    private double paidY;
    private int chatter;
    private int carries;

    /** The driven body that it goes along with, or else its own. */
    public Body carrier;

    /** How deep it has sunk into what it lies on. */
    public double sunk;

    /** A prediction is stale if this has changed. */
    public int impacts;

    public int generation;

    /** A hash of all its impacts, by which two tiles tell whether they agree on it. */
    public long history;

    /** These hold all of it for the rest of the step, and for the whole step. */
    public final Box box = new Box();

    public final Box range = new Box();

    /** One that is to be {@linkplain #set set}. */
    public BodySweep() {
        this(BodyFactory.GROUND);
    }

    BodySweep(Body body) {
        this.body = body;
        carrier = body;
    }

    void begin(Space space, double dt) {
        since = 0;
        end = dt;
        impacts = 0;
        generation = 0;
        chatter = 0;
        carries = 0;
        carrier = body;
        sunk = 0;
        history = ~body.id;
        flies = body.isFree() && !body.asleep;
        accelerationX = fall(space.x.gravity, body.inverseMassX, body.forceX + body.pushX + body.fieldX);
        accelerationY = fall(space.y.gravity, body.inverseMassY, body.forceY + body.pushY + body.fieldY);
        x = space.x.wrap(body.x);
        y = space.y.wrap(body.y);
        paidX = x;
        paidY = y;
        rotation.set(body.rotation());
        vx = body.vx;
        vy = body.vy;
        spin = body.spin + body.inverseInertia * body.pushTorque * dt;
        launch();
    }

    private static double fall(double gravity, double inverseMass, double force) {
        return inverseMass == 0 ? 0 : gravity + inverseMass * force;
    }

    public void set(BodySweep other) {
        body = other.body;
        since = other.since;
        end = other.end;
        rotation.set(other.rotation);
        x = other.x;
        y = other.y;
        pathVx = other.pathVx;
        pathVy = other.pathVy;
        pathSpin = other.pathSpin;
        vx = other.vx;
        vy = other.vy;
        spin = other.spin;
        accelerationX = other.accelerationX;
        accelerationY = other.accelerationY;
        flies = other.flies;
        paidX = other.paidX;
        paidY = other.paidY;
        chatter = other.chatter;
        carries = other.carries;
        carrier = other.carrier;
        sunk = other.sunk;
        impacts = other.impacts;
        generation = other.generation;
        history = other.history;
        box.set(other.box);
        range.set(other.range);
    }

    /** Starts the flight of one that flies, with the velocities that it has been given since. */
    public void launch() {
        setPath(vx, vy, spin);
        range.set(box);
    }

    /** Holds it on the solver's path. Its velocities must be those that it ends the step with. */
    public void holdOnPath(double newVx, double newVy, double newSpin) {
        flies = false;
        setPath(newVx, newVy, newSpin);
        paidX = xAt(end);
        paidY = yAt(end);
        range.set(box);
    }

    /** Gives it other velocities to start its flight with. */
    public void launch(double newVx, double newVy, double newSpin) {
        vx = newVx;
        vy = newVy;
        spin = newSpin;
        setPath(vx, vy, spin);
        range.set(box);
    }

    /** Holds it from the impact that it has been moved to. */
    public void hold() {
        if (!flies) return;
        flies = false;
        paidX = x;
        paidY = y;
    }

    /** Counts an impact that may be one of endlessly many. One that starts something new has a weight below zero. */
    public void addChatter(int weight) {
        if (isCaught()) return;
        chatter = Math.max(0, chatter + weight);
        if (!isCaught()) return;
        hold();
        setPath(0, 0, 0);
    }

    /** Catches it, within an impact, and has it stand still. If it was being carried, it is pinned. */
    public void stop() {
        addChatter(MOST_CHATTER + 1);
        if (carries > 0) carries = MOST_CARRIES + 1;
        carrier = body;
        setPath(0, 0, 0);
    }

    /** Catches it, within an impact, and has it end the step as it now lies on a body that is posed so. */
    public void carry(BodySweep by, Pose pose) {
        double left = end - since;
        if (++carries > MOST_CARRIES || left == 0) {
            stop();
            return;
        }
        addChatter(MOST_CHATTER + 1);
        carrier = by.carrier;
        double cos = StrictMath.cos(by.pathSpin * left) - 1;
        double sin = StrictMath.sin(by.pathSpin * left);
        setPath(
                (by.xAt(end) - by.xAt(since) + cos * (x - pose.x) - sin * (y - pose.y)) / left,
                (by.yAt(end) - by.yAt(since) + sin * (x - pose.x) + cos * (y - pose.y)) / left,
                by.pathSpin);
        range.include(box);
    }

    /** Whether it is driven, or goes along with what is. */
    public boolean carries() {
        return body.isFree() ? carries > 0 && !isPinned() : !body.isStill();
    }

    /** A sleeper is held where it is. Once it is struck, it goes on like any other body that is held. */
    public boolean sleeps() {
        return body.asleep && impacts == 0;
    }

    public boolean isPinned() {
        return carries > MOST_CARRIES;
    }

    public boolean isCaught() {
        return chatter > MOST_CHATTER;
    }

    /** Takes an impulse, and its torque about the centre, at the impact that it has been moved to. */
    public void applyImpulse(double impulseX, double impulseY, double torque) {
        vx += body.inverseMassX * impulseX;
        vy += body.inverseMassY * impulseY;
        spin += body.inverseInertia * torque;
        double unpaid = flies ? 0 : unpaidShare();
        if (isCaught()) setPath(pathVx, pathVy, pathSpin);
        else setPath(vx + unpaid * accelerationX, vy + unpaid * accelerationY, spin);
        range.include(box);
    }

    /** Times the acceleration, the part of the velocity that would take a held body higher than it can pay for. */
    private double unpaidShare() {
        double squared = accelerationX * accelerationX + accelerationY * accelerationY;
        double rise = -(vx * accelerationX + vy * accelerationY);
        if (rise <= 0 || since == end) return 0;
        return Math.max(0, rise - Math.max(0, 0.5 * rise * rise / squared - debt()) / (end - since)) / squared;
    }

    /** For a unit of mass, the energy that a held body has gained in height and not paid for. */
    private double debt() {
        return accelerationX * (paidX - x) + accelerationY * (paidY - y);
    }

    /** Whether its path does not follow its velocity. */
    public boolean isBlocked() {
        return pathVx != vx || pathVy != vy || pathSpin != spin;
    }

    public void finishImpact(int impactGeneration, long fingerprint) {
        impacts++;
        generation = impactGeneration;
        history = SplitMix64.scramble(history + fingerprint + Double.doubleToRawLongBits(vx))
                + chatter
                + ((long) carries << 32);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(vy)) + (flies ? 1 : 0);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(spin));
    }

    /** The generation that an impact at this time follows. */
    public int generationAt(double time) {
        return time == since ? generation : 0;
    }

    private void setPath(double newVx, double newVy, double newSpin) {
        pathVx = newVx;
        pathVy = newVy;
        pathSpin = newSpin;
        Box outline = body.outline;
        double middleX = 0.5 * (outline.minX + outline.maxX);
        double middleY = 0.5 * (outline.minY + outline.maxY);
        double left = end - since;
        box.setTurned(rotation.x(middleX, middleY), rotation.y(middleX, middleY), outline, rotation.cos, rotation.sin);
        box.grow(body.radius + Math.abs(pathSpin) * left * body.extent);
        double fall = 0.5 * left * left;
        box.set(
                x + Math.max(box.minX, -body.extent) + reach(pathVx * left, pathAccelerationX() * fall, -1),
                y + Math.max(box.minY, -body.extent) + reach(pathVy * left, pathAccelerationY() * fall, -1),
                x + Math.min(box.maxX, body.extent) + reach(pathVx * left, pathAccelerationX() * fall, 1),
                y + Math.min(box.maxY, body.extent) + reach(pathVy * left, pathAccelerationY() * fall, 1));
        box.grow(Math.abs(body.amplitudeX)
                + Math.abs(body.amplitudeY)
                + (body.isFree() ? Hull.THINNEST : Box.ROUNDING) * body.extent);
    }

    /** How far two moves along an axis can take something to one side. */
    private static double reach(double first, double second, int side) {
        return 0.5 * (first + second + side * (Math.abs(first) + Math.abs(second)));
    }

    public void moveTo(double time) {
        double elapsed = time - since;
        x += (pathVx + 0.5 * pathAccelerationX() * elapsed) * elapsed;
        y += (pathVy + 0.5 * pathAccelerationY() * elapsed) * elapsed;
        rotation.set(rotation.angle + pathSpin * elapsed);
        since = time;
        if (!flies) return;
        vx += accelerationX * elapsed;
        vy += accelerationY * elapsed;
        pathVx = vx;
        pathVy = vy;
    }

    public double pathAccelerationX() {
        return flies ? accelerationX : 0;
    }

    public double pathAccelerationY() {
        return flies ? accelerationY : 0;
    }

    /** The centre at a time, oscillation included. */
    public double xAt(double time) {
        double elapsed = time - since;
        return x + (pathVx + 0.5 * pathAccelerationX() * elapsed) * elapsed + body.amplitudeX * oscillation(time);
    }

    public double yAt(double time) {
        double elapsed = time - since;
        return y + (pathVy + 0.5 * pathAccelerationY() * elapsed) * elapsed + body.amplitudeY * oscillation(time);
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
        return topSpeed(body.extent);
    }

    /** The same within a distance of its centre. */
    double topSpeed(double distance) {
        return Math.abs(pathVx) + Math.abs(pathVy) + topSwerve(distance);
    }

    /** No point within that distance has a velocity that differs from the path's by more. */
    double topSwerve(double distance) {
        double oscillation = (Math.abs(body.amplitudeX) + Math.abs(body.amplitudeY)) * Math.abs(body.frequency);
        double gain = flies ? (Math.abs(accelerationX) + Math.abs(accelerationY)) * (end - since) : 0;
        return gain + Math.abs(pathSpin) * distance + oscillation;
    }

    /** Gives the body the place and the velocity that it ends the step with. */
    void commit(Space space) {
        moveTo(end);
        if (!flies && impacts > 0 && debt() > 0) pay(debt());
        body.movedX = x - space.x.wrap(body.x);
        body.movedY = y - space.y.wrap(body.y);
        body.x = space.x.wrap(x);
        body.y = space.y.wrap(y);
        body.turnTo(rotation);
        body.vx = vx;
        body.vy = vy;
        body.spin = spin;
        body.phase += body.frequency * end;
        body.caught = isCaught();
    }

    /** From the part of the velocity that lies along the acceleration. */
    private void pay(double energy) {
        double size = Math.sqrt(accelerationX * accelerationX + accelerationY * accelerationY);
        double along = (vx * accelerationX + vy * accelerationY) / size;
        double change = Math.copySign(Math.sqrt(Math.max(0, along * along - 2 * energy)), along) - along;
        vx += change * accelerationX / size;
        vy += change * accelerationY / size;
    }
}
