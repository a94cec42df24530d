package dev.carom.measure;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.Confinement;
import dev.carom.internal.measure.SampleClock;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.SurfaceImpulses;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;

/**
 * The pressure on a world's walls and the force on some of its shapes, from impacts and lasting contacts alike,
 * averaged over the time since this was made.
 */
public final class Forces {

    /** In the order in which the engine numbers them. */
    private static final List<Side> SIDES = List.of(Side.LEFT, Side.RIGHT, Side.BOTTOM, Side.TOP);

    /** What is summed: the time, the impulse outwards on each side, and then x and y of that on each shape. */
    private static final int TIME = 0;

    private static final int FIRST_SIDE = 1;
    private static final int FIRST_SHAPE = FIRST_SIDE + 4;

    private final World world;
    private final Map<Shape, Integer> indexes = new HashMap<>();
    private final BlockSums sums;

    /** The world's running sum for each quantity but the time, and its value when it was last read. */
    private final DoubleSupplier[] impulses;

    private final double[] lastRead;
    private final Set<Side> obstructed = EnumSet.noneOf(Side.class);
    private SampleClock clock;
    private double kineticEnergy;

    /** Starts to measure the walls now. */
    public Forces(World world) {
        this(world, List.of());
    }

    /** The same, and these shapes of the world. */
    public Forces(World world, List<Shape> shapes) {
        this.world = world;
        SurfaceImpulses surfaces = Internals.engine(world).step.impulses;
        Set<Shape> shapesOfWorld = new HashSet<>(world.shapes());
        impulses = new DoubleSupplier[FIRST_SHAPE + 2 * shapes.size()];
        lastRead = new double[impulses.length];
        sums = new BlockSums(impulses.length);
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            if (!shapesOfWorld.contains(shape)) throw new IllegalArgumentException(shape + " is not in this world");
            indexes.put(shape, FIRST_SHAPE + 2 * i);
            impulses[FIRST_SHAPE + 2 * i] = surfaces.on(ImpulseLog.FIRST_SHAPE + shape.id())::x;
            impulses[FIRST_SHAPE + 2 * i + 1] = surfaces.on(ImpulseLog.FIRST_SHAPE + shape.id())::y;
        }
        for (Side side : SIDES) {
            SurfaceImpulses.Total total = surfaces.on(SIDES.indexOf(side));
            impulses[FIRST_SIDE + SIDES.indexOf(side)] = () -> outwards(side, total);
        }
        surfaces.wanted = true;
        restart();
    }

    private static double outwards(Side side, SurfaceImpulses.Total impulse) {
        return switch (side) {
            case LEFT -> -impulse.x();
            case RIGHT -> impulse.x();
            case BOTTOM -> -impulse.y();
            case TOP -> impulse.y();
        };
    }

    /** Forgets what has been measured, and starts again now. Call it after {@link World#restore}. */
    public void restart() {
        clock = new SampleClock(world);
        for (int quantity = FIRST_SIDE; quantity < impulses.length; quantity++) read(quantity);
        sums.clear();
        obstructed.clear();
    }

    /**
     * Call this after each step. The averages are right without it, but have no errors.
     *
     * @throws IllegalStateException if the world has gone back in time since the last call
     */
    public void sample() {
        double elapsed = clock.advance(Long.MAX_VALUE);
        if (elapsed == 0) return;
        sums.add(TIME, elapsed);
        if (clock.startsPass()) {
            kineticEnergy = world.kineticEnergy();
            if (!world.shapes().isEmpty() || Internals.engine(world).balls.fixed.isAllocated()) {
                world.bounds().ifPresent(bounds -> new Confinement(world).addObstructedSides(bounds, obstructed));
            }
        }
        if (sums.endsBlock()) {
            for (int quantity = FIRST_SIDE; quantity < impulses.length; quantity++) read(quantity);
        }
        sums.endSample(kineticEnergy);
    }

    private void read(int quantity) {
        double now = impulses[quantity].getAsDouble();
        sums.add(quantity, now - lastRead[quantity]);
        lastRead[quantity] = now;
    }

    private Estimate perTime(int quantity, double divisor) {
        sample();
        read(quantity);
        return sums.requireEvents(quantity, sums.estimate(sum -> sum[0] / sum[1] / divisor, quantity, TIME));
    }

    /** The sides of the bounds that are walls. */
    public List<Side> walls() {
        return SIDES.stream()
                .filter(side -> world.bounds()
                        .filter(bounds -> bounds.edge(side) == Edge.WALL)
                        .isPresent())
                .toList();
    }

    /** The force outwards on a side of the bounds. It is undefined unless that is a wall. */
    public Estimate forceOn(Side side) {
        return walls().contains(side) ? perTime(FIRST_SIDE + SIDES.indexOf(side), 1) : BlockSums.UNDEFINED;
    }

    /** Why the pressure on a side is undefined, as a clause. The balls must have been able to reach all of a wall. */
    public Optional<String> whyNoPressureOn(Side side) {
        sample();
        if (!walls().contains(side)) return Optional.of("that side is no wall");
        return obstructed.contains(side)
                ? Optional.of("shapes or fixed balls keep the balls from part of the wall")
                : Optional.empty();
    }

    /** That force over the wall's length. See {@link #whyNoPressureOn}. */
    public Estimate pressureOn(Side side) {
        if (whyNoPressureOn(side).isPresent()) return BlockSums.UNDEFINED;
        Bounds bounds = world.bounds().orElseThrow();
        boolean upright = side == Side.LEFT || side == Side.RIGHT;
        return perTime(FIRST_SIDE + SIDES.indexOf(side), upright ? bounds.height() : bounds.width());
    }

    /** The force to the right that balls, walls and other shapes put on one of the measured shapes. */
    public Estimate forceX(Shape shape) {
        return perTime(indexOf(shape), 1);
    }

    /** The same, upwards. */
    public Estimate forceY(Shape shape) {
        return perTime(indexOf(shape) + 1, 1);
    }

    private int indexOf(Shape shape) {
        Integer index = indexes.get(shape);
        if (index != null) return index;
        throw new IllegalArgumentException(shape + " is not measured; list it when making the Forces");
    }
}
