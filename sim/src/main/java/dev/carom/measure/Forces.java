package dev.carom.measure;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.SampleClock;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.SurfaceImpulses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The pressure on a world's walls and the force on some of its shapes, from impacts and lasting contacts alike,
 * averaged over the time since this was made.
 */
public final class Forces {
    private static final List<Side> SIDES = List.of(Side.LEFT, Side.RIGHT, Side.BOTTOM, Side.TOP);

    /** What is summed: the time, the impulse outwards on each side, and then x and y of that on each shape. */
    private static final int TIME = 0;

    private static final int FIRST_SIDE = 1;
    private static final int FIRST_SHAPE = FIRST_SIDE + 4;

    private final World world;
    private final List<Shape> shapes;
    private final Map<Shape, Integer> places = new HashMap<>();
    private final BlockSums sums;

    /** The world's own sums, when they were last read. */
    private final double[] read;

    private double readAt;

    /** Starts to measure the walls now. */
    public Forces(World world) {
        this(world, List.of());
    }

    /** The same, and these shapes of the world. */
    public Forces(World world, List<Shape> shapes) {
        this.world = world;
        this.shapes = List.copyOf(shapes);
        for (int i = 0; i < shapes.size(); i++) places.put(shapes.get(i), FIRST_SHAPE + 2 * i);
        read = new double[FIRST_SHAPE + 2 * shapes.size()];
        sums = new BlockSums(read.length);
        restart();
        Internals.engine(world).impulses.wanted = true;
    }

    /** Forgets what has been measured, and starts again now. Call it after {@link World#restore}. */
    public void restart() {
        readImpulses();
        read[TIME] = world.time();
        sums.clear();
    }

    /**
     * Call this after each step. The averages are right without it, but have no errors.
     *
     * @throws IllegalStateException if the world has gone back in time since the last call
     */
    public void sample() {
        if (SampleClock.since(read[TIME], world) == 0) return;
        follow(TIME, world.time());
        if (sums.endsBlock()) readImpulses();
        sums.endSample();
    }

    private void readImpulses() {
        readAt = world.time();
        for (Side side : SIDES)
            follow(FIRST_SIDE + SIDES.indexOf(side), outwards(side, impulseOn(SIDES.indexOf(side))));
        for (int i = 0; i < shapes.size(); i++) {
            Vec2 impulse = impulseOn(ImpulseLog.FIRST_SHAPE + shapes.get(i).id());
            follow(FIRST_SHAPE + 2 * i, impulse.x());
            follow(FIRST_SHAPE + 2 * i + 1, impulse.y());
        }
    }

    private Vec2 impulseOn(int surface) {
        SurfaceImpulses.Total total = Internals.engine(world).impulses.on(surface);
        return new Vec2(total.x(), total.y());
    }

    private static double outwards(Side side, Vec2 impulse) {
        return switch (side) {
            case LEFT -> -impulse.x();
            case RIGHT -> impulse.x();
            case BOTTOM -> -impulse.y();
            case TOP -> impulse.y();
        };
    }

    private void follow(int quantity, double now) {
        sums.add(quantity, now - read[quantity]);
        read[quantity] = now;
    }

    private Estimate perTime(int quantity, double divisor) {
        sample();
        if (readAt < read[TIME]) readImpulses();
        return sums.estimate(sum -> sum[0] / sum[1] / divisor, quantity, TIME);
    }

    /** The sides of the bounds that are walls. */
    public List<Side> walls() {
        return SIDES.stream()
                .filter(side -> world.bounds()
                        .filter(bounds -> bounds.edge(side) == Edge.WALL)
                        .isPresent())
                .toList();
    }

    /** The force outwards on a side of the bounds, divided by its length. It is undefined unless that is a wall. */
    public Estimate pressureOn(Side side) {
        if (!walls().contains(side)) return BlockSums.UNDEFINED;
        Bounds bounds = world.bounds().orElseThrow();
        boolean upright = side == Side.LEFT || side == Side.RIGHT;
        return perTime(FIRST_SIDE + SIDES.indexOf(side), upright ? bounds.height() : bounds.width());
    }

    /** The force to the right that balls, walls and other shapes put on one of the measured shapes. */
    public Estimate forceX(Shape shape) {
        return perTime(placeOf(shape), 1);
    }

    /** The same, upwards. */
    public Estimate forceY(Shape shape) {
        return perTime(placeOf(shape) + 1, 1);
    }

    private int placeOf(Shape shape) {
        Integer place = places.get(shape);
        if (place != null) return place;
        throw new IllegalArgumentException(shape + " is not measured; list it when making the Forces");
    }
}
