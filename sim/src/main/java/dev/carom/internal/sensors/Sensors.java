package dev.carom.internal.sensors;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PointQueries;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;

/** Finds the balls that enter sensors, from where each ball and sensor was before a move and is after it. */
public final class Sensors {
    /** A move's start is probed this far along it, so that a ball which left exactly at the edge stays out. */
    private static final double START_OFFSET = 1e-6;

    /** Since it was last cleared, in order: the ball's id in the high half, and the sensor's in the low half. */
    public final LongArrayList entries = new LongArrayList(256);

    private final Blocks blocks;
    private final Balls balls;
    private final Space space;

    private final List<Body> sensors;

    /** Before the move, where each ball is; after it, how far each has come. */
    private final Column.Doubles pathX;

    private final Column.Doubles pathY;
    private final Pool<Pose> starts = new Pool<>(Pose::new);
    private final IntArrayList inside = new IntArrayList(256);
    private final IntArrayList toRemove = new IntArrayList(256);
    private final Box swept = new Box();
    private final Box reach = new Box();

    /** For each block, the longest move of its balls along either axis. */
    private double[] travel = {};

    private static final class Pose {
        double x;
        double y;
        double angle;
        double cos;
        double sin;
    }

    public Sensors(StepContext step) {
        balls = step.balls;
        blocks = step.blocks;
        space = step.space;
        sensors = step.shapes.sensors;
        pathX = new Column.Doubles(balls, 0);
        pathY = new Column.Doubles(balls, 0);
    }

    public boolean isEmpty() {
        return sensors.isEmpty();
    }

    public void begin() {
        if (isEmpty()) return;
        pathX.copyFrom(balls.x, balls.count());
        pathY.copyFrom(balls.y, balls.count());
        starts.clear();
        for (int i = 0; i < sensors.size(); i++) {
            Body sensor = sensors.get(i);
            Pose start = starts.add();
            start.x = sensor.centreX();
            start.y = sensor.centreY();
            start.angle = sensor.angle;
            start.cos = sensor.cos();
            start.sin = sensor.sin();
        }
    }

    public void update(double dt) {
        if (isEmpty()) return;
        blocks.refresh();
        travel = Scratch.fit(travel, blocks.count());
        for (int block = 0; block < blocks.count(); block++) {
            int from = blocks.from(block);
            int to = blocks.to(block);
            travel[block] = Math.max(
                    measure(pathX.values, balls.x.values, balls.vx.values, space.x, from, to, dt),
                    measure(pathY.values, balls.y.values, balls.vy.values, space.y, from, to, dt));
        }
        toRemove.clear();
        for (int i = 0; i < sensors.size(); i++) sense(sensors.get(i), starts.get(i));
        LongArrays.quickSort(entries.elements(), 0, entries.size());
        IntArrays.quickSort(toRemove.elements(), 0, toRemove.size());
        for (int i = 0; i < toRemove.size(); i++) {
            int slot = balls.slotOf(toRemove.getInt(i));
            if (slot == Balls.ABSENT) continue;
            balls.remove(slot);
            balls.versions.edited();
        }
    }

    /** Turns starts into moves, and returns the longest. The velocity tells how often a move wrapped round. */
    private static double measure(double[] path, double[] at, double[] speed, Axis axis, int from, int to, double dt) {
        double longest = 0;
        for (int slot = from; slot < to; slot++) {
            double move = at[slot] - path[slot];
            if (axis.isPeriodic()) move -= axis.period() * Math.rint((move - speed[slot] * dt) / axis.period());
            path[slot] = move;
            if (Math.abs(move) > longest) longest = Math.abs(move);
        }
        return longest;
    }

    private void sense(Body sensor, Pose start) {
        swept.setEmpty();
        for (int i = 0; i < sensor.pointsX.length; i++) swept.include(sensor.pointX(i), sensor.pointY(i));
        double turned = Math.min(2, Math.abs(sensor.angle - start.angle)) * sensor.extent;
        swept.grow(Math.abs(sensor.centreX() - start.x) + Math.abs(sensor.centreY() - start.y) + turned);
        inside.clear();
        for (int block = 0; block < blocks.count(); block++) {
            if (!space.meet(blocks.get(block), reach.set(swept).grow(travel[block]))) continue;
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                if (isInReach(slot) && balls.layer.get(slot) == sensor.layer) follow(slot, sensor, start);
            }
        }
        IntArrays.quickSort(inside.elements(), 0, inside.size());
        sensor.inside.clear();
        sensor.inside.addElements(0, inside.elements(), 0, inside.size());
    }

    private boolean isInReach(int slot) {
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        return space.x.meet(reach.minX, reach.maxX, x, x) && space.y.meet(reach.minY, reach.maxY, y, y);
    }

    /** Looks at a ball's move from the sensor's own frame, in each periodic image that can matter. */
    private void follow(int slot, Body sensor, Pose start) {

        int imagesX = space.x.isPeriodic() ? 1 : 0;
        int imagesY = space.y.isPeriodic() ? 1 : 0;
        double nearestX = space.x.nearest(balls.x.values[slot] - sensor.centreX());
        double nearestY = space.y.nearest(balls.y.values[slot] - sensor.centreY());
        double backX = sensor.centreX() - start.x - pathX.values[slot];
        double backY = sensor.centreY() - start.y - pathY.values[slot];
        boolean isIn = false;
        boolean wasIn = false;
        for (int i = -imagesX; i <= imagesX; i++) {
            for (int j = -imagesY; j <= imagesY; j++) {
                double dx = nearestX + i * space.x.period();
                double dy = nearestY + j * space.y.period();
                double toX = sensor.cos() * dx + sensor.sin() * dy;
                double toY = sensor.cos() * dy - sensor.sin() * dx;
                double fromX = start.cos * (dx + backX) + start.sin * (dy + backY);
                double fromY = start.cos * (dy + backY) - start.sin * (dx + backX);
                isIn = isIn || PointQueries.holds(sensor, toX, toY);
                wasIn = isIn
                        || wasIn
                        || PointQueries.holds(
                                sensor, fromX + START_OFFSET * (toX - fromX), fromY + START_OFFSET * (toY - fromY))
                        || PointQueries.passesThrough(sensor, fromX, fromY, toX - fromX, toY - fromY);
            }
        }
        int id = balls.id.values[slot];
        if (isIn) inside.add(id);
        if (wasIn && Arrays.binarySearch(sensor.inside.elements(), 0, sensor.inside.size(), id) < 0) enter(id, sensor);
    }

    private void enter(int id, Body sensor) {
        sensor.entries++;
        entries.add((long) id << 32 | sensor.id);
        if (sensor.def.removing) toRemove.add(id);
    }
}
