package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Shows balls and shapes part of the way through a step, so that motion is even whatever the ratio of steps to
 * frames. A ball glides along the line between its two true places, which never leads it through a wall.
 */
final class Glide {
    /** A larger crowd is drawn too small for its motion within a step to be worth the copying. */
    static final int MOST_BALLS = 250_000;

    /** The shapes before the step. */
    final Figures shapes = new Figures();

    private int count;
    private int[] ids = {};
    private double[] x = {};
    private double[] y = {};
    private boolean turning;
    private double[] angle = {};
    /** Needed only after a step that moved balls to other slots. */
    private final Int2IntOpenHashMap slotsById = new Int2IntOpenHashMap();

    private boolean indexed;

    /** Notes where the balls are, before a step. */
    void remember(Columns balls, boolean withAngles) {
        count = balls.count();
        indexed = false;
        ids = IntArrays.grow(ids, count, 0);
        x = DoubleArrays.grow(x, count, 0);
        y = DoubleArrays.grow(y, count, 0);
        for (int slot = 0; slot < count; slot++) {
            ids[slot] = balls.id(slot);
            x[slot] = balls.x(slot);
            y[slot] = balls.y(slot);
        }
        turning = withAngles;
        if (!turning) return;
        angle = DoubleArrays.grow(angle, count, 0);
        for (int slot = 0; slot < count; slot++) angle[slot] = balls.angle(slot);
    }

    void forget() {
        count = 0;
        shapes.count = 0;
    }

    boolean isReady() {
        return count > 0 || shapes.count > 0;
    }

    /** Takes a snapshot of the end of the step back by that share of the step. */
    void rewind(Columns balls, Snapshot snapshot, double share, double dt) {
        snapshot.shapes.rewind(shapes, share, dt);
        Bounds bounds = snapshot.bounds;
        boolean wrapsX = bounds != null && bounds.edge(Side.LEFT) == Edge.PERIODIC;
        boolean wrapsY = bounds != null && bounds.edge(Side.BOTTOM) == Edge.PERIODIC;
        for (int slot = 0; slot < snapshot.count; slot++) {
            int old = oldSlot(slot, balls.id(slot));
            if (old < 0) continue;
            double endX = balls.x(slot);
            double endY = balls.y(slot);
            snapshot.x[slot] = bounds != null && wrapsX
                    ? backAround(x[old], endX, balls.vx(slot) * dt, share, bounds.minX(), bounds.width())
                    : endX - share * (endX - x[old]);
            snapshot.y[slot] = bounds != null && wrapsY
                    ? backAround(y[old], endY, balls.vy(slot) * dt, share, bounds.minY(), bounds.height())
                    : endY - share * (endY - y[old]);
            if (!turning) continue;
            double turn = travel(angle[old], balls.angle(slot), balls.spin(slot) * dt, 2 * Math.PI);
            snapshot.details.setAngle(slot, balls.angle(slot) - share * turn);
        }
        snapshot.focus.rewind(snapshot, share * dt);
        snapshot.fan.ball.rewind(snapshot, share * dt);
        snapshot.fan.around.rewind(snapshot, share * dt);
        snapshot.rewoundBy = share * dt;
    }

    /** Along a periodic axis, goes back the way round that is nearest to what the ball's velocity suggests. */
    private static double backAround(double start, double end, double likely, double share, double min, double period) {
        double place = end - share * travel(start, end, likely, period);
        return place - period * Math.floor((place - min) / period);
    }

    /** Of all the ways from start to end round a circle of that length, the one nearest to the likely one. */
    static double travel(double start, double end, double likely, double period) {
        return end - start - period * Math.rint((end - start - likely) / period);
    }

    private int oldSlot(int slot, int id) {
        if (slot < count && ids[slot] == id) return slot;
        if (!indexed) {
            slotsById.clear();
            for (int old = 0; old < count; old++) slotsById.put(ids[old], old);
            indexed = true;
        }
        return slotsById.getOrDefault(id, -1);
    }
}
