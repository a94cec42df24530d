package dev.carom.viewer.internal.frame;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a world into frames: its balls with their colours and paths, and its shapes. */
public final class FrameRecorder {

    public final DetailRecorder details;

    public final Interpolator interpolator = new Interpolator();

    private final ViewSettings view;
    private final Map<Shape, ShapeGeometry> geometries = new HashMap<>();
    private final TrailRecorder trails = new TrailRecorder();
    private final @Nullable SweptAreaRecorder sweptArea;
    private BallColoring coloring;
    private Centroid.@Nullable Subject followed;
    private int followedId;
    /** The world's count of steps when its paths were last sampled. */
    private long sampledStep = -1;

    private double gravity;
    private @Nullable Bounds bounds;

    private boolean scanned;
    private boolean chains;

    public FrameRecorder(ViewSettings view) {
        this.view = view;
        coloring = new BallColoring(view.colorBy(), view.background());
        details = new DetailRecorder(view.background());
        sweptArea = view.sweep().map(SweptAreaRecorder::new).orElse(null);
        trails.restart(view.trails());
        chains = view.forceChains();
        follow(GaugeSelection.NO_BALL);
    }

    public void colorBy(ColorBy by) {
        if (by != coloring.by) coloring = new BallColoring(by, view.background());
    }

    /** Keeps that ball in the middle of the picture or, for {@link GaugeSelection#NO_BALL}, whatever the scene says. */
    public void follow(int id) {
        followedId = id;
        if (id != GaugeSelection.NO_BALL) followed = (balls, slot) -> balls.id(slot) == id;
        else followed = view.follow().map(Centroid.Subject::named).orElse(null);
    }

    /** Draws the balls' paths for that many steps back, from now on. */
    public void trails(int length) {
        if (length != trails.length()) trails.restart(length);
    }

    public void forceChains(boolean shown) {
        chains = shown;
    }

    /** Samples the balls' paths. A second call for the same step does nothing. */
    public void afterStep(World world) {
        if (world.steps() == sampledStep) return;
        if (world.steps() < sampledStep) {
            trails.restart(trails.length());
            if (sweptArea != null) sweptArea.restart();
        }
        sampledStep = world.steps();
        trails.sample(world.columns(), sampledStep);
        if (sweptArea != null) sweptArea.sample(world.columns(), world.time());
    }

    /** Stores the positions for interpolation. */
    public void beforeStep(World world) {
        interpolator.clear();
        if (world.count() > Interpolator.MAX_BALLS) return;
        interpolator.store(world.columns(), details.hasAngles());
        copyShapes(world, interpolator.shapes);
        interpolator.links.record(world);
    }

    /** While a large world runs, its first spin, sprite or fixed ball may take some frames to appear. */
    public void record(World world, Frame frame, boolean paused) {
        boolean fullScan = paused || !scanned;
        scanned = true;
        Columns balls = world.columns();
        if (fullScan) readGravityAndBounds(world);
        afterStep(world);
        copyBalls(balls, frame);
        coloring.record(world, gravity, frame);
        details.record(balls, frame, fullScan);
        frame.chains.clear();
        if (chains) frame.chains.record(world, frame, view.background());
        copyShapes(world, frame.shapes);
        frame.links.record(world);
        trails.record(balls, sampledStep, frame.trails);
        if (sweptArea != null) sweptArea.record(balls, frame.sweptArea);
        else frame.sweptArea.ball.present = false;
        locateFocus(balls, frame);
        frame.view = view;
        frame.bounds = bounds;
        frame.time = world.time();
        frame.rewoundBy = 0;
        frame.filled = true;
    }

    private void locateFocus(Columns balls, Frame frame) {
        frame.focus.present = false;
        if (followed != null) frame.focus.locate(balls, followed);
        if (followedId != GaugeSelection.NO_BALL && !frame.focus.present) {
            follow(GaugeSelection.NO_BALL);
            locateFocus(balls, frame);
        }
        frame.followedId = followedId;
    }

    /** Not called for every frame, since it allocates. */
    public void readGravityAndBounds(World world) {
        gravity = Math.hypot(world.gravity().x(), world.gravity().y());
        bounds = world.bounds().orElse(null);
    }

    private static void copyBalls(Columns balls, Frame frame) {
        int count = balls.count();
        frame.resize(count);
        double smallest = Double.POSITIVE_INFINITY;
        double largest = 0;
        double radii = 0;
        for (int slot = 0; slot < count; slot++) {
            double radius = balls.radius(slot);
            if (radius < smallest) smallest = radius;
            if (radius > largest) largest = radius;
            radii += radius;
            frame.x[slot] = balls.x(slot);
            frame.y[slot] = balls.y(slot);
            frame.radius[slot] = radius;
        }
        frame.minRadius = smallest;
        frame.maxRadius = largest;
        frame.meanRadius = radii / Math.max(1, count);
    }

    /** Each shape's points are read once for each colour that it has; after that, only its pose. */
    private void copyShapes(World world, List<ShapePose> poses) {
        List<Shape> shapes = world.shapes();
        while (poses.size() > shapes.size()) poses.remove(poses.size() - 1);
        for (int index = 0; index < shapes.size(); index++) {
            Shape shape = shapes.get(index);
            ShapeGeometry geometry = geometries.get(shape);
            int color = coloring.colorOf(shape);
            if (geometry == null || geometry.ownColor != color) {
                geometry = new ShapeGeometry(shape, color, view.background());
                geometries.put(shape, geometry);
            }
            if (index == poses.size()) poses.add(new ShapePose(geometry));
            ShapePose pose = poses.get(index);
            pose.geometry = geometry;
            pose.x = shape.x();
            pose.y = shape.y();
            pose.angle = shape.angle();
            pose.spin = shape.spin();
        }
        if (geometries.size() > shapes.size()) geometries.keySet().removeIf(shape -> !shape.isAlive());
    }
}
