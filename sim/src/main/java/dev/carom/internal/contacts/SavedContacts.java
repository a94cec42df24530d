package dev.carom.internal.contacts;

/** What the lasting contacts bore in the last step, as plain arrays that a checkpoint can hold. Loads are forces. */
public final class SavedContacts {
    /** So many contacts, at the start, are between two balls. The rest are with a wall or a shape. */
    public final int pairs;

    /** The high half is a ball's id, and the low half a higher id or a surface. Below zero, it names no ball. */
    public final long[] keys;

    public final double[] normal;
    public final double[] tangent;
    public final double[] rolling;

    /** The part of the overlap that a ball was put in with. */
    public final double[] initialDepth;

    /** Whether the next step looks for contacts. */
    public final boolean watching;

    /** Balls from this id on have been put where they are by hand, and not by a step. */
    public final int firstPlacedId;

    public SavedContacts(int pairs, int others, boolean watching, int firstPlacedId) {
        this.pairs = pairs;
        this.watching = watching;
        this.firstPlacedId = firstPlacedId;
        keys = new long[pairs + others];
        normal = new double[keys.length];
        tangent = new double[keys.length];
        rolling = new double[keys.length];
        initialDepth = new double[keys.length];
    }
}
