package dev.carom.internal.space;

/** What a wall or a shape is made of. What it states wins; where it states nothing, the ball's own value holds. */
public final class Surface {
    public static final double UNSTATED = Double.NaN;

    public double restitution = UNSTATED;
    public double friction = UNSTATED;

    /** If stated, balls leave with velocities drawn for this temperature. */
    public double temperature = UNSTATED;

    public double restitutionOr(double balls) {
        return Double.isNaN(restitution) ? balls : restitution;
    }

    public double frictionOr(double balls) {
        return Double.isNaN(friction) ? balls : friction;
    }

    public boolean isHeated() {
        return !Double.isNaN(temperature);
    }
}
