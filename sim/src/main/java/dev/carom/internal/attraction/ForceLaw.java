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

    /** The potential at the very place of a unit mass, over -G. Where that is infinite it is left out. */
    double potentialAtZero() {
        double soft = minDistance * minDistance + softening * softening;
        return soft == 0 ? 0 : (soft + minDistance * minDistance) / (soft * Math.sqrt(soft));
    }
}
