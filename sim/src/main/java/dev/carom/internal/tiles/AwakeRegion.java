package dev.carom.internal.tiles;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The part of the world that tiles gather: the balls that move, and those round them. The others sleep, or are too slow
 * for an impact unless one is struck, so leaving them out does not show while no struck ball gets near them.
 */
public final class AwakeRegion {
    /** Beyond where a ball can get, in the largest radii. Most chains of impacts into the sleepers end within it. */
    private static final double MARGIN = 5;

    private final Balls balls;
    private final Blocks blocks;
    private final Space space;

    /** For each block, a box that holds the centres of its balls that are wanted. */
    private final Pool<Box> wanted = new Pool<>(Box::new);

    private final IntArrayList found = new IntArrayList(256);
    private final Box around = new Box();
    private final Box image = new Box();
    private final Box everything = new Box().setEverything();
    private boolean whole = true;

    /** How many balls move, unless all are gathered. */
    int movers;

    AwakeRegion(StepContext step) {
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
    }

    /** Takes all that the balls which are awake, and not under a speed, can reach in this time. */
    void update(double dt, double quietSpeed) {
        whole = quietSpeed == 0 && balls.sleepers.areFew();
        if (whole) return;
        movers = 0;
        wanted.clear();
        for (int block = 0; block < blocks.count(); block++) wanted.add().setEmpty();
        double margin = (1 + MARGIN) * blocks.whole().maxRadius + space.fall(dt);
        for (int block = 0; block < blocks.count(); block++) {
            if (!balls.sleepers.isAwake(block) || 2 * blocks.get(block).maxSpeed() < quietSpeed) continue;
            around.setEmpty();
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                if (balls.sleepers.isStatic(slot)) continue;
                if (Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]) < quietSpeed) continue;
                around.include(balls.x.values[slot], balls.y.values[slot]);
                movers++;
            }
            if (around.isEmpty()) continue;
            around.grow(margin + blocks.get(block).maxSpeed() * dt);
            for (int shift = 0; shift < space.images(); shift++) {
                blocks.find(space.image(around, shift, image), found);
                for (int i = 0; i < found.size(); i++)
                    wanted.get(found.getInt(i)).include(image);
            }
        }
    }

    /** Until the next update. */
    public void takeAll() {
        whole = true;
    }

    public boolean isWhole() {
        return whole;
    }

    /** A block's balls are gathered if their centres are in here. */
    Box of(int block) {
        return whole ? everything : wanted.get(block);
    }

    /** Whether all balls with their centres in a box are gathered. Any thread may ask, with scratch of its own. */
    public boolean holds(Box box, Box scratch, IntArrayList near) {
        for (int shift = 0; !whole && shift < space.images(); shift++) {
            blocks.find(space.image(box, shift, scratch), near);
            for (int i = 0; i < near.size(); i++) {
                int block = near.getInt(i);
                if (!wanted.get(block).holds(space.image(box, shift, scratch).clipTo(blocks.get(block)))) return false;
            }
        }
        return true;
    }
}
