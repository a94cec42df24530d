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

    /**
     * By how much a bounce changes the speed at which two paths close, where the true speed is more by the lag. If that
     * would leave them all but closing, they bounce as they are.
     */
    public static double rebound(double restitution, double closing, double lag) {
        double change = (1 + restitution) * (closing + lag);
        return change > closing * (1 + 0.25 * restitution) ? change : (1 + restitution) * closing;
    }
}
