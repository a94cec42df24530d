package dev.carom.internal.queries;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds the balls that touch a box with rounded corners, of which a point, a circle and a box are cases. */
public final class AreaSearch {
    private AreaSearch() {}

    /** The ids, ascending, of the balls within a distance of a box, through periodic edges too. */
    public static int[] touching(Balls balls, Blocks blocks, Space space, Box box, double distance) {
        IntArrayList ids = new IntArrayList();
        Box reach = new Box();
        for (int index = 0; index < blocks.count(); index++) {
            Block block = blocks.get(index);
            if (!space.meet(reach.set(block).grow(block.maxRadius + distance), box)) continue;
            for (int slot = blocks.from(index); slot < blocks.to(index); slot++) {
                double gapX = gap(space.x, balls.x.values[slot], box.minX, box.maxX);
                double gapY = gap(space.y, balls.y.values[slot], box.minY, box.maxY);
                double within = balls.radius.values[slot] + distance;
                if (gapX * gapX + gapY * gapY <= within * within) ids.add(balls.id.values[slot]);
            }
        }
        int[] sorted = ids.toIntArray();
        Arrays.sort(sorted);
        return sorted;
    }

    private static double gap(Axis axis, double position, double low, double high) {
        if (axis.meet(low, high, position, position)) return 0;
        return Math.min(Math.abs(axis.nearest(position - low)), Math.abs(axis.nearest(position - high)));
    }
}
