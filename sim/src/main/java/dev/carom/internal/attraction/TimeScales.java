package dev.carom.internal.attraction;

import dev.carom.CollisionMode;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;

/** How long a substep may be. A pair's time scale is the shorter of √(r³/GM) and r/v, with r softened. */
final class TimeScales {
    /** In time scales: a substep of {@link Extrapolation}, and one of leapfrog or beside walls and shapes. */
    private static final double LONG = 0.15;

    private static final double SHORT = 0.02;

    /** The same for two that rest, in the time scale of their pull alone. */
    private static final double AT_REST = 0.1;

    /** The same for one in which the pair may touch. An impact is then right to under a millionth. */
    private static final double AT_IMPACT = 0.0005;

    /** The same for leapfrog among many, in the time scale of the whole. */
    private static final double OF_WHOLE = 0.1;

    /** The same for a {@link KeplerPass}, in the time scale of every other pair, whose tides it leaves out. */
    private static final double AT_PASS = 2e-4;

    /** A pair whose potential is below this share of its kinetic energy flies straight. */
    private static final double NEGLIGIBLE = 1e-12;

    /** A pass is refused if rounding could change the pair's energy by this share. */
    private static final double MOST_ROUNDING = 1e-4;

    private final StepContext step;
    private final Balls balls;
    private final KeplerPass pass;

    TimeScales(StepContext step, KeplerPass pass) {
        this.pass = pass;
        this.step = step;
        balls = step.balls;
    }

    /** Among many bodies: that in which the whole would fall together. The field must be up to date. */
    double ofMany(ForceLaw law) {
        double mass = 0;
        double binding = 0;
        for (int line = 0; line < balls.directorySize(); line++) {
            int slot = balls.slotInDirectory(line);
            if (slot == Balls.ABSENT) continue;
            mass += balls.mass.values[slot];
            binding -= balls.mass.values[slot] * balls.potential.values[slot];
        }
        double radius = law.g() * mass * (mass / binding);
        return binding > 0 ? OF_WHOLE * radius * Math.sqrt(radius / (law.g() * mass)) : Double.POSITIVE_INFINITY;
    }

    /**
     * Among few, from every pair. It also plans the quickest one's pass, if that is due. The field must be up to date.
     *
     * @param least a substep that is too short to go on with
     * @param left how much of the step is left
     * @throws StepFailure if two bodies are too close for doubles
     */
    double ofFew(ForceLaw law, double least, double left) {
        boolean allFly = true;
        for (int slot = 0; slot < balls.count(); slot++) allFly &= isFree(balls, slot);
        double share = allFly && step.shapes.bodies.isEmpty() && !step.space.hasWalls() ? LONG : SHORT;
        double shortest = Double.POSITIVE_INFINITY;
        double ofOthers = Double.POSITIVE_INFINITY;
        int first = 0;
        int second = 0;
        for (int a = 0; a < balls.count(); a++) {
            for (int b = 0; b < a; b++) {
                double longest = ofPair(law, a, b, share);
                if (longest < least) throw tooClose(balls.id.values[a], balls.id.values[b]);
                ofOthers = Math.min(ofOthers, Math.max(shortest, longest));
                if (longest >= shortest) continue;
                shortest = longest;
                first = balls.id.values[a] < balls.id.values[b] ? a : b;
                second = a + b - first;
            }
        }
        // A step that links may cut short could end in the middle of a pass.
        boolean undisturbed = allFly && step.drag.rate == 0 && !step.shapesAreLinked;
        if (undisturbed && law.softened(0) == 0 && shortest < left && !canTouch(first, second))
            pass.plan(law.g(), first, second, shortest, Math.min(left, AT_PASS / share * ofOthers));
        return shortest;
    }

    /** Whether nothing but forces and impacts can change its path. */
    static boolean isFree(Balls balls, int slot) {
        return !rests(balls, slot) && balls.linked.get(slot) == 0;
    }

    private static boolean rests(Balls balls, int slot) {
        return balls.motionState.get(slot) != MotionState.FLYING && balls.fixed.get(slot) == 0;
    }

    static boolean isHeld(Balls balls, int slot) {
        return rests(balls, slot) || balls.fixed.get(slot) != 0;
    }

    private boolean canTouch(int a, int b) {
        return step.collisionMode() != CollisionMode.NONE && balls.layer.get(a) == balls.layer.get(b);
    }

    private double ofPair(ForceLaw law, int a, int b, double share) {
        double dx = balls.x.values[b] - balls.x.values[a];
        double dy = balls.y.values[b] - balls.y.values[a];
        double vx = balls.vx.values[b] - balls.vx.values[a];
        double vy = balls.vy.values[b] - balls.vy.values[a];
        double squared = dx * dx + dy * dy;
        double soft = law.softened(squared);
        double speeds = vx * vx + vy * vy;
        double potential = law.g() * (pullingMass(balls, a, b) + pullingMass(balls, b, a)) / Math.sqrt(soft);
        if (soft < ForceKernel.SAME_POINT || potential <= NEGLIGIBLE * speeds) return Double.POSITIVE_INFINITY;
        double place =
                Math.abs(balls.x.values[a] + balls.x.values[b]) + Math.abs(balls.y.values[a] + balls.y.values[b]);
        double blur = Math.ulp(place) / Math.sqrt(soft);
        if (blur > 1e-10 && blur * potential > MOST_ROUNDING * Math.abs(0.5 * speeds - potential))
            throw tooClose(balls.id.values[a], balls.id.values[b]);
        double orbit = Math.sqrt(soft / potential);
        boolean held = isHeld(balls, a) && isHeld(balls, b);
        double scale = Math.min(Math.sqrt(soft / speeds), held ? AT_REST / SHORT * orbit : orbit);
        if (held || !canTouch(a, b)) return share * scale;
        double distance = Math.sqrt(squared);
        double gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        double untilTouch = gap <= 0 ? 0 : untilTouch(a, b, gap, (dx * vx + dy * vy) / distance);
        return Math.min(share * scale, Math.max(AT_IMPACT * scale, untilTouch));
    }

    /** One ball's mass, unless the other is fixed. */
    static double pullingMass(Balls balls, int slot, int other) {
        return balls.fixed.get(other) == 0 ? balls.mass.values[slot] : 0;
    }

    /** A little less than the least time in which a gap can close. */
    private double untilTouch(int a, int b, double gap, double parting) {
        double closing = 2 * (acceleration(a) + acceleration(b));
        double root = Math.sqrt(parting * parting + 2 * closing * gap);
        return 0.95 * (parting < 0 ? 2 * gap / (root - parting) : (parting + root) / closing);
    }

    private double acceleration(int slot) {
        return ContactThresholds.relativeAcceleration(
                balls.accelerationX(slot) + step.space.x.gravity, balls.accelerationY(slot) + step.space.y.gravity);
    }

    static StepFailure tooClose(int id, int otherId) {
        return new StepFailure("balls " + Math.min(id, otherId) + " and " + Math.max(id, otherId)
                + " fall straight into each other, or so nearly that"
                + " rounding would spoil the pass; give the attraction some softening, or let them bounce or merge");
    }
}
