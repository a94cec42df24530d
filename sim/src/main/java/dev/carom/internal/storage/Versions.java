package dev.carom.internal.storage;

/**
 * Counts the changes to the balls, by kind. A cache remembers the count that it was built for and rebuilds itself when
 * that differs, so whoever changes balls says what changed and need not know the caches.
 */
public final class Versions {
    private long motion;
    private long awakeMotion;
    private long sleep;
    private long masses;
    private long materials;
    private long slots;
    private long edits;
    private long placements;

    /** Positions, velocities, radii, masses or slots, except in a {@link Blocks.Pass}, which renews the blocks. */
    public long motion() {
        return motion;
    }

    /** The same, of balls that are awake. */
    public long awakeMotion() {
        return awakeMotion;
    }

    /** Which balls sleep. */
    public long sleep() {
        return sleep;
    }

    /** Where the masses are, and how large. */
    public long masses() {
        return masses;
    }

    /** The edits of masses, restitutions and frictions. */
    public long materials() {
        return materials;
    }

    /** Which ball is in which slot. */
    public long slots() {
        return slots;
    }

    /** Anything that can put two things in contact with no impact. */
    public long edits() {
        return edits;
    }

    /** The edits that can put a ball which was already there inside something. */
    public long placements() {
        return placements;
    }

    public void velocitiesChanged() {
        motion++;
    }

    public void awakeVelocitiesChanged() {
        awakeMotion++;
    }

    void sleepChanged() {
        sleep++;
    }

    public void massesMoved() {
        masses++;
    }

    public void materialEdited() {
        materials++;
    }

    public void massEdited() {
        materials++;
        masses++;
        motion++;
    }

    void slotsChanged() {
        slots++;
        motion++;
    }

    /** Balls were added or removed, other than at a removing edge. A placement counts as this too. */
    public void edited() {
        edits++;
        motion++;
        masses++;
    }

    /** A ball or a shape was moved, resized or changed in what it collides with, other than by its velocity. */
    public void placed() {
        placements++;
        edited();
    }
}
