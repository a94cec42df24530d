package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PointQueries;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;

/** Finds the balls that enter sensors, from where each ball and sensor was before a move and is after it. */
final class Sensing {
    /** A move's start is probed this far along it, so that a ball which left exactly at the edge stays out. */
    private static final double NUDGE = 1e-6;

    private final Engine engine;
    private final Balls balls;
    private final Space space;
    private final Population population;
    private final List<Shape> sensors;
    private final SensorEntries entries;

    /** Before the move, where each ball is; after it, how far each has come. */
    private final Column.Doubles pathX;

    private final Column.Doubles pathY;
    private final Pool<Pose> starts = new Pool<>(Pose::new);
    private final IntArrayList inside = new IntArrayList(256);
    private final IntArrayList doomed = new IntArrayList(256);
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

    Sensing(Engine engine, Population population, List<Shape> sensors, SensorEntries entries) {
        this.engine = engine;
        this.population = population;
        this.sensors = sensors;
        this.entries = entries;
        balls = engine.balls;
        space = engine.space;
        pathX = balls.doubles(false, 0);
        pathY = balls.doubles(false, 0);
    }

    void beforeMove() {
        pathX.allocate();
        pathY.allocate();
        System.arraycopy(balls.x.values, 0, pathX.values, 0, balls.count());
        System.arraycopy(balls.y.values, 0, pathY.values, 0, balls.count());
        starts.clear();
        for (int i = 0; i < sensors.size(); i++) {
            Shape sensor = sensors.get(i);
            Pose start = starts.add();
            start.x = sensor.x();
            start.y = sensor.y();
            start.angle = sensor.angle();
            start.cos = sensor.cos();
            start.sin = sensor.sin();
        }
    }

    void afterMove(double dt) {
        Blocks blocks = engine.blocks();
        travel = DoubleArrays.grow(travel, blocks.count());
        for (int block = 0; block < blocks.count(); block++) {
            int from = blocks.from(block);
            int to = blocks.to(block);
            travel[block] = Math.max(
                    measure(pathX.values, balls.x.values, balls.vx.values, space.x, from, to, dt),
                    measure(pathY.values, balls.y.values, balls.vy.values, space.y, from, to, dt));
        }
        doomed.clear();
        for (int i = 0; i < sensors.size(); i++) sense(sensors.get(i), starts.get(i), blocks);
        entries.sort();
        IntArrays.quickSort(doomed.elements(), 0, doomed.size());
        for (int i = 0; i < doomed.size(); i++) {
            int slot = balls.slotOf(doomed.getInt(i));
            if (slot != Balls.ABSENT) population.removeSlot(slot);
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

    private void sense(Shape sensor, Pose start, Blocks blocks) {
        swept.setEmpty();
        for (int i = 0; i < sensor.pointCount(); i++) swept.include(sensor.pointX(i), sensor.pointY(i));
        double turned = Math.min(2, Math.abs(sensor.angle() - start.angle)) * sensor.body.extent;
        swept.grow(Math.abs(sensor.x() - start.x) + Math.abs(sensor.y() - start.y) + turned);
        inside.clear();
        for (int block = 0; block < blocks.count(); block++) {
            if (!space.meet(blocks.get(block), reach.set(swept).grow(travel[block]))) continue;
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                if (isInReach(slot) && balls.layer.get(slot) == sensor.layer()) follow(slot, sensor, start);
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
    private void follow(int slot, Shape sensor, Pose start) {
        Body body = sensor.body;
        int imagesX = space.x.isPeriodic() ? 1 : 0;
        int imagesY = space.y.isPeriodic() ? 1 : 0;
        double nearestX = space.x.nearest(balls.x.values[slot] - sensor.x());
        double nearestY = space.y.nearest(balls.y.values[slot] - sensor.y());
        double backX = sensor.x() - start.x - pathX.values[slot];
        double backY = sensor.y() - start.y - pathY.values[slot];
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
                isIn = isIn || PointQueries.holds(body, toX, toY);
                wasIn = isIn
                        || wasIn
                        || PointQueries.holds(body, fromX + NUDGE * (toX - fromX), fromY + NUDGE * (toY - fromY))
                        || PointQueries.passesThrough(body, fromX, fromY, toX - fromX, toY - fromY);
            }
        }
        int id = balls.id.values[slot];
        if (isIn) inside.add(id);
        if (wasIn && Arrays.binarySearch(sensor.inside.elements(), 0, sensor.inside.size(), id) < 0) enter(id, sensor);
    }

    private void enter(int id, Shape sensor) {
        sensor.entries++;
        entries.add(id, sensor);
        if (sensor.spec.removing) doomed.add(id);
    }
}
