package dev.carom.internal.growth;

import dev.carom.CollisionMode;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Scratch;

/**
 * Gives the balls, before the flight, the radii of the step's end. Those bound the radii all through the step, so the
 * broadphase and the seams need nothing more. Only a time of impact works back to the true radius.
 *
 * <p>The solver knows nothing of growth, so a world in which anything could rest is refused.
 */
public final class Growth {
    private final StepContext step;
    private final Balls balls;
    private final ContactManager contacts;
    private final Blocks.Pass enlargeBlock = this::enlarge;

    /** By slot, for a step that fails: the radius before it, and whether the ball first grew in it. */
    private double[] radii = {};

    private boolean[] began = {};

    private boolean wanted;

    public Growth(StepContext step, ContactManager contacts) {
        this.step = step;
        this.contacts = contacts;
        balls = step.balls;
    }

    /** Finds whether any ball grows, and refuses a world in which that would not be exact. */
    public void begin() {
        step.grows = false;
        wanted = false;
        for (int slot = 0; balls.growth.isAllocated() && slot < balls.count() && !wanted; slot++)
            wanted = balls.growth.values[slot] > 0;
        if (!wanted) return;
        if (step.collisionMode() == CollisionMode.MERGE) throw refusal("balls merge", "let them bounce");
        if (!step.shapes.moving.isEmpty()) throw refusal("a shape is free or driven", "keep all shapes still");
        if (losesEnergy())
            throw refusal("a ball, a wall or a shape has a restitution below 1", "lower it when they have grown");
        if (balls.sleepers.count() > 0) throw restRefusal();
    }

    private boolean losesEnergy() {
        for (int slot = 0; balls.restitution.isAllocated() && slot < balls.count(); slot++) {
            if (balls.restitution.values[slot] < 1) return true;
        }
        for (int side = 0; side < Space.WALLS; side++) {
            if (step.space.wallSurface(side).restitutionOr(1) < 1) return true;
        }
        for (int i = 0; i < step.shapes.bodies.size(); i++) {
            Body body = step.shapes.bodies.get(i);
            if (body.surface.restitutionOr(1) < 1) return true;
        }
        return false;
    }

    private static StepFailure restRefusal() {
        return refusal(
                "a ball is fixed, rests on something, overlaps or is held by a link",
                "start them all free and apart, with a temperature");
    }

    private static StepFailure refusal(String cause, String remedy) {
        return new StepFailure("balls cannot grow while " + cause + "; " + remedy + ", or set growth to 0");
    }

    /** Once the contacts are known. Says whether any ball grew. */
    public boolean enlarge() {
        if (!wanted) return false;
        if (contacts.ballsRest()) throw restRefusal();
        radii = Scratch.fit(radii, balls.count());
        began = Scratch.fit(began, balls.count());
        balls.firstRadius.allocate();
        step.blocks.forEach(enlargeBlock);
        step.grows = true;
        return true;
    }

    private void enlarge(int from, int to, Block block) {
        double[] radius = balls.radius.values;
        block.commonRadius = 0;
        for (int slot = from; slot < to; slot++) {
            radii[slot] = radius[slot];
            began[slot] = balls.firstRadius.values[slot] == 0 && balls.growth.values[slot] > 0;
            if (began[slot]) balls.firstRadius.values[slot] = radius[slot];
            radius[slot] += balls.growthSpeed(slot) * step.thresholds.dt;
            if (radius[slot] > block.maxRadius) block.maxRadius = radius[slot];
        }
    }

    /** Takes back the growth of a step that has failed. */
    public void undo() {
        if (!step.grows) return;
        for (int slot = 0; slot < balls.count(); slot++) {
            balls.radius.values[slot] = radii[slot];
            if (began[slot]) balls.firstRadius.values[slot] = 0;
        }
        balls.versions.velocitiesChanged();
    }
}
