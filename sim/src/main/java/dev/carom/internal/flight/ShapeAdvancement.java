package dev.carom.internal.flight;

import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.Pose;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;

/**
 * Times a free shape's impact on a wall or another shape, by conservative advancement: along the axis that separates
 * them, no corner can close its gap sooner than a parabola does. Lengths here are in the pair's size.
 */
final class ShapeAdvancement {
    private static final double CLOSED = 0x1p-40;

    /** Two that touch and fly may sink so far between looks, or the looks would never end. */
    private static final double GRAZE = 1e-7;

    /** In a step: what is as deep as it may be in a wall or a shape that is not free sinks no faster than this. */
    private static final double CREEP = 1e-8;

    /** Near a curve, whose points of contact come and go, a shape is looked at whenever it has gone so far. */
    private static final double BY_CURVE = 0.1;

    /** By the end of an arc, a point may come with no gap left, so the looks get as close as this. */
    private static final double BY_END = 1e-3;

    /** In impacts. */
    private static final double LOOK_COST = 0.5;

    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ImpactBudget budget;

    ShapeAdvancement(StepContext step, ImpactBudget budget) {
        shapes = step.shapes;
        thresholds = step.thresholds;
        this.budget = budget;
    }

    double timeOfImpact(ShapePair pair, double horizon) {
        BodySweep first = pair.first;
        BodySweep second = pair.second;
        if (second.isPinned() && (first.isPinned() || !first.body.isFree())) return TimeOfImpact.NEVER;
        if (first.carrier == second.carrier && first.body != second.body) return TimeOfImpact.NEVER;
        boolean held = !first.flies && !second.flies;
        boolean solved = held && first.impacts + second.impacts == 0 && shapes.solvedPairs.contains(pair.key());
        // A pair that the solver has kept apart has an impact only if it sinks too deep all the same.
        double level = solved ? -pair.deepest() : 0;
        if (solved && first.body.isFree() && (first.topSpeed() + second.topSpeed()) * thresholds.dt < -0.5 * level)
            return TimeOfImpact.NEVER;
        double time = Math.max(first.since, second.since);
        if (pair.staysApart(time, 0)) return TimeOfImpact.NEVER;
        while (time <= horizon) {
            budget.spend(LOOK_COST, time);
            pair.measure(time, 0);
            double floor = level;
            boolean hops = false;
            if (pair.leading.separation <= level + closed(pair)) {
                Manifold contacts = pair.contacts();
                if (closes(pair, contacts, level + 2 * closed(pair))) return time;
                hops = !held && !contacts.grazes && contacts.count() > 0;
                floor = Math.min(level, pair.leading.separation) - (hops ? GRAZE * pair.size : 0.25 * pair.tolerance());
            }
            // A corner is looked at in the middle of a small hop, or each hop would end deeper than the last.
            time = Math.max(Math.nextUp(time), time + (hops ? 0.5 : 1) * timeToSink(pair, floor, time));
        }
        return TimeOfImpact.NEVER;
    }

    private static double closed(ShapePair pair) {
        double place = Math.abs(pair.secondPose.x) + Math.abs(pair.secondPose.y) + pair.first.body.extent;
        return CLOSED * pair.size + Box.ROUNDING * place;
    }

    /** Whether a point with no more than this gap closes fast enough for an impact. */
    private boolean closes(ShapePair pair, Manifold contacts, double gap) {
        for (int i = 0; i < contacts.count() && !contacts.grazes; i++) {
            Manifold.Point point = contacts.get(i);
            if (point.gap <= gap
                    && pair.closingSpeed(point) > leastClosing(pair, point, thresholds)
                    && pair.yields(point)) return true;
        }
        return false;
    }

    /** What is held leaves slow meetings to the next solve. */
    static double leastClosing(ShapePair pair, Manifold.Point point, ContactThresholds thresholds) {
        double rounding = 16 * Box.ROUNDING * (pair.first.topSpeed() + pair.second.topSpeed());
        if (pair.first.flies || pair.second.flies) return rounding;
        if (!pair.first.body.isFree() && point.gap < -0.99 * pair.deepest())
            return rounding + CREEP * pair.size / thresholds.usualDt;
        double slow = thresholds.slowForShapes(pair.size, pair.pressing(point), pair.restitution(), true);
        // Even at that speed, thin shapes could pass through each other in a long step.
        return rounding + Math.min(slow, pair.deepest() / thresholds.usualDt);
    }

    /** The least time in which a leading point's gap can come down to this. */
    private double timeToSink(ShapePair pair, double floor, double time) {
        Pose own = pair.isFlipped() ? pair.secondPose : pair.firstPose;
        Pose other = pair.isFlipped() ? pair.firstPose : pair.secondPose;
        double otherExtent = (pair.isFlipped() ? pair.first : pair.second).body.extent;
        double ax = pair.second.pathAccelerationX() - pair.first.pathAccelerationX();
        double ay = pair.second.pathAccelerationY() - pair.first.pathAccelerationY();
        double pull = Math.abs(ax) + Math.abs(ay);
        double oscillation = pair.first.body.topOscillation();
        double left = thresholds.dt - time;
        double fastest = Math.abs(other.vx - own.vx)
                + Math.abs(other.vy - own.vy)
                + Math.abs(other.spin) * otherExtent
                + (pull + oscillation) * left;
        double bend = oscillation + other.spin * other.spin * otherExtent;
        double earliest = TimeOfImpact.NEVER;
        Segment segment = pair.segment;
        if (segment != null && segment.curveRadius > 0) {
            fastest += Math.abs(own.spin) * pair.first.body.extent;
            double unseen = Math.max(BY_END * pair.size, Math.min(BY_CURVE * pair.size, pair.distanceToEnds(segment)));
            earliest = Math.max(unseen, pair.distanceToCircle(segment)) / fastest;
            bend += pull
                    + 2 * fastest * fastest / segment.curveRadius
                    + turning(other.spin, fastest, segment.curveRadius);
        }
        for (int i = 0; i < pair.leading.count(); i++) {
            Manifold.Point point = pair.leading.get(i);
            double arm = Math.abs(point.x - own.x) + Math.abs(point.y - own.y) + pair.size + fastest * left;
            double acceleration =
                    own.spin == 0 ? ax * point.normalX + ay * point.normalY : -pull - turning(own.spin, fastest, arm);
            earliest = Math.min(
                    earliest,
                    TimeOfImpact.timeToWall(point.gap - floor, -pair.closingSpeed(point), acceleration - bend));
        }
        return earliest;
    }

    /** The Coriolis and centrifugal accelerations of a point, as seen from a body that turns. */
    private static double turning(double spin, double speed, double arm) {
        return 2 * Math.abs(spin) * speed + spin * spin * arm;
    }
}
