package dev.carom.internal.contacts;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Glide;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;

/**
 * What the solver moves, a cache line each: first the ground, then the shapes that move, then the balls that rest.
 *
 * <p>A ball's spin is kept as the speed of its rim. A uniform disc's rim gives way twice as easily as its centre,
 * whatever its radius, so contacts between balls need no lever arms.
 */
final class Movers {
    static final int VX = 0;
    static final int VY = 1;
    static final int SPIN = 2;
    static final int INVERSE_MASS = 3;

    /** How far it has moved and turned in this step. */
    static final int DX = 4;

    static final int DY = 5;
    static final int TURN = 6;
    static final int RADIUS = 7;
    static final int FIELDS = 8;

    private final Balls balls;
    private final Space space;

    double[] state = {};

    /** These have an x and a y for each mover. A nudge moves it without the solver's knowing. */
    double[] acceleration = {};

    double[] nudge = {};

    /** The slot of each mover that is a ball. */
    int[] slots = {};

    int firstBall;
    int count;

    Movers(Balls balls, Space space) {
        this.balls = balls;
        this.space = space;
    }

    void reset(int shapes, int mostBalls) {
        firstBall = 1 + shapes;
        count = firstBall;
        int most = firstBall + mostBalls;
        if (slots.length >= most) return;
        slots = new int[most + most / 2];
        state = new double[FIELDS * slots.length];
        acceleration = new double[2 * slots.length];
        nudge = new double[2 * slots.length];
    }

    void loadShape(Body body, double dt) {
        Glide glide = body.glide;
        double vx = body.frequency == 0 ? body.vx : (glide.xAt(dt) - glide.xAt(0)) / dt;
        double vy = body.frequency == 0 ? body.vy : (glide.yAt(dt) - glide.yAt(0)) / dt;
        load(glide.mover, vx, vy, body.spin + body.inverseInertia * body.pushTorque * dt, 0, 1);
        acceleration[2 * glide.mover] = fall(space.x.gravity, body.inverseMassX, body.forceX + body.pushX);
        acceleration[2 * glide.mover + 1] = fall(space.y.gravity, body.inverseMassY, body.forceY + body.pushY);
    }

    void loadBall(int mover) {
        int slot = slots[mover];
        double radius = balls.radius.values[slot];
        double inverseMass = balls.footing.values[slot] == Footing.FIXED ? 0 : 1 / balls.mass.values[slot];
        load(mover, balls.vx.values[slot], balls.vy.values[slot], balls.spin.get(slot) * radius, inverseMass, radius);
        acceleration[2 * mover] = fall(space.x.gravity, inverseMass, balls.forceX.get(slot) + balls.pushX.get(slot));
        acceleration[2 * mover + 1] =
                fall(space.y.gravity, inverseMass, balls.forceY.get(slot) + balls.pushY.get(slot));
    }

    private static double fall(double gravity, double inverseMass, double force) {
        return inverseMass == 0 ? 0 : gravity + inverseMass * force;
    }

    private void load(int mover, double vx, double vy, double spin, double inverseMass, double radius) {
        int at = FIELDS * mover;
        state[at + VX] = vx;
        state[at + VY] = vy;
        state[at + SPIN] = spin;
        state[at + INVERSE_MASS] = inverseMass;
        state[at + DX] = 0;
        state[at + DY] = 0;
        state[at + TURN] = 0;
        state[at + RADIUS] = radius;
        nudge[2 * mover] = 0;
        nudge[2 * mover + 1] = 0;
    }

    /** Whether the mover that begins at this place in the state is a ball that is being parted and bears no load. */
    boolean isUnloaded(int at) {
        return at / FIELDS >= firstBall && balls.footing.values[slots[at / FIELDS]] == Footing.PARTING;
    }

    void accelerate(int from, int to, double substep) {
        for (int mover = from; mover < to; mover++) {
            state[FIELDS * mover + VX] += acceleration[2 * mover] * substep;
            state[FIELDS * mover + VY] += acceleration[2 * mover + 1] * substep;
        }
    }

    void move(int from, int to, double substep) {
        for (int at = FIELDS * from; at < FIELDS * to; at += FIELDS) {
            state[at + DX] += state[at + VX] * substep;
            state[at + DY] += state[at + VY] * substep;
            state[at + TURN] += state[at + SPIN] * substep;
        }
    }

    /** Gives a ball its straight path for the step, and what it is owed at the end. */
    void storeBall(int mover, double dt) {
        int slot = slots[mover];
        int at = FIELDS * mover;
        double pathVx = (state[at + DX] + nudge[2 * mover]) / dt;
        double pathVy = (state[at + DY] + nudge[2 * mover + 1]) / dt;
        balls.vx.values[slot] = pathVx;
        balls.vy.values[slot] = pathVy;
        balls.owedVx.values[slot] = state[at + VX] - pathVx;
        balls.owedVy.values[slot] = state[at + VY] - pathVy;
        if (balls.spin.isAwake()) balls.spin.values[slot] = state[at + SPIN] / state[at + RADIUS];
    }

    void storeShape(Glide glide, double dt) {
        int at = FIELDS * glide.mover;
        // Where nothing acted on it, the path is its velocity to the bit.
        boolean coasted = state[at + VX] == glide.vx && state[at + VY] == glide.vy && state[at + SPIN] == glide.spin;
        glide.vx = state[at + VX];
        glide.vy = state[at + VY];
        glide.spin = state[at + SPIN];
        if (coasted && acceleration[2 * glide.mover] == 0 && acceleration[2 * glide.mover + 1] == 0) return;
        glide.pathVx = state[at + DX] / dt;
        glide.pathVy = state[at + DY] / dt;
        glide.pathSpin = state[at + TURN] / dt;
    }
}
