package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.gauges.Interest;
import org.jspecify.annotations.Nullable;

/** Copies a world into snapshots: its balls with their colours and paths, its shapes, and the status line's figures. */
final class Recorder {

    /** Energy costs a pass over all balls, and figures that change more often than this cannot be read. */
    private static final long READING_NANOS = 250_000_000;
    /** With attraction the energy can cost as much as a step, so it waits for this many. */
    private static final int STEPS_A_COSTLY_READING = 10;

    final DetailRecorder details;

    private final ViewSettings view;
    private final ShapeRecorder shapes;
    private final TrailRecorder trails = new TrailRecorder();
    private final @Nullable FanRecorder fan;
    private Coloring coloring;
    private @Nullable Target followed;
    private int followedId;
    /** The world's count of steps when its paths were last noted. */
    private long notedStep = -1;

    private double gravity;
    private @Nullable Bounds bounds;

    private boolean hasReadings;
    private long readAt;
    private double energy;
    private double meanStepNanos;
    private long stepNanos;
    private long steps;

    Recorder(ViewSettings view) {
        this.view = view;
        coloring = new Coloring(view.colorBy(), view.background());
        ShapeColors shapeColors = new ShapeColors(view.background());
        shapes = new ShapeRecorder(shapeColors);
        details = new DetailRecorder(shapeColors.fixedBall());
        fan = view.sweep().map(FanRecorder::new).orElse(null);
        trails.restart(view.trails());
        follow(Interest.NO_BALL);
    }

    private void forgetPaths() {
        trails.restart(trails.length());
        if (fan != null) fan.restart();
        notedStep = -1;
    }

    void colorBy(ColorBy by) {
        if (by != coloring.by) coloring = new Coloring(by, view.background());
    }

    /** Keeps that ball in the middle of the picture or, for {@link Interest#NO_BALL}, whatever the scene says. */
    void follow(int id) {
        followedId = id;
        followed = id == Interest.NO_BALL ? view.follow().map(Target::new).orElse(null) : new Target(id);
    }

    /** Draws the balls' paths for that many steps back, from now on. */
    void trails(int length) {
        if (length != trails.length()) trails.restart(length);
    }

    /** Notes the balls' paths. Call it after every step; a second call for the same step does nothing. */
    void stepped(World world) {
        if (world.steps() == notedStep) return;
        if (world.steps() < notedStep) forgetPaths();
        notedStep = world.steps();
        trails.note(world.columns(), notedStep);
        if (fan != null) fan.note(world.columns(), world.time());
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

    /** Records the picture, and the figures of the status line. */
    void record(World world, Snapshot snapshot, long now, boolean running) {
        boolean thoroughly = !hasReadings || !running;
        if (thoroughly || isReadingDue(world, now)) takeReadings(world, now);
        recordPicture(world, snapshot, thoroughly);
        snapshot.running = running;
        snapshot.energy = energy;
        snapshot.stepNanos = meanStepNanos;
        snapshot.broadphase = world.broadphase();
        snapshot.broadphaseInUse = world.broadphaseInUse();
    }

    /** Unless it is thorough, a crowd's first spin, sprite or fixed ball may take some frames to be noticed. */
    void recordPicture(World world, Snapshot snapshot, boolean thoroughly) {
        Columns balls = world.columns();
        if (thoroughly) readSurroundings(world);
        stepped(world);
        copyBalls(balls, snapshot);
        coloring.record(balls, gravity, snapshot);
        details.record(balls, snapshot, thoroughly);
        shapes.record(world, snapshot.shapes);
        trails.record(balls, notedStep, snapshot.trails);
        if (fan != null) fan.record(balls, snapshot.fan);
        else snapshot.fan.hide();
        locateFocus(balls, snapshot);
        snapshot.view = view;
        snapshot.simd = world.simd();
        snapshot.bounds = bounds;
        snapshot.time = world.time();
        snapshot.rewoundBy = 0;
        snapshot.filled = true;
    }

    private void locateFocus(Columns balls, Snapshot snapshot) {
        snapshot.focus.present = false;
        if (followed != null) followed.locate(balls, snapshot.focus);
        if (followedId != Interest.NO_BALL && !snapshot.focus.present) {
            follow(Interest.NO_BALL);
            locateFocus(balls, snapshot);
        }
        snapshot.followedId = followedId;
    }

    private boolean isReadingDue(World world, long now) {
        if (now - readAt < READING_NANOS) return false;
        return steps >= STEPS_A_COSTLY_READING
                || stepNanos < READING_NANOS / 4
                || world.attraction().isEmpty();
    }

    private void takeReadings(World world, long now) {
        hasReadings = true;
        readAt = now;
        energy = world.energy();
        readSurroundings(world);
        if (steps > 0) meanStepNanos = (double) stepNanos / steps;
        stepNanos = 0;
        steps = 0;
    }

    /** Not for every frame, since it makes a little garbage. */
    private void readSurroundings(World world) {
        gravity = Math.hypot(world.gravity().x(), world.gravity().y());
        bounds = world.bounds().orElse(null);
    }

    private static void copyBalls(Columns balls, Snapshot snapshot) {
        int count = balls.count();
        snapshot.resize(count);
        double smallest = Double.POSITIVE_INFINITY;
        double largest = 0;
        double radii = 0;
        for (int slot = 0; slot < count; slot++) {
            double radius = balls.radius(slot);
            if (radius < smallest) smallest = radius;
            if (radius > largest) largest = radius;
            radii += radius;
            snapshot.x[slot] = balls.x(slot);
            snapshot.y[slot] = balls.y(slot);
            snapshot.radius[slot] = radius;
        }
        snapshot.smallestRadius = smallest;
        snapshot.largestRadius = largest;
        snapshot.meanRadius = radii / Math.max(1, count);
    }
}
