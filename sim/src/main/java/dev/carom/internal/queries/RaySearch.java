package dev.carom.internal.queries;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;

/** Finds the first ball along a ray. The ray ends where it leaves periodic bounds, and passes through walls. */
public final class RaySearch {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final double startX;
    private final double startY;
    private final double unitX;
    private final double unitY;
    private final Box reach = new Box();

    /** The ball's id, or -1 if there is none. Of balls at the same distance, it is the lowest. */
    public int id = -1;

    public double distance;

    /** The direction must have length 1. */
    public RaySearch(Balls balls, Blocks blocks, Space space, double x, double y, double unitX, double unitY) {
        startX = space.x.wrap(x);
        startY = space.y.wrap(y);
        this.unitX = unitX;
        this.unitY = unitY;
        distance = Math.min(exit(space.x, startX, unitX), exit(space.y, startY, unitY));
        int imagesX = space.x.isPeriodic() ? 1 : 0;
        int imagesY = space.y.isPeriodic() ? 1 : 0;
        for (int i = -imagesX; i <= imagesX; i++) {
            for (int j = -imagesY; j <= imagesY; j++) {
                search(balls, blocks, startX + i * space.x.period(), startY + j * space.y.period());
            }
        }
    }

    private static double exit(Axis axis, double from, double unit) {
        if (!axis.isPeriodic() || unit == 0) return NEVER;
        return ((unit > 0 ? axis.end() : axis.start()) - from) / unit;
    }

    private void search(Balls balls, Blocks blocks, double x, double y) {
        for (int index = 0; index < blocks.count(); index++) {
            Block block = blocks.get(index);
            reach.set(block).grow(block.maxRadius).shift(-x, -y);
            if (!crosses(reach.grow(0))) continue;
            for (int slot = blocks.from(index); slot < blocks.to(index); slot++) {
                double hit = distanceTo(balls.x.values[slot] - x, balls.y.values[slot] - y, balls.radius.values[slot]);
                int ball = balls.id.values[slot];
                if (hit < distance || (hit == distance && hit < NEVER && (id < 0 || ball < id))) {
                    distance = hit;
                    id = ball;
                }
            }
        }
    }

    /** Whether the ray from the origin meets a box before the best hit so far. */
    private boolean crosses(Box box) {
        double enter = Math.max(entry(box.minX, box.maxX, unitX), entry(box.minY, box.maxY, unitY));
        double leave = -Math.max(entry(box.minX, box.maxX, -unitX), entry(box.minY, box.maxY, -unitY));
        return enter <= Math.min(leave, distance) && leave >= 0;
    }

    private static double entry(double low, double high, double unit) {
        if (unit == 0) return low <= 0 && high >= 0 ? -NEVER : NEVER;
        return (unit > 0 ? low : high) / unit;
    }

    private double distanceTo(double centreX, double centreY, double radius) {
        if (centreX * centreX + centreY * centreY <= radius * radius) return 0;
        double along = centreX * unitX + centreY * unitY;
        double aside = centreX * unitY - centreY * unitX;
        if (along < 0 || Math.abs(aside) > radius) return NEVER;
        return Math.max(0, along - Math.sqrt(radius * radius - aside * aside));
    }

    public double hitX() {
        return startX + distance * unitX;
    }

    public double hitY() {
        return startY + distance * unitY;
    }
}
