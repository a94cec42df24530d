package dev.carom;

/**
 * Describes a ball to {@link World#add add}. Start with {@link Ball#at}. It is immutable: each method returns a changed
 * copy, and throws {@link IllegalArgumentException} for a number that no ball can have.
 */
public final class BallSpec {
    final double x;
    final double y;
    double vx;
    double vy;
    double radius = 0.5;
    int color = Columns.NO_COLOR;

    /** The mass, or if {@link #perArea} the density. */
    private double amount = 1;

    private boolean perArea;

    BallSpec(double x, double y) {
        this.x = Checks.finite("x", x);
        this.y = Checks.finite("y", y);
    }

    private BallSpec copy() {
        BallSpec copy = new BallSpec(x, y);
        copy.vx = vx;
        copy.vy = vy;
        copy.radius = radius;
        copy.color = color;
        copy.amount = amount;
        copy.perArea = perArea;
        return copy;
    }

    /** At rest unless told. */
    public BallSpec velocity(double vx, double vy) {
        BallSpec copy = copy();
        copy.vx = Checks.finite("velocity", vx);
        copy.vy = Checks.finite("velocity", vy);
        return copy;
    }

    /** 0.5 unless told. */
    public BallSpec radius(double radius) {
        BallSpec copy = copy();
        copy.radius = Checks.positive("radius", radius);
        return copy;
    }

    /** 1 unless told. It replaces a density. */
    public BallSpec mass(double mass) {
        BallSpec copy = copy();
        copy.amount = Checks.positive("mass", mass);
        copy.perArea = false;
        return copy;
    }

    /** Mass per area. It replaces a mass. */
    public BallSpec density(double density) {
        BallSpec copy = copy();
        copy.amount = Checks.positive("density", density);
        copy.perArea = true;
        return copy;
    }

    /** As 0xRRGGBB; higher bits are ignored. It is for drawing only. */
    public BallSpec color(int rgb) {
        BallSpec copy = copy();
        copy.color = rgb & 0xFFFFFF;
        return copy;
    }

    double resolvedMass() {
        return perArea ? Checks.positive("mass", amount * (Math.PI * radius * radius)) : amount;
    }
}
