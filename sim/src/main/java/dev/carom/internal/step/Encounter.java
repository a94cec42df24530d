package dev.carom.internal.step;

/** What two balls do when they meet. */
public enum Encounter {
    BOUNCE,
    MERGE,
    PASS;

    /** Of two balls that merge, whether the first is the one that stays. A fixed ball's weight is endless. */
    public static boolean absorbs(double weight, int id, double otherWeight, int otherId) {
        return weight != otherWeight ? weight > otherWeight : id < otherId;
    }
}
