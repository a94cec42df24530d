package dev.carom.internal.shapes;

/**
 * Two hulls, by the separating axis test and by clipping. The axis belongs to the <em>reference</em> hull, and the
 * other is the <em>incident</em> one. Normals point from the first to the second.
 */
final class HullCollider {
    /** Two axes with a smaller cosine than this are different ways of passing. */
    private static final double PARALLEL = 0.95;

    /** Corners meet head on if each closes on the other's side at over this share of the speed. */
    private static final double HEAD_ON = 0.1;

    final Hull first = new Hull();
    final Hull second = new Hull();

    /** Whether the second is the reference. */
    boolean flipped;

    private boolean headOn;
    private Hull reference = first;
    private Hull incident = second;
    private double rims;
    private double axisX;
    private double axisY;
    private int incidentSide;

    /** If round corners are nearest to each other, the incident one; or else -1. */
    private int corner;

    /** How far the reference hull reaches along the axis, beyond the start of its side. */
    private double depth;

    /**
     * Finds the axis, and lists each incident corner with its gap along it.
     *
     * @param bias how much better an axis of the second must be
     */
    void separate(double bias, Manifold corners) {
        headOn = false;
        double outsideFirst = first.separation(second);
        flipped = second.separation(first) > outsideFirst + bias;
        reference = flipped ? second : first;
        incident = flipped ? first : second;
        rims = first.radius + second.radius;
        axisX = reference.normalX[reference.side];
        axisY = reference.normalY[reference.side];
        incidentSide = incident.sideAgainst(axisX, axisY);
        corner = -1;
        depth = 0;
        if (rims > 0) tryCorners();
        corners.clear();
        for (int i = 0; i < incident.corners; i++) add(corners, incident.x[i], incident.y[i], i);
    }

    /** After that, whether two sharp hulls overlap by less than this along a side of each, and those cross. */
    boolean cornersOverlap(double depth) {
        if (first.radius > 0 || first.sides() == 0) return false;
        double ofFirst = first.separations[first.side] - rims;
        double ofSecond = second.separations[second.side] - rims;
        return Math.max(ofFirst, ofSecond) <= 0
                && Math.min(ofFirst, ofSecond) > -depth
                && !liesAcross(first.normalX[first.side], first.normalY[first.side]);
    }

    /** Whether the second's nearest side is about at right angles to a direction. */
    boolean liesAcross(double unitX, double unitY) {
        return Math.abs(unitX * second.normalX[second.side] + unitY * second.normalY[second.side]) >= PARALLEL;
    }

    /** Takes the first's side as the axis, if both overlaps deepen with this velocity of the second. */
    void faceIfHeadOn(double vx, double vy, Manifold corners) {
        double least = HEAD_ON * (Math.abs(vx) + Math.abs(vy));
        if (-(vx * first.normalX[first.side] + vy * first.normalY[first.side]) <= least
                || vx * second.normalX[second.side] + vy * second.normalY[second.side] <= least) return;
        separate(Double.POSITIVE_INFINITY, corners);
        headOn = true;
    }

    private void tryCorners() {
        double best = Math.max(0, reference.separations[reference.side]) * (1 + 1e-9);
        double originX = reference.x[reference.side];
        double originY = reference.y[reference.side];
        for (int pair = 0; pair < 4; pair++) {
            int own = pair < 2 ? reference.side : reference.after(reference.side);
            int other = pair % 2 == 0 ? incidentSide : incident.after(incidentSide);
            double dx = incident.x[other] - reference.x[own];
            double dy = incident.y[other] - reference.y[own];
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance <= best) continue;
            double reach = -reference.least(originX, originY, -dx / distance, -dy / distance);
            double separation = incident.least(originX, originY, dx / distance, dy / distance) - reach;
            if (separation <= best) continue;
            best = separation;
            corner = other;
            depth = reach;
            axisX = dx / distance;
            axisY = dy / distance;
        }
    }

    /** Takes a point on the incident hull's core. */
    private void add(Manifold into, double x, double y, int end) {
        double beyond = (x - reference.x[reference.side]) * axisX + (y - reference.y[reference.side]) * axisY;
        double sign = flipped ? -1 : 1;
        into.add(
                x - incident.radius * axisX,
                y - incident.radius * axisY,
                sign * axisX,
                sign * axisY,
                beyond - depth - rims,
                feature(end));
    }

    /**
     * Names the first's side, the second's, and which end of the first's side the point is nearer. A name that changed
     * with the reference would lose the warm start, and two that lie flat on each other would never stop trembling.
     */
    private int feature(int incidentEnd) {
        if (flipped) return (incidentSide * 4096 + reference.side) * 2 + incidentEnd;
        return (reference.side * 4096 + incidentSide) * 2 + 1 - incidentEnd;
    }

    /**
     * After {@link #separate}, finds at most two points of contact.
     *
     * @param tolerance how far one hull may dip under a side of the other and still slide over it
     */
    void findContacts(double tolerance, Manifold contacts) {
        contacts.clear();
        contacts.grazes = !headOn && (slidesOver(first, tolerance) || slidesOver(second, tolerance));
        if (corner >= 0) add(contacts, incident.x[corner], incident.y[corner], 0);
        else clip(contacts);
    }

    private boolean slidesOver(Hull hull, double tolerance) {
        for (int i = 0; i < hull.sides(); i++) {
            boolean crosses = corner >= 0 || Math.abs(hull.normalX[i] * axisX + hull.normalY[i] * axisY) < PARALLEL;
            if (crosses && hull.separations[i] - rims > -tolerance) return true;
        }
        return false;
    }

    /** Cuts the incident side to the length of the reference side. */
    private void clip(Manifold contacts) {
        int start = reference.side;
        int next = incident.after(incidentSide);
        double from = along(incident, incidentSide, start);
        double to = along(incident, next, start);
        double length = along(reference, reference.after(start), start);
        if (Math.max(from, to) < 0 || Math.min(from, to) > length) return;
        for (int end = 0; end < Math.min(2, incident.corners); end++) {
            double along = Math.max(0, Math.min(length, end == 0 ? from : to));
            double fraction = from == to ? end : (along - from) / (to - from);
            add(
                    contacts,
                    incident.x[incidentSide] + fraction * (incident.x[next] - incident.x[incidentSide]),
                    incident.y[incidentSide] + fraction * (incident.y[next] - incident.y[incidentSide]),
                    end);
        }
    }

    /** How far a corner lies along the reference side. */
    private double along(Hull hull, int at, int start) {
        return (hull.y[at] - reference.y[start]) * axisX - (hull.x[at] - reference.x[start]) * axisY;
    }
}
