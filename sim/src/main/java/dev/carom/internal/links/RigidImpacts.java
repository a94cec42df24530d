package dev.carom.internal.links;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finishes the impacts on things that rods, ropes or pivots hold. The flight took those to be free, and their links
 * have since taken out some of the speed with which they parted. A further impulse gives that speed back.
 */
final class RigidImpacts {
    /** Less than this share of an impact's impulse is rounding. */
    private static final double NEGLIGIBLE = 1e-9;

    /** One side of the impact in hand. What is neither a ball nor a free shape counts as still. */
    private final class Party {
        int slot;

        @Nullable
        Body body;

        @Nullable
        LinkIsland island;

        /** The direction in which the impulse pushes it, and its torque. */
        double x;

        double y;
        double lever;

        void set(int who, ImpactRecord impact, int sign) {
            island = islands.rigidOf(who);
            slot = who < 0 ? Balls.ABSENT : balls.slotOf(who);
            Body shape = step.shapes.find(~who);
            body = shape != null && shape.isFree() ? shape : null;
            x = sign * impact.normalX;
            y = sign * impact.normalY;
            if (body == null) return;
            // Where its centre was at the impact.
            double since = step.thresholds.dt - impact.time;
            lever = step.space.x.nearest(impact.x - body.x + body.sweep.pathVx * since) * y
                    - step.space.y.nearest(impact.y - body.y + body.sweep.pathVy * since) * x;
        }

        double speed() {
            if (body != null) return body.vx * x + body.vy * y + body.spin * lever;
            return slot == Balls.ABSENT ? 0 : balls.vx.values[slot] * x + balls.vy.values[slot] * y;
        }

        void push(double impulse) {
            if (body != null) {
                body.vx += body.inverseMassX * impulse * x;
                body.vy += body.inverseMassY * impulse * y;
                body.spin += body.inverseInertia * impulse * lever;
            } else if (slot != Balls.ABSENT && !balls.sleepers.isStatic(slot)) {
                balls.vx.values[slot] += impulse * x / balls.mass.values[slot];
                balls.vy.values[slot] += impulse * y / balls.mass.values[slot];
            }
        }
    }

    private final StepContext step;
    private final Balls balls;
    private final LinkIslands islands;
    private final Consumer<LinkIsland> project;
    private final Party first = new Party();
    private final Party second = new Party();
    private double[] parting = {};

    RigidImpacts(StepContext step, LinkIslands islands, Consumer<LinkIsland> project) {
        this.step = step;
        this.islands = islands;
        this.project = project;
        balls = step.balls;
    }

    /** Before the links have had their say. */
    void noteSpeeds() {
        parting = Scratch.fit(parting, step.impacts.count());
        for (int i = 0; i < step.impacts.count(); i++) parting[i] = take(step.impacts.get(i)) ? speed() : 0;
    }

    /** After it. Together the impulses give back no more energy than the links took. */
    void restoreSpeeds(double taken) {
        double left = taken;
        for (int i = 0; i < step.impacts.count() && left > 0; i++) {
            ImpactRecord impact = step.impacts.get(i);
            if (!take(impact)) continue;
            double before = speed();
            if (before >= parting[i]) continue;
            // A small trial shows how the links answer.
            double trial = 0x1p-10 * impact.impulse;
            push(trial);
            double inverseMass = (speed() - before) / trial;
            double impulse = 0;
            if (inverseMass * impact.impulse > NEGLIGIBLE * (parting[i] - before)) {
                double affordable = Math.sqrt(before * before + 2 * inverseMass * left);
                impulse = (Math.min(parting[i], affordable) - before) / inverseMass;
            }
            push(impulse - trial);
            left -= 0.5 * impulse * (before + speed());
            impact.impulse += impulse;
        }
    }

    /** Says whether it concerns any such links. */
    private boolean take(ImpactRecord impact) {
        int other = LinkIslands.otherIn(impact);
        if (impact.lasting
                || impact.impulse <= 0
                || (islands.rigidOf(impact.ball) == null && islands.rigidOf(other) == null)) return false;
        first.set(impact.ball, impact, 1);
        second.set(other, impact, -1);
        return true;
    }

    private double speed() {
        return first.speed() + second.speed();
    }

    private void push(double impulse) {
        first.push(impulse);
        second.push(impulse);
        if (first.island != null) project.accept(first.island);
        if (second.island != null && second.island != first.island) project.accept(second.island);
    }
}
