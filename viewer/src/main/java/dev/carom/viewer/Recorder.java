package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import org.jspecify.annotations.Nullable;

/** Copies a world into snapshots: its balls with their colours, its shapes, and the figures of the status line. */
final class Recorder {
    /** Energy costs a pass over all balls, and figures that change more often than this cannot be read. */
    private static final long READING_NANOS = 250_000_000;
    /** In a gas, under 1% of the balls are faster than this many times the mean. */
    private static final double TOP_OVER_MEAN_SPEED = 2.5;

    /** The colour map reaches at least the speed of a fall from this many radii, or a pile's tremor would fill it. */
    private static final double LEAST_FALL_IN_RADII = 4;

    private static final int SPEED_SAMPLES = 4096;

    final DetailRecorder details;

    private final ShapeRecorder shapes;
    private final ColorBy colorBy;
    private final SpeedColors speedColors;
    /** The speed at the end of the colour map. It never falls, so that a world that slows is seen to. */
    private double topSpeed;

    private boolean hasReadings;
    private long readAt;
    private double energy;
    private double gravity;
    private @Nullable Bounds bounds;
    private double meanStepNanos;
    private long stepNanos;
    private long steps;

    Recorder(ViewSettings view) {
        colorBy = view.colorBy();
        speedColors = new SpeedColors(view.background());
        ShapeColors shapeColors = new ShapeColors(view.background());
        shapes = new ShapeRecorder(shapeColors);
        details = new DetailRecorder(shapeColors.fixedBall());
    }

    /** Forgets the last world. */
    void startAfresh() {
        shapes.startAfresh();
        details.startAfresh();
        topSpeed = 0;
        hasReadings = false;
        meanStepNanos = 0;
        stepNanos = 0;
        steps = 0;
    }

    void stepTook(long nanos) {
        stepNanos += nanos;
        steps++;
    }

    /** Notes where everything is, before a step. */
    void remember(World world, Glide glide) {
        glide.forget();
        if (world.count() > Glide.MOST_BALLS) return;
        glide.remember(world.columns(), details.isTurning());
        shapes.record(world, glide.shapes);
    }

    void record(World world, Snapshot snapshot, long now, boolean running) {
        boolean thoroughly = !hasReadings || !running;
        if (thoroughly || now - readAt >= READING_NANOS) takeReadings(world, now);
        copyBalls(world.columns(), snapshot);
        details.record(world.columns(), snapshot, thoroughly);
        shapes.record(world, snapshot.shapes);
        snapshot.bounds = bounds;
        snapshot.running = running;
        snapshot.time = world.time();
        snapshot.energy = energy;
        snapshot.stepNanos = meanStepNanos;
        snapshot.broadphase = world.broadphase();
        snapshot.broadphaseInUse = world.broadphaseInUse();
        snapshot.filled = true;
    }

    private void takeReadings(World world, long now) {
        hasReadings = true;
        readAt = now;
        energy = world.energy();
        gravity = Math.hypot(world.gravity().x(), world.gravity().y());
        bounds = world.bounds().orElse(null);
        if (steps > 0) meanStepNanos = (double) stepNanos / steps;
        stepNanos = 0;
        steps = 0;
    }

    private void copyBalls(Columns balls, Snapshot snapshot) {
        int count = balls.count();
        snapshot.resize(count);
        topSpeed = Math.max(topSpeed, fittingTopSpeed(balls));
        double perTopSpeed = 1 / Math.max(topSpeed, Double.MIN_NORMAL);
        double smallest = Double.POSITIVE_INFINITY;
        double largest = 0;
        for (int slot = 0; slot < count; slot++) {
            double radius = balls.radius(slot);
            if (radius < smallest) smallest = radius;
            if (radius > largest) largest = radius;
            snapshot.x[slot] = balls.x(slot);
            snapshot.y[slot] = balls.y(slot);
            snapshot.radius[slot] = radius;
            snapshot.color[slot] = color(balls, slot, perTopSpeed);
        }
        snapshot.smallestRadius = smallest;
        snapshot.largestRadius = largest;
    }

    private int color(Columns balls, int slot, double perTopSpeed) {
        int own = colorBy == ColorBy.SCENE ? balls.color(slot) : Columns.NO_COLOR;
        if (own != Columns.NO_COLOR) return own;
        double vx = balls.vx(slot) * perTopSpeed;
        double vy = balls.vy(slot) * perTopSpeed;
        return speedColors.at(Math.sqrt(vx * vx + vy * vy));
    }

    private double fittingTopSpeed(Columns balls) {
        int samples = Math.min(balls.count(), SPEED_SAMPLES);
        int loose = 0;
        double speeds = 0;
        double pullsByRadii = 0;
        for (int sample = 0; sample < samples; sample++) {
            int slot = (int) ((long) sample * balls.count() / samples);
            if (balls.isFixed(slot)) continue;
            loose++;
            speeds += Math.hypot(balls.vx(slot), balls.vy(slot));
            double push = (Math.abs(balls.forceX(slot)) + Math.abs(balls.forceY(slot))) / balls.mass(slot);
            pullsByRadii += (gravity + push) * balls.radius(slot);
        }
        if (loose == 0) return 0;
        return Math.max(
                TOP_OVER_MEAN_SPEED * speeds / loose, Math.sqrt(2 * LEAST_FALL_IN_RADII * pullsByRadii / loose));
    }
}
