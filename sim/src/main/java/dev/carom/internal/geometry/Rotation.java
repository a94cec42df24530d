package dev.carom.internal.geometry;

/**
 * The cosine and sine of an angle, to about an ulp, and the same on every machine. {@link StrictMath} takes ten times
 * as long, which shapes that turn would pay at every look.
 */
public final class Rotation {
    /** A quarter turn in two parts. The first has 33 bits, so that its small multiples are exact. */
    private static final double QUARTER = 0x1.921fb544p0;

    private static final double REST_OF_QUARTER = 0x1.0b4611a626331p-34;
    private static final double MOST_REDUCED = 1e6;

    /** The terms of Taylor's series for the cosine, and for the sine over the angle, in powers of the square. */
    private static final double[] EVEN = new double[9];

    private static final double[] ODD = new double[9];

    static {
        for (int n = 0; n < EVEN.length; n++) {
            EVEN[n] = n == 0 ? 1 : -ODD[n - 1] / (2 * n);
            ODD[n] = EVEN[n] / (2 * n + 1);
        }
    }

    public double angle;
    public double cos = 1;
    public double sin;

    public void set(Rotation other) {
        angle = other.angle;
        cos = other.cos;
        sin = other.sin;
    }

    public Rotation set(double newAngle) {
        if (newAngle == angle) return this;
        angle = newAngle;
        double within = Math.abs(angle) < MOST_REDUCED ? angle : Math.IEEEremainder(angle, 2 * Math.PI);
        double quarters = Math.rint(within * (2 / Math.PI));
        double rest = (within - quarters * QUARTER) - quarters * REST_OF_QUARTER;
        double squared = rest * rest;
        double even = series(EVEN, squared);
        double odd = series(ODD, squared);
        int quadrant = (int) quarters;
        double sign = 1 - (quadrant & 2);
        cos = sign * ((quadrant & 1) == 0 ? even : -odd * rest);
        sin = sign * ((quadrant & 1) == 0 ? odd * rest : even);
        return this;
    }

    /** By Estrin's scheme, whose sums do not wait for each other. */
    private static double series(double[] terms, double x) {
        double square = x * x;
        double low = (terms[1] + terms[2] * x) + square * (terms[3] + terms[4] * x);
        double high = (terms[5] + terms[6] * x) + square * (terms[7] + terms[8] * x);
        return 1 + x * (low + square * square * high);
    }

    /** Of a vector that is turned. */
    public double x(double x, double y) {
        return cos * x - sin * y;
    }

    public double y(double x, double y) {
        return sin * x + cos * y;
    }

    /** Of a vector that is turned back. */
    public double localX(double x, double y) {
        return cos * x + sin * y;
    }

    public double localY(double x, double y) {
        return cos * y - sin * x;
    }
}
