package dev.carom.internal.attraction;

/**
 * How balls pull on each other, and how that is summed.
 *
 * @param maxDirect up to this many balls are summed directly, and more with a tree
 * @param tolerance about the RMS relative error that a tree may make
 */
public record ForceLaw(double g, double softening, double minDistance, int maxDirect, double tolerance) {
    /** With the exponent below, fitted to the errors that were measured on even discs, the harder kind. */
    private static final double ANGLE_AT_UNIT_ERROR = 1.7;

    private static final double ANGLE_EXPONENT = 0.26;

    /** A node that subtends more than this holds bodies nearly as close as its targets, and its series breaks down. */
    private static final double MAX_OPENING_ANGLE = 0.75;

    /** A node stands for its bodies when its radius is under this fraction of its distance. */
    double openingAngle() {
        return Math.min(MAX_OPENING_ANGLE, ANGLE_AT_UNIT_ERROR * StrictMath.pow(tolerance, ANGLE_EXPONENT));
    }

    /** Times G, a mass and the vector to it, this is the acceleration. The distance must not be zero. */
    double forceOverDistance(double squaredDistance) {
        double clamped = Math.max(squaredDistance, minDistance * minDistance);
        double soft = clamped + softening * softening;
        return 1 / (soft * Math.sqrt(soft * (squaredDistance / clamped)));
    }

    /** The same with G, and zero for bodies at one point. */
    double pull(double squaredDistance) {
        return squaredDistance < ForceKernel.SAME_POINT ? 0 : g * forceOverDistance(squaredDistance);
    }

    /** The square of the distance at which Newton's law would be about as strong. */
    double softened(double squaredDistance) {
        return Math.max(squaredDistance, minDistance * minDistance) + softening * softening;
    }

    /** That of a unit mass, over -G. Inside the minimum distance the force is constant, so it is a cone. */
    double potential(double squaredDistance) {
        double soft = softened(squaredDistance);
        double inside = Math.max(0, minDistance - Math.sqrt(squaredDistance));
        return (soft + minDistance * inside) / (soft * Math.sqrt(soft));
    }

    /** The potential at the very place of a unit mass, over -G. Where that is infinite it is left out. */
    double potentialAtZero() {
        return softened(0) == 0 ? 0 : potential(0);
    }
}
