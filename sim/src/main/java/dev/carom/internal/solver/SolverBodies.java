package dev.carom.internal.solver;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;
import java.util.List;

/**
 * What the solver moves: first the ground, then the shapes that move, then the balls that rest.
 *
 * <p>A ball's spin is kept as the speed of its rim. A uniform disc's rim gives way twice as easily as its centre,
 * whatever its radius, so contacts between balls need no lever arms.
 */
public final class SolverBodies {
    static final int VX = 0;
    static final int VY = 1;
    static final int SPIN = 2;
    static final int INVERSE_MASS = 3;

    static final int FIELDS = 4;

    /** The fields of {@link #moves}. */
    static final int DX = VX;

    static final int DY = VY;
    static final int TURN = SPIN;

    /** The fields of {@link #traits}. The last is one for a ball in a crowd, and else zero. */
    static final int X = 0;

    static final int Y = 1;
    static final int RADIUS = 2;
    static final int CROWDED = 3;

    /** In radii. */
    private static final double CRUSHING = 0.3;

    /** The share of its inverse mass that a sleeper keeps: it stays put, but its velocity sums its impulses. */
    private static final double SLEEPER_SHARE = 0x1p-80;

    /** A link passes on a load, as a pile does, so only this share of its force presses. */
    private static final double LINK_SHARE = 1 / ContactSolver.MOST_LOAD;

    private final Balls balls;
    private final Space space;
    private final ShapeOrder shapeOrder = new ShapeOrder();

    double[] state = {};

    /** How far each has moved and turned in this step, in the places of its velocities. */
    double[] moves = {};

    /** The state with which the substep began. */
    double[] before = {};

    /** What each ball brings to its contacts, in its places in the state. */
    double[] traits = {};

    /** These have an x and a y for each body. A correction moves it with no change of velocity. */
    double[] acceleration = {};

    double[] correction = {};

    /** For each ball, how hard forces other than gravity press it. */
    private double[] pressing = {};

    /**
     * Whether force fields count there. They are best left out while no ball presses on another: substeps that came
     * and went with a swing through a field would pump energy into it.
     */
    boolean fieldsPress;

    /** The slot of each body that is a ball. */
    public int[] slots = {};

    /** The body of each slot, or zero if its ball has no contact. That of a static ball holds only if it is solved. */
    int[] bodyOf = {};

    /** Whether something is squeezed so deep that the solver cannot be trusted with speeds. */
    private boolean crushing;

    /** Of any point of a driven shape. */
    private double topShapeSpeed;

    /** How much of a usual step this one is. */
    public double correctionShare;

    public int firstBall;

    /** The bodies from here on sleep or, among sleepers, are fixed. */
    int firstStatic;

    public int count;

    SolverBodies(Balls balls, Space space) {
        this.balls = balls;
        this.space = space;
    }

    /** Starts a solve with so many shapes and no balls, and room for at most so many. */
    void begin(int shapes, int mostBalls) {
        firstBall = 1 + shapes;
        count = firstBall;
        topShapeSpeed = 0;
        crushing = false;
        slots = Scratch.fit(slots, firstBall + mostBalls);
        state = Scratch.fit(state, FIELDS * slots.length);
        moves = Scratch.fit(moves, FIELDS * slots.length);
        before = Scratch.fit(before, FIELDS * slots.length);
        traits = Scratch.fit(traits, FIELDS * slots.length);
        acceleration = Scratch.fit(acceleration, 2 * slots.length);
        correction = Scratch.fit(correction, 2 * slots.length);
        pressing = Scratch.fit(pressing, slots.length);
        bodyOf = Scratch.fit(bodyOf, balls.count());
    }

    /**
     * Of the body that begins at this place in the state. A sleeper's is its true one: that sets a contact's stiffness,
     * which must not change with sleep.
     */
    double inverseMass(int at) {
        double inverseMass = state[at + INVERSE_MASS];
        return at < FIELDS * firstStatic ? inverseMass : inverseMass / SLEEPER_SHARE;
    }

    /** Of the ball that begins at this place in the state. */
    double radius(int at) {
        return traits[at + RADIUS];
    }

    /** Of the balls that begin at two places in the state. */
    double smallerRadius(int a, int b) {
        return Branchless.min(radius(a), radius(b));
    }

    /** Whether an impulse moves the wall or the shape that begins at this place in the state. */
    boolean isFree(int at) {
        return state[at + INVERSE_MASS] > 0;
    }

    /** Whether the ball that begins at this place in the state can be spun. */
    boolean turns(int at) {
        return !balls.turns.isAllocated() || balls.turns.values[slots[at / FIELDS]] != 0;
    }

    /** The speed that a unit impulse along its rim gives that rim by turning it. */
    double inverseRimMass(int at) {
        return turns(at) ? 2 * state[at + INVERSE_MASS] : 0;
    }

    /** A component of the impulse that a sleeper has taken from the balls that are awake. */
    double impulseOn(int body, int field) {
        return state[FIELDS * body + field] / state[FIELDS * body + INVERSE_MASS];
    }

    void loadShapes(List<Body> moving, double dt) {
        for (int i = 0; i < moving.size(); i++) loadShape(moving.get(i), dt);
        finishLoading(1, firstBall);
        shapeOrder.sort(moving);
    }

    /** A number for the body that begins at this place in the state. Bodies that are close have close numbers. */
    int spatialIndex(int at) {
        return at < FIELDS * firstBall ? 1 + shapeOrder.placeOf(at / FIELDS - 1) : at / FIELDS;
    }

    private void loadShape(Body body, double dt) {
        BodySweep sweep = body.sweep;
        if (!body.isFree() && !body.sensor) topShapeSpeed = Math.max(topShapeSpeed, sweep.topSpeed());
        int at = FIELDS * body.solverIndex;
        state[at + VX] = body.vx + body.amplitudeX * body.meanSwingRate(dt);
        state[at + VY] = body.vy + body.amplitudeY * body.meanSwingRate(dt);
        state[at + SPIN] = sweep.spin;
        state[at + INVERSE_MASS] = Math.max(body.inverseMassX, body.inverseMassY);
        acceleration[2 * body.solverIndex] = sweep.accelerationX;
        acceleration[2 * body.solverIndex + 1] = sweep.accelerationY;
    }

    /** Short loops over few columns are quicker than one over all. */
    void loadBalls(int from, int to) {
        loadVelocities(from, to);
        loadTraits(from, to);
        loadMasses(from, to);
        for (int body = from; body < to && balls.haveAccelerations(); body++) loadForces(body);
        finishLoading(from, to);
    }

    private void loadVelocities(int from, int to) {
        for (int body = from; body < to; body++) {
            int slot = slots[body];
            state[FIELDS * body + VX] = balls.vx.values[slot];
            state[FIELDS * body + VY] = balls.vy.values[slot];
            state[FIELDS * body + SPIN] = balls.spin.get(slot) * balls.radius.values[slot];
        }
    }

    private void loadTraits(int from, int to) {
        for (int body = from; body < to; body++) {
            int slot = slots[body];
            traits[FIELDS * body + X] = balls.x.values[slot];
            traits[FIELDS * body + Y] = balls.y.values[slot];
            traits[FIELDS * body + RADIUS] = balls.radius.values[slot];
            traits[FIELDS * body + CROWDED] = 1 << MotionState.CROWDED >> balls.motionState.values[slot] & 1;
        }
    }

    private void loadMasses(int from, int to) {
        for (int body = from; body < to; body++) {
            int slot = slots[body];
            double inverseMass = balls.motionState.values[slot] == MotionState.FIXED ? 0 : 1 / balls.mass.values[slot];
            boolean stays = inverseMass == 0 || body >= firstStatic;
            state[FIELDS * body + INVERSE_MASS] = stays ? SLEEPER_SHARE * inverseMass : inverseMass;
            acceleration[2 * body] = stays ? 0 : space.x.gravity;
            acceleration[2 * body + 1] = stays ? 0 : space.y.gravity;
        }
    }

    private void loadForces(int body) {
        int slot = slots[body];
        double inverseMass = state[FIELDS * body + INVERSE_MASS];
        pressing[body] = 0;
        if (inverseMass == 0 || body >= firstStatic) return;
        double x = balls.accelerationX(slot) - inverseMass * balls.linkX.get(slot);
        double y = balls.accelerationY(slot) - inverseMass * balls.linkY.get(slot);
        acceleration[2 * body] += x;
        acceleration[2 * body + 1] += y;
        double omitted = fieldsPress ? 0 : inverseMass;
        pressing[body] = ContactThresholds.relativeAcceleration(
                x - omitted * balls.fieldX.get(slot) + LINK_SHARE * inverseMass * balls.linkX.get(slot),
                y - omitted * balls.fieldY.get(slot) + LINK_SHARE * inverseMass * balls.linkY.get(slot));
    }

    private void finishLoading(int from, int to) {
        System.arraycopy(state, FIELDS * from, before, FIELDS * from, FIELDS * (to - from));
        Arrays.fill(moves, FIELDS * from, FIELDS * to, 0);
        Arrays.fill(correction, 2 * from, 2 * to, 0);
    }

    /** The most that forces other than gravity press a ball that rests, as an acceleration. */
    public double maxAcceleration() {
        double strongest = 0;
        for (int body = firstBall; body < firstStatic && balls.haveAccelerations(); body++) {
            if (pressing[body] > strongest) strongest = pressing[body];
        }
        return strongest;
    }

    /** Any thread may tell of a contact's gap. */
    void noteGap(double gap, double radius) {
        if (gap < -CRUSHING * radius) crushing = true;
    }

    /** Whether the body that begins at this place in the state is a ball that is being parted and bears no load. */
    boolean isUnloaded(int at) {
        return at / FIELDS >= firstBall && balls.motionState.values[slots[at / FIELDS]] == MotionState.PARTING;
    }

    void accelerate(int from, int to, double substep) {
        for (int body = from; body < to; body++) {
            state[FIELDS * body + VX] += acceleration[2 * body] * substep;
            state[FIELDS * body + VY] += acceleration[2 * body + 1] * substep;
        }
    }

    /**
     * Starts a substep from the impulses that the last one ended with. Together with the forces, those made the whole
     * of its change of velocity, so that change is simply made again: no contact need be read.
     */
    void warmStartSubstep(int from, int to) {
        double[] now = state;
        double[] old = before;
        // The JIT gives vectors to a loop over all fields, and the inverse mass stays as it is.
        for (int at = FIELDS * from; at < FIELDS * to; at++) {
            double value = now[at];
            now[at] = value + (value - old[at]);
            old[at] = value;
        }
    }

    /** Changes a velocity by an impulse that the next substep is not to be started with. */
    void setUncarried(int body, int field, double velocity) {
        before[FIELDS * body + field] += velocity - state[FIELDS * body + field];
        state[FIELDS * body + field] = velocity;
    }

    /** Sets a velocity, and how much each of the next substeps is to add to it. */
    void setCarried(int body, int field, double velocity, double gain) {
        state[FIELDS * body + field] = velocity;
        before[FIELDS * body + field] = velocity - gain;
    }

    double velocityBefore(int body, int field) {
        return before[FIELDS * body + field];
    }

    /** Adds to the impulse that will be carried between the balls that begin at two places in the state. */
    void redirect(int a, int b, double impulseX, double impulseY) {
        before[a + VX] += state[a + INVERSE_MASS] * impulseX;
        before[a + VY] += state[a + INVERSE_MASS] * impulseY;
        before[b + VX] -= state[b + INVERSE_MASS] * impulseX;
        before[b + VY] -= state[b + INVERSE_MASS] * impulseY;
    }

    void move(int from, int to, double substep) {
        double[] velocities = state;
        double[] sums = moves;
        for (int at = FIELDS * from; at < FIELDS * to; at++) sums[at] += velocities[at] * substep;
    }

    /** Gives a ball its straight path for the step, and the velocity that is pending for its end. */
    public void storeBall(int body, double dt) {
        int slot = slots[body];
        int at = FIELDS * body;
        if (crushing && topShapeSpeed > 0)
            limitSpeed(body, balls.vx.values[slot], balls.vy.values[slot], balls.spin.get(slot) * radius(at), 1, dt);
        double pathVx = (moves[at + DX] + correction[2 * body]) * (1 / dt);
        double pathVy = (moves[at + DY] + correction[2 * body + 1]) * (1 / dt);
        balls.vx.values[slot] = pathVx;
        balls.vy.values[slot] = pathVy;
        balls.pendingVx.values[slot] = state[at + VX] - pathVx;
        balls.pendingVy.values[slot] = state[at + VY] - pathVy;
        if (balls.spin.isAllocated()) balls.spin.values[slot] = state[at + SPIN] / radius(at);
    }

    /**
     * A driven shape can wind the springs up without limit, and they fling things about when they buckle. So while
     * anything is crushed, nothing speeds up beyond what that shape or its own weight could give it.
     *
     * @param lever turns a spin into the speed of the rim
     */
    private void limitSpeed(int body, double oldVx, double oldVy, double oldSpin, double lever, double dt) {
        int at = FIELDS * body;
        double before = Math.abs(oldVx) + Math.abs(oldVy) + Math.abs(oldSpin) * lever;
        double limit = Math.max(before, 2 * topShapeSpeed)
                + (Math.abs(acceleration[2 * body]) + Math.abs(acceleration[2 * body + 1])) * dt;
        double speed = Math.abs(state[at + VX]) + Math.abs(state[at + VY]) + Math.abs(state[at + SPIN]) * lever;
        for (int field = VX; field <= SPIN && speed > limit; field++) state[at + field] *= limit / speed;
    }

    /**
     * Substeps lose a little energy, so a shape that nothing has pushed is left to fly.
     *
     * @param lead how long each substep's move ran ahead of its mean velocity, if that is to be taken back
     */
    public void storeShape(BodySweep sweep, double dt, double lead) {
        int at = FIELDS * sweep.body.solverIndex;
        if (crushing && topShapeSpeed > 0)
            limitSpeed(sweep.body.solverIndex, sweep.vx, sweep.vy, sweep.spin, sweep.body.extent, dt);
        double gainX = sweep.accelerationX * dt;
        double gainY = sweep.accelerationY * dt;
        double change = Math.abs(state[at + VX] - sweep.vx - gainX) + Math.abs(state[at + VY] - sweep.vy - gainY);
        double size = Math.abs(state[at + VX]) + Math.abs(state[at + VY]) + Math.abs(gainX) + Math.abs(gainY);
        double pushed = Math.abs(moves[at + DX] / dt - sweep.vx)
                + Math.abs(moves[at + DY] / dt - sweep.vy)
                - (Math.abs(gainX) + Math.abs(gainY));
        if (Math.max(change, pushed) <= 1e-10 * size && state[at + SPIN] == sweep.spin) return;
        moves[at + DX] -= lead * (state[at + VX] - sweep.vx);
        moves[at + DY] -= lead * (state[at + VY] - sweep.vy);
        moves[at + TURN] -= lead * (state[at + SPIN] - sweep.spin);
        sweep.vx = state[at + VX];
        sweep.vy = state[at + VY];
        sweep.spin = state[at + SPIN];
        sweep.holdOnPath(moves[at + DX] / dt, moves[at + DY] / dt, moves[at + TURN] / dt);
    }
}
