package dev.carom.internal.step;

/** How the properties of two things that meet combine. */
public final class PairRules {
    private PairRules() {}

    public static double restitution(double a, double b) {
        return 0.5 * (a + b);
    }

    public static double friction(double a, double b) {
        return a == b ? a : Math.sqrt(a * b);
    }

    /** Of two balls that merge, whether the first is the one that stays. A fixed ball's weight is infinite. */
    public static boolean absorbs(double weight, int id, double otherWeight, int otherId) {
        return weight != otherWeight ? weight > otherWeight : id < otherId;
    }
}
