package dev.carom.internal.solver;

import static dev.carom.internal.solver.SolverBodies.DX;
import static dev.carom.internal.solver.SolverBodies.DY;
import static dev.carom.internal.solver.SolverBodies.SPIN;
import static dev.carom.internal.solver.SolverBodies.TURN;
import static dev.carom.internal.solver.SolverBodies.VX;
import static dev.carom.internal.solver.SolverBodies.VY;

import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import org.jspecify.annotations.Nullable;

/**
 * Follows a point round a circle or an arc: a ball's centre, or a free shape's corner. Each substep aims it along a
 * chord, as SHAKE does, so it keeps its speed. A flat contact would take some at every turn of the normal, and let it
 * sink in.
 */
final class CurvedSurface {
    /** Zero for a flat surface. */
    double curvature;

    /** From the centre of the curve's body to that of its circle. */
    double armX;

    double armY;

    /** After {@link #follow}: the normal, the gap that has opened in this step, and the speed of the chord. */
    double normalX;

    double normalY;
    double opened;
    double lift;

    /** The same: from the centre of its ball or shape to the point. */
    double pointX;

    double pointY;

    private final Rotation turn = new Rotation();
    private @Nullable Segment segment;

    /** At the start of the step: that, and from the circle's centre to the point and to the curve's middle. */
    private double firstPointX;

    private double firstPointY;
    private double startX;
    private double startY;
    private double middleX;
    private double middleY;

    void set(SurfaceContact contact) {
        curvature = contact.segment == null ? 0 : contact.placed.curvature;
        if (curvature != 0) set(contact.segment, contact.placed, contact.normalX, contact.normalY, 0, 0);
    }

    void set(ShapePair pair, Manifold.Point at) {
        curvature = at.curvature;
        if (curvature == 0) return;
        double x = at.x + pair.rim() * at.normalX - pair.secondPose.x;
        set(pair.segment, pair.placed, at.normalX, at.normalY, x, at.y + pair.rim() * at.normalY - pair.secondPose.y);
    }

    private void set(@Nullable Segment curve, PlacedSegment placed, double unitX, double unitY, double x, double y) {
        segment = curve;
        armX = placed.fromX - placed.pose.x;
        armY = placed.fromY - placed.pose.y;
        startX = -unitX / curvature;
        startY = -unitY / curvature;
        middleX = placed.toX - placed.fromX;
        middleY = placed.toY - placed.fromY;
        firstPointX = x;
        firstPointY = y;
        pointX = x;
        pointY = y;
    }

    /**
     * Takes the places in the state of the curve's body and the point's. Says whether the point is still on the curve.
     */
    boolean follow(SolverBodies bodies, int body, int other, double substep) {
        double[] state = bodies.state;
        double[] moves = bodies.moves;
        turn.set(firstPointX == 0 && firstPointY == 0 ? 0 : moves[other + TURN]);
        double toX = turn.x(firstPointX, firstPointY);
        double toY = turn.y(firstPointX, firstPointY);
        double turned = moves[body + TURN];
        double x = startX + moves[other + DX] + (toX - firstPointX) - (moves[body + DX] - turned * armY);
        double y = startY + moves[other + DY] + (toY - firstPointY) - (moves[body + DY] + turned * armX);
        lift = 0;
        if (segment == null || !segment.spans(x + turned * y, y - turned * x, middleX, middleY)) return false;
        double radius = Math.copySign(Math.max(Math.sqrt(x * x + y * y), Double.MIN_NORMAL), curvature);
        pointX = toX;
        pointY = toY;
        normalX = -x / radius;
        normalY = -y / radius;
        opened = 1 / curvature - radius;
        double spin = state[other + SPIN];
        double vx = state[other + VX] - spin * pointY - (state[body + VX] - state[body + SPIN] * armY);
        double vy = state[other + VY] + spin * pointX - (state[body + VY] + state[body + SPIN] * armX);
        double sliding = Math.abs(vy * normalX - vx * normalY);
        lift = sliding * Math.max(-0.25, Math.min(0.25, 0.5 * sliding * substep / radius))
                + 0.5 * substep * spin * spin * (pointX * normalX + pointY * normalY);
        return true;
    }
}
