package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.step.ContactThresholds;

/**
 * What a free shape's impact on a wall or a shape does, by Poisson's hypothesis: the impulses that stop the two, at one
 * point or at two at once, are given again times the restitution. That keeps the energy of smooth, elastic shapes. With
 * friction it could add some, so no more is given back than was taken. Afterwards, the fields tell of it.
 */
final class ShapeResponse {
    /** In sizes: a second point with no more gap than this takes part in a bounce. */
    private static final double AT_ONCE = 1e-6;

    /** In extents: an impact after less travel than this is in the same instant as the last. */
    private static final double INSTANT = 1e-9;

    /** An elastic blow after some travel makes up for those with which it passes along a row and back. */
    private static final int NEW_BLOW = -2;

    private static final int FRICTION_PASSES = 8;

    /** One direction at one point, in which an impulse acts. */
    private static final class Row {
        double x;
        double y;
        double firstLever;
        double secondLever;

        /** At which the two part in that direction, before the impact. */
        double speed;

        double impulse;
    }

    /** Whether it made a lasting contact, and so does not count as an impact. */
    boolean lasting;

    /** On the second shape. */
    double impulseX;

    double impulseY;
    double normalImpulse;

    /** Where it struck. */
    double x;

    double y;

    /** Towards the second shape. */
    double normalX;

    double normalY;

    private final ShapePair pair;
    private final ContactThresholds thresholds;
    private final Row main = new Row();
    private final Row other = new Row();
    private final Row tangent = new Row();
    private final Row[] rows = {main, other, tangent};

    ShapeResponse(ShapePair pair, ContactThresholds thresholds) {
        this.pair = pair;
        this.thresholds = thresholds;
    }

    /** The pair has been measured. The times are the least and the most since either last had an impact. */
    void bounce(Impact impact, double elapsed, double longest) {
        Manifold contacts = pair.contacts();
        Manifold.Point point = fastest(contacts, AT_ONCE, contacts.get(0));
        normalX = point.normalX;
        normalY = point.normalY;
        aim(main, point, normalX, normalY);
        double restitution = pair.restitution();
        boolean held = !pair.second.flies || (pair.first.body.isFree() && !pair.first.flies);
        lasting = -main.speed <= thresholds.slowForShapes(pair.size, pair.pressing(point), restitution, held);
        boolean plastic = lasting || restitution == 0;
        addChatter(plastic ? 0 : restitution, elapsed, longest);
        if (plastic || pair.first.isCaught() || pair.second.isCaught()) restitution = 0;
        Manifold.Point second =
                secondPoint(contacts, point, restitution == 0 || held ? pair.tolerance() : AT_ONCE * pair.size);
        aim(other, second, second.normalX, second.normalY);
        aim(tangent, point, -point.normalY, point.normalX);
        tangent.speed -= pair.surfaceSpeed(point);
        compress(pair.friction() * (1 + restitution));
        expand(restitution);
        double share = normalImpulse > 0 ? other.impulse / normalImpulse : 0;
        x = point.x + share * (second.x - point.x);
        y = point.y + share * (second.y - point.y);
        give(pair.second, 1, restitution == 0);
        give(pair.first, -1, restitution == 0);
        if (pair.first.isBlocked() || pair.second.isBlocked()) partPaths(point, impact.time);
        finish(pair.first, impact);
        finish(pair.second, impact);
    }

    private Manifold.Point fastest(Manifold contacts, double gap, Manifold.Point any) {
        Manifold.Point best = any;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < contacts.count(); i++) {
            Manifold.Point point = contacts.get(i);
            if (point.gap > Math.max(0, contacts.separation) + gap * pair.size || pair.closingSpeed(point) <= most)
                continue;
            best = point;
            most = pair.closingSpeed(point);
        }
        return best;
    }

    /** Or the same point, if no other is so close. */
    private Manifold.Point secondPoint(Manifold contacts, Manifold.Point first, double gap) {
        Manifold.Point best = first;
        double least = gap;
        for (int i = 0; i < contacts.count(); i++) {
            if (contacts.get(i) == first || contacts.get(i).gap > least) continue;
            best = contacts.get(i);
            least = best.gap;
        }
        return best;
    }

    private void aim(Row row, Manifold.Point at, double unitX, double unitY) {
        BodySweep first = pair.first;
        BodySweep second = pair.second;
        row.x = unitX;
        row.y = unitY;
        row.firstLever = pair.firstPose.lever(at.x, at.y, unitX, unitY);
        row.secondLever = pair.secondPose.lever(at.x, at.y, unitX, unitY);
        double firstSpeed = first.body.isFree()
                ? first.vx * unitX + first.vy * unitY + first.spin * row.firstLever
                : pair.firstPose.speed(at.x, at.y, unitX, unitY);
        row.speed = second.vx * unitX + second.vy * unitY + second.spin * row.secondLever - firstSpeed;
        row.impulse = 0;
    }

    /** How much a unit impulse in one row changes the speed in another. */
    private double coupling(Row a, Row b) {
        Body first = pair.first.body;
        Body second = pair.second.body;
        return (first.inverseMassX + second.inverseMassX) * a.x * b.x
                + (first.inverseMassY + second.inverseMassY) * a.y * b.y
                + first.inverseInertia * a.firstLever * b.firstLever
                + second.inverseInertia * a.secondLever * b.secondLever;
    }

    private double speedNow(Row row) {
        double speed = row.speed;
        for (Row each : rows) speed += coupling(row, each) * each.impulse;
        return speed;
    }

    private void compress(double friction) {
        stopClosing();
        double inverseMass = coupling(tangent, tangent);
        for (int pass = 0; pass < FRICTION_PASSES && friction > 0 && inverseMass > 0; pass++) {
            double limit = friction * (main.impulse + other.impulse);
            tangent.impulse = Math.max(-limit, Math.min(limit, tangent.impulse - speedNow(tangent) / inverseMass));
            stopClosing();
        }
    }

    /** Finds the least normal impulses that leave neither point closing. */
    private void stopClosing() {
        main.impulse = 0;
        other.impulse = 0;
        double a = -speedNow(main);
        double b = -speedNow(other);
        double ofMain = coupling(main, main);
        double ofOther = coupling(other, other);
        double across = coupling(main, other);
        double determinant = ofMain * ofOther - across * across;
        if (determinant > 1e-9 * ofMain * ofOther && a * ofOther > b * across && b * ofMain > a * across) {
            main.impulse = (a * ofOther - b * across) / determinant;
            other.impulse = (b * ofMain - a * across) / determinant;
        } else if (b > 0 && ofOther > 0 && (a <= 0 || b * b * ofMain > a * a * ofOther)) {
            other.impulse = b / ofOther;
        } else if (a > 0 && ofMain > 0) {
            main.impulse = a / ofMain;
        }
    }

    private void expand(double restitution) {
        double taken = 0;
        for (Row row : rows) taken -= row.impulse * (row.speed + speedNow(row));
        double whole = main.impulse * (coupling(main, main) * main.impulse + 2 * coupling(main, other) * other.impulse)
                + coupling(other, other) * other.impulse * other.impulse;
        double factor =
                1 + restitution * (tangent.impulse == 0 || whole <= taken ? 1 : Math.sqrt(Math.max(0, taken) / whole));
        main.impulse *= factor;
        other.impulse *= factor;
        normalImpulse = main.impulse + other.impulse;
        impulseX = 0;
        impulseY = 0;
        for (Row row : rows) {
            impulseX += row.impulse * row.x;
            impulseY += row.impulse * row.y;
        }
    }

    /** Impacts that lose energy may collapse, and so may any in a wedge or a pinch. */
    private void addChatter(double restitution, double elapsed, double longest) {
        double speed = pair.first.topSpeed() + pair.second.topSpeed();
        double travel = speed * elapsed / pair.size;
        boolean driven = !pair.first.body.isFree() && !pair.first.body.isStill();
        int weight = travel < INSTANT ? 1 : 0;
        if (restitution == 1 && speed * longest > AT_ONCE * pair.size) weight = NEW_BLOW;
        if (restitution < 1 && (restitution == 0 || travel < ContactThresholds.TOUCHING))
            weight = (int) Math.min(BodySweep.LOSSY, Math.ceil(2 * BodySweep.LOSSY * (1 - restitution)));
        if (driven && travel < ContactThresholds.TOUCHING && pair.second.impacts > SurfaceResponse.MOST_BEFORE_PINCH)
            weight = BodySweep.LOSSY;
        pair.second.addChatter(weight);
        if (pair.first.body.isFree()) pair.first.addChatter(weight);
    }

    private void give(BodySweep sweep, int sign, boolean holds) {
        if (!sweep.body.isFree()) return;
        double torque = 0;
        for (Row row : rows) torque += row.impulse * (sign > 0 ? row.secondLever : row.firstLever);
        if (holds) sweep.hold();
        sweep.applyImpulse(sign * impulseX, sign * impulseY, sign * torque);
    }

    /** No impulse can part two paths that do not follow their velocities. */
    private void partPaths(Manifold.Point point, double time) {
        BodySweep first = pair.first;
        BodySweep second = pair.second;
        pair.measureMotion(time);
        boolean turned = !second.isCaught() || (first.body.isFree() && !first.isCaught());
        if (turned && pair.closingSpeed(point) <= ShapeAdvancement.leastClosing(pair, point, thresholds)) return;
        if (first.carries() && !second.isPinned()) {
            second.carry(first, pair.firstPose);
        } else if (second.carries() && first.body.isFree() && !first.isPinned()) {
            first.carry(second, pair.secondPoseByFirst());
        } else {
            second.stop();
            if (first.body.isFree()) first.stop();
        }
    }

    private static void finish(BodySweep sweep, Impact impact) {
        if (sweep.body.isFree()) sweep.finishImpact(impact.generation, impact.fingerprint());
    }
}
