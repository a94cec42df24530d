package dev.carom.internal.solver;

/** Where two hulls touch, or soon may: at most two points, with one normal. */
final class Manifold {
    int count;

    /** From the first hull to the second. */
    double normalX;

    double normalY;
    final double[] x = new double[2];
    final double[] y = new double[2];
    final double[] gap = new double[2];

    /** Names the sides that meet, so that a point is known again in the next step. */
    int feature;

    /**
     * Finds the points whose gap is under the margin.
     *
     * @param tolerance how far one hull may dip under a side of the other and still count as lying on it. That keeps a
     *     box from tripping on the joints of a floor.
     */
    void find(Hull first, Hull second, double margin, double tolerance) {
        count = 0;
        double rims = first.radius + second.radius;
        double outsideFirst = first.separation(second) - rims;
        double outsideSecond = second.separation(first) - rims;
        if (Math.max(outsideFirst, outsideSecond) > margin) return;
        boolean flipped = outsideFirst < -tolerance && outsideSecond > outsideFirst + 0.1 * tolerance;
        Hull reference = flipped ? second : first;
        Hull incident = flipped ? first : second;
        int side = incident.sideAgainst(reference.normalX, reference.normalY);
        feature = (reference.side * 4096 + side) * 2 + (flipped ? 1 : 0);
        normalX = reference.normalX;
        normalY = reference.normalY;
        if (!clip(reference, incident, side, margin)) meetAtCorners(reference, incident, side, tolerance, margin);
        if (flipped) {
            normalX = -normalX;
            normalY = -normalY;
        }
    }

    /** Cuts the incident side to the length of the reference side, and says whether anything is left. */
    private boolean clip(Hull reference, Hull incident, int side, double margin) {
        double originX = reference.x[reference.side];
        double originY = reference.y[reference.side];
        double fromX = incident.x[side] - originX;
        double fromY = incident.y[side] - originY;
        double toX = incident.x[incident.after(side)] - originX;
        double toY = incident.y[incident.after(side)] - originY;
        double from = fromY * normalX - fromX * normalY;
        double to = toY * normalX - toX * normalY;
        double length = reference.length(reference.side);
        if (Math.max(from, to) < 0 || Math.min(from, to) > length) return false;
        for (int end = 0; end < 2; end++) {
            double along = Math.max(0, Math.min(length, end == 0 ? from : to));
            double fraction = from == to ? end : (along - from) / (to - from);
            double pointX = fromX + fraction * (toX - fromX);
            double pointY = fromY + fraction * (toY - fromY);
            gap[end] = pointX * normalX + pointY * normalY - reference.radius - incident.radius;
            x[end] = originX + pointX - incident.radius * normalX;
            y[end] = originY + pointY - incident.radius * normalY;
        }
        count = Math.min(gap[0], gap[1]) <= margin ? 2 : 0;
        return true;
    }

    private void meetAtCorners(Hull reference, Hull incident, int side, double tolerance, double margin) {
        double rims = reference.radius + incident.radius;
        double nearest = rims + margin;
        double faceX = normalX;
        double faceY = normalY;
        for (int pair = 0; pair < 4; pair++) {
            int own = pair < 2 ? reference.side : reference.after(reference.side);
            int other = pair % 2 == 0 ? side : incident.after(side);
            double dx = incident.x[other] - reference.x[own];
            double dy = incident.y[other] - reference.y[own];
            double distance = Math.sqrt(dx * dx + dy * dy);
            boolean slidesOver =
                    dx * faceX + dy * faceY > rims - Math.min(tolerance, 0.5 * rims) - (rims == 0 ? tolerance : 0);
            if (distance >= nearest || distance == 0 || slidesOver) continue;
            nearest = distance;
            count = 1;
            normalX = dx / distance;
            normalY = dy / distance;
            gap[0] = distance - rims;
            x[0] = incident.x[other] - incident.radius * normalX;
            y[0] = incident.y[other] - incident.radius * normalY;
        }
    }
}
