package dev.carom.internal.step;

/**
 * The usual length of a step, which sets the stiffness of contacts and the resting speed. A short step must not change
 * those: it would meet the sag that the longer ones left with a far stiffer spring, and blow a pile apart. So the pace
 * is that of the longest recent step, and shortens only slowly, after steps have long been much shorter.
 */
public final class UsualStep {
    /** In steps of the present pace. */
    private static final int PATIENCE = 50;

    private static final double SHORTENING = 0.01;

    private double length;
    private double shortFor;

    double during(double dt) {
        return Math.max(length, dt);
    }

    /** Notes a step that went through. */
    public void record(double dt) {
        shortFor = dt > length / 2 ? 0 : shortFor + dt;
        length = shortFor > PATIENCE * length ? length - SHORTENING * dt : during(dt);
    }

    public double length() {
        return length;
    }

    /** For how much time steps have been much shorter than that. */
    public double shortFor() {
        return shortFor;
    }

    public void resume(double newLength, double newShortFor) {
        length = newLength;
        shortFor = newShortFor;
    }

    public void copyFrom(UsualStep other) {
        resume(other.length, other.shortFor);
    }
}
