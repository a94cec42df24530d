package dev.carom.internal.shapes;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/**
 * The walls and fixed shapes that a free body is close to in a step. Only the solver stops it at those, so an impact
 * must not give it a path into one.
 */
public final class Supports {
    private static final int NORMAL_X = 0;
    private static final int NORMAL_Y = 1;
    private static final int LEVER = 2;
    private static final int ALLOWED_SPEED = 3;
    private static final int FIELDS = 4;

    /** The two ends of a side that lies flat take some passes to agree. */
    private static final int PASSES = 12;

    private final DoubleArrayList points = new DoubleArrayList();

    void clear() {
        points.clear();
    }

    /** Takes the normal towards the body, the torque of a unit push along it, and the speed that closes the gap. */
    public void add(double normalX, double normalY, double lever, double allowedSpeed) {
        points.add(normalX);
        points.add(normalY);
        points.add(lever);
        points.add(allowedSpeed);
    }

    /** Takes from a body's path whatever leads into a support, and says whether anything did. */
    boolean block(Body body) {
        BodySweep sweep = body.sweep;
        boolean blocked = false;
        for (int at = 0; at < PASSES * points.size(); at += FIELDS) {
            int point = at % points.size();
            double normalX = points.getDouble(point + NORMAL_X);
            double normalY = points.getDouble(point + NORMAL_Y);
            double lever = points.getDouble(point + LEVER);
            double closing = -(sweep.pathVx * normalX + sweep.pathVy * normalY + sweep.pathSpin * lever);
            double excess = closing - points.getDouble(point + ALLOWED_SPEED);
            double inverseMass = body.inverseMassAt(normalX, normalY, lever);
            if (excess <= 0 || inverseMass == 0) continue;
            sweep.pathVx += excess / inverseMass * body.inverseMassX * normalX;
            sweep.pathVy += excess / inverseMass * body.inverseMassY * normalY;
            sweep.pathSpin += excess / inverseMass * body.inverseInertia * lever;
            blocked = true;
        }
        return blocked;
    }
}
