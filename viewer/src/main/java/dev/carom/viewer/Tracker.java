package dev.carom.viewer;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Keeps a box round the balls as they move. It opens quickly and closes slowly, so that an orbit does not pump it. */
final class Tracker {
    /** On each side this share of the balls may be out of the picture. Of fewer than fifty, that is none. */
    private static final double ESCAPERS = 0.02;
    /** How far beyond the rest the box goes for them, as a share of what the rest span. */
    private static final double REACH = 0.12;
    /** Left on each side, as a share of the longer side. */
    private static final double ROOM = 0.06;
    /** In seconds of playing. */
    private static final double OPENING_TIME = 0.3;

    private static final double CLOSING_TIME = 2.5;
    private static final int SAMPLES = 4096;

    /** From the snapshot's focus, if it has one. */
    final Extent box = new Extent();

    private final Extent wanted = new Extent();
    private final double[] places = new double[SAMPLES];
    /** Whether the box has caught up with the balls. From then on they are never let out of it. */
    private boolean holding;

    /** Starts from a box that may not hold the balls yet. */
    void startFrom(double minX, double minY, double maxX, double maxY) {
        box.set(minX, minY, maxX, maxY);
        holding = false;
    }

    /** Moves the box on by so many seconds of playing, which may be infinite. There must be balls. */
    void advance(Snapshot snapshot, double seconds) {
        measure(snapshot);
        double room = Math.max(ROOM * wanted.longerSide(), 2 * snapshot.largestRadius);
        double opening = -Math.expm1(-seconds / OPENING_TIME);
        double closing = -Math.expm1(-seconds / CLOSING_TIME);
        box.set(
                -eased(-box.minX, room - wanted.minX, opening, closing),
                -eased(-box.minY, room - wanted.minY, opening, closing),
                eased(box.maxX, room + wanted.maxX, opening, closing),
                eased(box.maxY, room + wanted.maxY, opening, closing));
        holding |= box.holds(wanted);
        if (!holding) return;
        box.include(wanted.minX, wanted.minY, 0);
        box.include(wanted.maxX, wanted.maxY, 0);
    }

    private static double eased(double side, double goal, double opening, double closing) {
        double share = goal > side ? opening : closing;
        return (1 - share) * side + share * goal;
    }

    private void measure(Snapshot snapshot) {
        wanted.clear().withBalls(snapshot);
        int samples = Math.min(snapshot.count, SAMPLES);
        int escapers = (int) (ESCAPERS * samples);
        if (escapers == 0) {
            Trails trails = snapshot.trails;
            for (int point = 0; point < trails.points; point++) wanted.include(trails.x[point], trails.y[point], 0);
        } else {
            sample(snapshot.x, snapshot.count, samples);
            double left = places[escapers];
            double right = places[samples - 1 - escapers];
            sample(snapshot.y, snapshot.count, samples);
            double bottom = places[escapers];
            double top = places[samples - 1 - escapers];
            double reach = REACH * Math.max(right - left, top - bottom) + snapshot.largestRadius;
            wanted.set(
                    Math.max(wanted.minX, left - reach),
                    Math.max(wanted.minY, bottom - reach),
                    Math.min(wanted.maxX, right + reach),
                    Math.min(wanted.maxY, top + reach));
        }
        wanted.withShapes(snapshot.shapes);
        if (!snapshot.focus.present) return;
        double across = wanted.reachAcross(snapshot.focus.x);
        double up = wanted.reachUp(snapshot.focus.y);
        wanted.set(-across, -up, across, up);
    }

    private void sample(double[] all, int count, int samples) {
        for (int at = 0; at < samples; at++) places[at] = all[(int) ((long) at * count / samples)];
        DoubleArrays.quickSort(places, 0, samples);
    }
}
