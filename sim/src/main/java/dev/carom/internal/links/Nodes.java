package dev.carom.internal.links;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The balls and shapes of one island, and the world, which comes first. Each array has an x, a y and a turn for each. A
 * ball's turn is left out of account.
 */
public final class Nodes {
    public static final int FIELDS = 3;

    public final int count;
    public final @Nullable Body[] bodies;

    /** Those that there are. */
    final Body[] shapes;

    /** {@link Balls#ABSENT} for what is no ball. */
    public final int[] slots;

    /** Where each ball began the step. */
    final double[] origin;

    /** How far each has moved in this step. */
    public final double[] place;

    public final double[] velocity;

    /** From all but the links. */
    public final double[] acceleration;

    public final double[] inverseMass;

    /** What a velocity has yet to gain, once its node has moved along its chord. */
    public final double[] pending;

    /** Whether a link ends in the world, or on something that it cannot move. */
    boolean anchored;

    private final boolean inWorld;
    private final int[] ids;

    Nodes(List<LinkEnd> ends, boolean inWorld) {
        this.inWorld = inWorld;
        count = ends.size();
        bodies = ends.stream().map(LinkEnd::body).toArray(Body[]::new);
        shapes = ends.stream().map(LinkEnd::body).filter(Objects::nonNull).toArray(Body[]::new);
        ids = ends.stream().mapToInt(LinkEnd::ball).toArray();
        slots = new int[count];
        origin = new double[FIELDS * count];
        place = new double[FIELDS * count];
        velocity = new double[FIELDS * count];
        acceleration = new double[FIELDS * count];
        inverseMass = new double[FIELDS * count];
        pending = new double[FIELDS * count];
    }

    void findSlots(Balls balls) {
        for (int node = 0; node < count; node++) slots[node] = ids[node] < 0 ? Balls.ABSENT : balls.slotOf(ids[node]);
    }

    /** Whether a node can ever be moved by a link. */
    boolean canMove(int node) {
        Body body = bodies[node];
        return body == null ? ids[node] >= 0 : body.isFree();
    }

    /** Takes all that is known of them at the start of a step. */
    void begin(StepContext step) {
        Balls balls = step.balls;
        anchored = inWorld;
        for (int node = 1; node < count; node++) {
            int at = FIELDS * node;
            Body body = bodies[node];
            if (body != null) {
                set(inverseMass, at, body.inverseMassX, body.inverseMassY, body.inverseInertia);
                set(acceleration, at, body.sweep.accelerationX, body.sweep.accelerationY, 0);
                anchored |= !body.isFree();
                continue;
            }
            int slot = slots[node];
            boolean fixed = balls.fixed.get(slot) != 0;
            anchored |= fixed;
            double inverse = fixed ? 0 : 1 / balls.mass.values[slot];
            set(origin, at, balls.x.values[slot], balls.y.values[slot], 0);
            set(inverseMass, at, inverse, inverse, 0);
            set(acceleration, at, fixed ? 0 : step.space.x.gravity, fixed ? 0 : step.space.y.gravity, 0);
        }
        loadVelocities(balls, step.thresholds.dt);
    }

    /** At the start of a flight of this length, or with zero at its end. */
    void loadVelocities(Balls balls, double dt) {
        for (int node = 1; node < count; node++) {
            Body body = bodies[node];
            if (body == null) {
                set(velocity, FIELDS * node, balls.vx.values[slots[node]], balls.vy.values[slots[node]], 0);
                continue;
            }
            double swing = body.meanSwingRate(dt);
            set(
                    velocity,
                    FIELDS * node,
                    body.vx + body.amplitudeX * swing,
                    body.vy + body.amplitudeY * swing,
                    body.spin);
        }
    }

    private static void set(double[] fields, int at, double x, double y, double turn) {
        fields[at] = x;
        fields[at + 1] = y;
        fields[at + 2] = turn;
    }

    /** Of the two, the one for a field; zero for a turn. */
    static double field(int field, double x, double y) {
        return field == 0 ? x : field == 1 ? y : 0;
    }

    /** As seen by something that moves so. */
    double kineticEnergy(double vx, double vy) {
        double twice = 0;
        for (int field = 0; field < FIELDS; field++) {
            double common = field(field, vx, vy);
            for (int at = field; at < velocity.length; at += FIELDS) {
                if (inverseMass[at] > 0) twice += (velocity[at] - common) * (velocity[at] - common) / inverseMass[at];
            }
        }
        return 0.5 * twice;
    }

    void accelerate(double time) {
        for (int at = FIELDS; at < velocity.length; at++) velocity[at] += acceleration[at] * time;
    }

    /** Once they have moved along their chords. */
    public void addPending() {
        for (int at = FIELDS; at < velocity.length; at++) velocity[at] += pending[at];
    }

    public void move(double time) {
        for (int at = FIELDS; at < place.length; at++) place[at] += velocity[at] * time;
    }

    /** Gives the node that begins at a place an impulse, and a torque. */
    void push(int at, double x, double y, double torque) {
        velocity[at] += inverseMass[at] * x;
        velocity[at + 1] += inverseMass[at + 1] * y;
        velocity[at + 2] += inverseMass[at + 2] * torque;
    }
}
