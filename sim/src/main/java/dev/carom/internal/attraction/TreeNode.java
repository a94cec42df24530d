package dev.carom.internal.attraction;

import dev.carom.internal.space.Box;

/** A node of the tree: a range of the bodies, the box round them, and their multipole moments. */
final class TreeNode extends Box {
    /** Its fields in a kernel's list. The moments are per unit mass, and scaled as the series wants them. */
    static final int X = 0;

    static final int Y = 1;
    static final int MASS = 2;
    static final int XX = 3;
    static final int XY = 4;
    static final int YY = 5;
    static final int HALF_TRACE = 6;
    static final int FIELDS = 7;

    int from;
    int to;

    /** Its two children. A leaf has itself for both. */
    TreeNode low = this;

    TreeNode high = this;

    /** The centre of mass. */
    double x;

    double y;
    double mass;

    /** No body is further than this from the centre of mass. Zero if all are at one point. */
    double radius;

    private double xx;
    private double xy;
    private double yy;

    int count() {
        return to - from;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isLeaf() {
        return low == this;
    }

    void computeLeafMoments(PointMasses bodies) {
        low = this;
        high = this;
        setEmpty();
        mass = 0;
        double momentX = 0;
        double momentY = 0;
        // Measured from a body, so that a leaf far from the origin keeps its digits.
        for (int body = from; body < to; body++) {
            include(bodies.x[body], bodies.y[body]);
            mass += bodies.mass[body];
            momentX += bodies.mass[body] * (bodies.x[body] - bodies.x[from]);
            momentY += bodies.mass[body] * (bodies.y[body] - bodies.y[from]);
        }
        setCentre(bodies.x[from] + momentX / mass, bodies.y[from] + momentY / mass);
        double furthest = 0;
        for (int body = from; body < to; body++) {
            double squared = addMoments(bodies.x[body], bodies.y[body], bodies.mass[body] / mass);
            if (squared > furthest) furthest = squared;
        }
        radius = Math.sqrt(furthest);
    }

    void combineChildren() {
        set(low).include(high);
        mass = low.mass + high.mass;
        setCentre(low.x + high.mass / mass * (high.x - low.x), low.y + high.mass / mass * (high.y - low.y));
        double wide = Math.max(x - minX, maxX - x);
        double tall = Math.max(y - minY, maxY - y);
        radius = Math.min(Math.sqrt(wide * wide + tall * tall), Math.max(addChild(low), addChild(high)));
    }

    private void setCentre(double centreX, double centreY) {
        x = centreX;
        y = centreY;
        xx = 0;
        xy = 0;
        yy = 0;
    }

    /** Returns how far that child reaches from the centre of mass. */
    private double addChild(TreeNode child) {
        double share = child.mass / mass;
        xx += share * child.xx;
        xy += share * child.xy;
        yy += share * child.yy;
        return Math.sqrt(addMoments(child.x, child.y, share)) + child.radius;
    }

    /** Returns the point's squared distance from the centre of mass. */
    private double addMoments(double atX, double atY, double share) {
        double dx = atX - x;
        double dy = atY - y;
        xx += share * dx * dx;
        xy += share * dx * dy;
        yy += share * dy * dy;
        return dx * dx + dy * dy;
    }

    void writeTo(double[] list, int at) {
        list[at + X] = x;
        list[at + Y] = y;
        list[at + MASS] = mass;
        list[at + XX] = 3 * xx;
        list[at + XY] = 3 * xy;
        list[at + YY] = 3 * yy;
        list[at + HALF_TRACE] = 0.5 * (xx + yy);
    }
}
