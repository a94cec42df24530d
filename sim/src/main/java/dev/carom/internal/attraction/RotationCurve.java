package dev.carom.internal.attraction;

/**
 * The speed of a circular orbit at each distance from a centre, in the pull of the masses round it. They are smoothed
 * into rings, so that no near neighbour counts for more than its share; a mass at the very centre stays a point.
 */
public final class RotationCurve {
    private static final int RINGS = 128;

    /** A ring is summed as twice this many points, by the symmetry of its halves. */
    private static final int POINTS = 96;

    private final ForceLaw law;
    private final double width;

    /** The first ring is the centre itself. */
    private final double[] masses = new double[RINGS + 2];

    private final double[] moments = new double[RINGS + 2];

    /** At the middle of each ring, the pull of all but the centre, times the distance. */
    private final double[] squaredSpeeds = new double[RINGS + 1];

    /** Masses beyond the outer radius are left out. */
    public RotationCurve(ForceLaw law, double outer) {
        this.law = law;
        width = outer / RINGS;
    }

    public void add(double distance, double mass) {
        if (distance > RINGS * width) return;
        int ring = distance < 1e-9 * width ? 0 : 1 + (int) (distance / width);
        masses[ring] += mass;
        moments[ring] += mass * distance;
    }

    /** Call this after the last mass, and before the first speed. */
    public void finish() {
        double[] cosines = new double[POINTS];
        for (int point = 0; point < POINTS; point++) cosines[point] = StrictMath.cos(Math.PI * (point + 0.5) / POINTS);
        for (int ring = 1; ring < masses.length; ring++) {
            if (masses[ring] == 0) continue;
            for (int at = 0; at < squaredSpeeds.length; at++) {
                double distance = (at + 0.5) * width;
                squaredSpeeds[at] +=
                        distance * masses[ring] * ringAcceleration(moments[ring] / masses[ring], distance, cosines);
            }
        }
    }

    /** Towards the centre, from a ring of unit mass whose points are blurred as wide as the gaps between them. */
    private double ringAcceleration(double radius, double distance, double[] cosines) {
        double blur = Math.max(Math.PI * radius / POINTS, Math.min(radius, width));
        double sum = 0;
        for (double cosine : cosines) {
            double squared = distance * distance + radius * radius - 2 * distance * radius * cosine;
            sum += (distance - radius * cosine) * law.forceOverDistance(squared + blur * blur);
        }
        return sum / POINTS;
    }

    /** Zero where the pull is outwards. The distance must be above zero. */
    public double speed(double distance) {
        double place = Math.min(RINGS, distance / width - 0.5);
        int at = Math.min(RINGS - 1, (int) place);
        double ofRings = place < 0
                ? squaredSpeeds[0] * (2 * place + 1)
                : squaredSpeeds[at] + (place - at) * (squaredSpeeds[at + 1] - squaredSpeeds[at]);
        double ofCentre = masses[0] * distance * distance * law.forceOverDistance(distance * distance);
        return Math.sqrt(Math.max(0, law.g() * (ofCentre + ofRings)));
    }
}
