package dev.carom.internal.step;

import dev.carom.internal.space.Space;

/** How slow an impact must be to end in lasting contact. */
public final class ContactThresholds {
    /** Closer than this fraction of the smaller radius, two things count as touching. */
    public static final double TOUCHING = 0.02;

    /** Deeper than this fraction of the smaller radius, an overlap is more than rounding. */
    public static final double OVERLAPPING = 1e-6;

    /** In a crowd, pairs with a gap up to at least this fraction of the smaller radius are speculative contacts. */
    public static final double LEAST_MARGIN = 2 * TOUCHING;

    /** No search for near pairs reaches across a gap of more than this fraction of the smaller radius. */
    public static final double WIDEST_GAP = 0.6;

    /** In radii. The flight stops a ball that rests before it sinks further into what cannot give way. */
    public static final double DEEPEST = 0.5;

    /** In radii a step: see {@link #creepSpeed}. */
    private static final double CREEP = 0.002;

    /** However short the step, nothing creeps faster than it would fall through so many radii. */
    private static final double CREEP_FALL = 0.0005;

    /** In radii a step. Two balls in a crowd that move slower than this against each other have no impact. */
    public static final double FAST_IN_CROWD = 0.04;

    /** An elastic ball keeps its smallest bounces, down to this share of the resting speed. */
    private static final double ELASTIC_SHARE = 0.001;

    /** The same for an elastic shape that rests and rocks. A smaller share keeps no more of its energy. */
    private static final double HELD_ELASTIC_SHARE = 0.3;

    private final Space space;
    private double gravity;

    public final UsualStep usualStep = new UsualStep();
    public double dt;

    /** The {@link UsualStep} during this step, which is no shorter than the step. */
    public double usualDt;

    /** How many substeps the solver took in this step. */
    public int substeps;

    ContactThresholds(Space space) {
        this.space = space;
    }

    void begin(double duration) {
        dt = duration;
        usualDt = usualStep.during(dt);
        gravity = Math.sqrt(space.x.gravity * space.x.gravity + space.y.gravity * space.y.gravity);
    }

    /** For what share of the step a steady acceleration has acted on the path that the solver gives. */
    public double pathShare() {
        return 0.5 + 0.5 / Math.max(1, substeps);
    }

    public double gravity() {
        return gravity;
    }

    /**
     * The resting speed. A bounce that slow would be over within a few steps, and rise a hundredth of a radius at most.
     *
     * @param held whether gravity can press the two together, because one of them is not in free fall
     * @param acceleration the acceleration from other forces
     */
    public double restingSpeed(double radius, boolean held, double acceleration) {
        return (held ? Math.min(2 * gravity * usualDt, Math.sqrt(0.02 * gravity * radius)) : 0)
                + 2 * acceleration * usualDt;
    }

    /**
     * About how hard other forces press two balls together. Two that fly feel only the difference of their
     * accelerations: the stones of a ring all fall alike.
     */
    public static double relativeAcceleration(
            boolean held, double firstX, double firstY, double secondX, double secondY) {
        return held
                ? relativeAcceleration(firstX, firstY) + relativeAcceleration(secondX, secondY)
                : relativeAcceleration(secondX - firstX, secondY - firstY);
    }

    /** About the size of an acceleration. */
    public static double relativeAcceleration(double x, double y) {
        return Math.abs(x) + Math.abs(y);
    }

    /**
     * The share of the resting speed that counts for a pair that is not yet in lasting contact: an impact is plastic
     * only as far as something presses the two together. Balls that roll into each other on a floor are not pressed.
     *
     * @param pressed whether a crowd, or a force other than gravity, may press them in any direction
     */
    public double pressedShare(
            double restitution, boolean eitherRests, boolean pressed, double normalX, double normalY) {
        if (restitution >= 1 && !eitherRests) return ELASTIC_SHARE;
        if (gravity == 0 || (pressed && restitution < 1)) return 1;
        return Math.max(ELASTIC_SHARE, Math.abs(normalX * space.x.gravity + normalY * space.y.gravity) / gravity);
    }

    /**
     * The resting speed of a free shape at a point where it is pressed so hard.
     *
     * @param held whether it, or what it meets, already rests
     */
    public double slowForShapes(double size, double pressing, double restitution, boolean held) {
        double resting = Math.min(2 * pressing * usualDt, Math.sqrt(0.02 * pressing * size));
        if (restitution >= 1) return (held ? HELD_ELASTIC_SHARE : ELASTIC_SHARE) * resting;
        return held ? Math.max(resting, creepSpeed(size)) : resting;
    }

    /** Two inelastic balls that rest, and close more slowly, have no impact: the solver has them if they touch. */
    public double solvedSpeed(double radius, boolean eitherInCrowd) {
        double creep = creepSpeed(radius);
        return eitherInCrowd ? Math.max(creep, Math.min(restingSpeed(radius, true, 0), TOUCHING * radius / dt)) : creep;
    }

    /** In radii for each unit of time: no {@link #creepSpeed} is more. */
    public double creepRate() {
        return CREEP / usualDt;
    }

    /** A closing speed that the solver can absorb in the next step with no overlap to speak of. */
    public double creepSpeed(double radius) {
        double speed = CREEP * radius / usualDt;
        double squaredLimit = CREEP_FALL * 2 * gravity * radius;
        return gravity == 0 || speed * speed <= squaredLimit ? speed : Math.sqrt(squaredLimit);
    }
}
