package dev.carom.internal.motion;

import dev.carom.internal.attraction.AttractionForce;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.Waypoints;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;

/** Moves every ball along its parabola or its straight path, and applies the periodic and removing edges. */
public final class Drift {
    public long nanos;

    private final Balls balls;
    private final Blocks blocks;
    private final Space space;
    private final Shapes shapes;
    private final Waypoints waypoints;
    private final AttractionForce attraction;
    private final Blocks.Pass moveBlock = this::move;
    private double dt;
    private long start;
    private long moves;

    public Drift(StepContext step, AttractionForce attraction) {
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
        shapes = step.shapes;
        waypoints = step.waypoints;
        this.attraction = attraction;
    }

    /** Starts a move, and returns it as a pass that some blocks may be given ahead of {@link #moveRest}. */
    public Blocks.Pass begin(double duration) {
        start = System.nanoTime();
        dt = duration;
        moves++;
        if (balls.spin.isAllocated()) balls.allocateSpin();
        return moveBlock;
    }

    public void moveRest() {
        shapes.commit();
        blocks.forEach(moveBlock);
        attraction.afterDrift();
        balls.versions.massesMoved();
        nanos += System.nanoTime() - start;
    }

    private void move(int from, int to, Block block) {
        if (block.lastMove == moves) return;
        block.lastMove = moves;
        if (balls.mayBeHeld) {
            advanceByState(balls.x.values, balls.vx.values, balls.pendingVx.values, from, to, space.x);
            advanceByState(balls.y.values, balls.vy.values, balls.pendingVy.values, from, to, space.y);
            blocks.measure(from, to, block);
        } else {
            blocks.fly(from, to, block, space, dt);
        }
        if (balls.spin.isAllocated()) {
            for (int slot = from; slot < to; slot++) balls.angle.values[slot] += balls.spin.values[slot] * dt;
        }
        if (space.x.spills(block.minX, block.maxX) || space.y.spills(block.minY, block.maxY)) {
            wrap(balls.x.values, from, to, space.x);
            wrap(balls.y.values, from, to, space.y);
            blocks.measure(from, to, block);
        }
    }

    private void advanceByState(double[] position, double[] velocity, double[] pending, int from, int to, Axis axis) {
        double fall = axis.fall(dt);
        for (int slot = from; slot < to; slot++) {
            boolean flies = balls.motionState.values[slot] == MotionState.FLYING;
            position[slot] += velocity[slot] * dt + (flies ? fall : 0);
            velocity[slot] += flies ? axis.gravity * dt : pending[slot];
        }
    }

    private static void wrap(double[] position, int from, int to, Axis axis) {
        for (int slot = from; slot < to; slot++) position[slot] = axis.wrap(position[slot]);
    }

    /** Removes the balls that are wholly past a removing edge, or were at an impact. */
    public void removeEscaped() {
        for (int i = 0; i < waypoints.all.size(); i++) {
            Waypoints.Waypoint point = waypoints.all.get(i);
            boolean past = point.who >= 0 && space.passesExit(point.x, point.y, point.x, point.y);
            int slot = past ? balls.slotOf(point.who) : Balls.ABSENT;
            if (slot != Balls.ABSENT && isPastExit(slot, point.x, point.y)) balls.remove(slot);
        }
        blocks.refresh();
        if (!passesExit(blocks.whole())) return;
        // Backwards, so that the ball which fills a hole has been looked at already.
        for (int block = blocks.count() - 1; block >= 0; block--) {
            if (!passesExit(blocks.get(block))) continue;
            for (int slot = blocks.to(block) - 1; slot >= blocks.from(block); slot--) {
                if (isPastExit(slot, balls.x.values[slot], balls.y.values[slot])) balls.remove(slot);
            }
        }
    }

    private boolean isPastExit(int slot, double x, double y) {
        double radius = balls.radius.values[slot];
        return space.passesExit(x + radius, y + radius, x - radius, y - radius);
    }

    private boolean passesExit(Block block) {
        return space.passesExit(block.minX, block.minY, block.maxX, block.maxY);
    }
}
