package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.scenes.CameraMode;
import dev.carom.scenes.ViewSettings;

/**
 * Chooses the camera. It keeps the world fitted to the picture until the user pans or zooms, and moves with the
 * snapshot's focus even then.
 */
final class Framing {
    /** Enough to show the edges, which are drawn outside the bounds. */
    private static final int MARGIN_PIXELS = 6;
    /** Left on each side of unbounded balls, as a share of the longer side of their extent. */
    private static final double ROOM = 0.15;
    /** The same where there are shapes, which show where the balls will be. */
    private static final double ROOM_ROUND_SHAPES = 0.05;
    /** Left round the first balls of a world that began with nothing to see, in radii: an emitter's are still close. */
    private static final double ROOM_FOR_A_STREAM = 50;

    private static final double FARTHEST_ZOOM_OUT = 1000;
    /** Zooming in stops where a pixel is this few steps of a double wide, and panning would stick. */
    private static final double FEWEST_ULPS_A_PIXEL = 4;

    private final Tracker tracker = new Tracker();
    private Camera camera = new Camera(0, 0, 1, 1, 1);
    /** Whether the camera has stopped waiting for something to fit. */
    private boolean fitted;

    private boolean beganEmpty;
    private boolean moved;
    private double subjectX;
    private double subjectY;
    private double subjectWidth = 1;
    private double subjectHeight = 1;

    private double worldTime;
    private double shownTime;
    private boolean focused;
    private int focusId;
    /** Where the focus was last seen, or the origin if there is none. */
    private double focusX;

    private double focusY;

    Camera camera() {
        return camera;
    }

    /** Adapts to the picture's size, and fits the first snapshot; in an open plane, the first with balls too. */
    void follow(Snapshot snapshot, int width, int height) {
        if (width != camera.width() || height != camera.height()) {
            camera = camera.resized(width, height);
            if (!moved) camera = home();
        }
        double time = snapshot.time - snapshot.rewoundBy;
        double seconds = Math.max(0, time - shownTime) / snapshot.view.speed();
        boolean madeAgain = snapshot.time < worldTime;
        shownTime = time;
        worldTime = snapshot.time;
        moveWithFocus(snapshot);
        if (moved) return;
        // A world that has been made again is back at its start, and so is a camera that moves by itself.
        if (!fitted || (madeAgain && tracks(snapshot))) {
            start(snapshot);
            beganEmpty |= snapshot.filled && snapshot.count == 0;
        } else if (tracks(snapshot)) {
            track(snapshot, seconds);
        }
    }

    private static boolean tracks(Snapshot snapshot) {
        return snapshot.view.camera() == CameraMode.FIT && snapshot.count > 0;
    }

    private void moveWithFocus(Snapshot snapshot) {
        Mark focus = snapshot.focus;
        boolean same = focus.present == focused && snapshot.followedId == focusId;
        if (focus.present) {
            double dx = focus.x - (same ? focusX : camera.centerX());
            double dy = focus.y - (same ? focusY : camera.centerY());
            if (dx != 0 || dy != 0) camera = camera.shifted(dx, dy);
            subjectX = focus.x;
            subjectY = focus.y;
        }
        focused = focus.present;
        focusId = snapshot.followedId;
        focusX = focused ? focus.x : 0;
        focusY = focused ? focus.y : 0;
        if (!same) trackFromSubject();
    }

    private void trackFromSubject() {
        double x = subjectX - focusX;
        double y = subjectY - focusY;
        tracker.startFrom(x - subjectWidth / 2, y - subjectHeight / 2, x + subjectWidth / 2, y + subjectHeight / 2);
    }

    private void track(Snapshot snapshot, double seconds) {
        tracker.advance(snapshot, seconds);
        Extent box = tracker.box;
        frame(focusX + box.minX, focusY + box.minY, focusX + box.maxX, focusY + box.maxY, 0);
    }

    private void start(Snapshot snapshot) {
        ViewSettings.Rectangle region = snapshot.view.region().orElse(null);
        if (region == null) {
            fit(snapshot);
            return;
        }
        Extent box = aroundFocus(region);
        frame(box.minX, box.minY, box.maxX, box.maxY, 0);
        trackFromSubject();
        fitted = true;
    }

    private Extent aroundFocus(ViewSettings.Rectangle region) {
        double dx = focused ? focusX - (region.minX() + region.maxX()) / 2 : 0;
        double dy = focused ? focusY - (region.minY() + region.maxY()) / 2 : 0;
        Extent box = new Extent();
        box.set(region.minX() + dx, region.minY() + dy, region.maxX() + dx, region.maxY() + dy);
        return box;
    }

    /** Stops waiting for balls, so that the picture does not jump when the user adds the first. */
    void settle() {
        fitted = true;
    }

    /**
     * Frames the bounds or, if there are none or the camera fits by itself, the balls and shapes as they are now. A
     * fixed camera in an open plane keeps the scene's region in the picture, since an orbit is larger than its planet.
     */
    void fit(Snapshot snapshot) {
        Bounds bounds = snapshot.bounds;
        Extent shapes = new Extent().withShapes(snapshot.shapes);
        ViewSettings.Rectangle region = snapshot.view.region().orElse(null);
        if (tracks(snapshot)) track(snapshot, Double.POSITIVE_INFINITY);
        else if (bounds != null) frameBounds(bounds, shapes);
        else if (region != null) frameRegion(aroundFocus(region), shapes.withBalls(snapshot));
        else if (snapshot.count + snapshot.shapes.count > 0) frameContents(snapshot, shapes.withBalls(snapshot));
        fitted |= bounds != null || snapshot.count > 0;
    }

    /** Balls can reach a shape beyond an open side, so that is shown too. */
    private void frameBounds(Bounds bounds, Extent shapes) {
        frame(
                bounds.edge(Side.LEFT) == Edge.OPEN ? Math.min(bounds.minX(), shapes.minX) : bounds.minX(),
                bounds.edge(Side.BOTTOM) == Edge.OPEN ? Math.min(bounds.minY(), shapes.minY) : bounds.minY(),
                bounds.edge(Side.RIGHT) == Edge.OPEN ? Math.max(bounds.maxX(), shapes.maxX) : bounds.maxX(),
                bounds.edge(Side.TOP) == Edge.OPEN ? Math.max(bounds.maxY(), shapes.maxY) : bounds.maxY(),
                0);
    }

    private void frameRegion(Extent region, Extent all) {
        double room = region.holds(all) ? 0 : ROOM_ROUND_SHAPES * all.longerSide();
        frame(
                Math.min(region.minX, all.minX - room),
                Math.min(region.minY, all.minY - room),
                Math.max(region.maxX, all.maxX + room),
                Math.max(region.maxY, all.maxY + room),
                0);
    }

    private void frameContents(Snapshot snapshot, Extent all) {
        boolean bare = snapshot.shapes.count == 0;
        // A ball or two would otherwise fill the picture, and leave it at once.
        double radii = !bare ? 1 : beganEmpty && !fitted ? ROOM_FOR_A_STREAM : 2;
        double room = Math.max((bare ? ROOM : ROOM_ROUND_SHAPES) * all.longerSide(), radii * snapshot.largestRadius);
        frame(all.minX, all.minY, all.maxX, all.maxY, room);
    }

    private void frame(double minX, double minY, double maxX, double maxY, double room) {
        subjectX = focused ? focusX : minX / 2 + maxX / 2;
        subjectY = focused ? focusY : minY / 2 + maxY / 2;
        subjectWidth = (focused ? 2 * Math.max(focusX - minX, maxX - focusX) : maxX - minX) + 2 * room;
        subjectHeight = (focused ? 2 * Math.max(focusY - minY, maxY - focusY) : maxY - minY) + 2 * room;
        moved = false;
        camera = home();
    }

    private Camera home() {
        double across = Math.max(1, camera.width() - 2 * MARGIN_PIXELS) / subjectWidth;
        double up = Math.max(1, camera.height() - 2 * MARGIN_PIXELS) / subjectHeight;
        return new Camera(subjectX, subjectY, Math.min(across, up), camera.width(), camera.height());
    }

    void drag(double right, double down) {
        camera = camera.dragged(right, down);
        moved = true;
    }

    void zoom(double factor, double pixelX, double pixelY) {
        double homeScale = home().scale();
        double place = Math.max(Math.abs(camera.centerX()), Math.abs(camera.centerY()));
        double grain = Math.ulp(Math.max(place, Math.max(subjectWidth, subjectHeight)));
        double closest = Math.max(homeScale, 1 / (FEWEST_ULPS_A_PIXEL * grain));
        double scale = Math.max(homeScale / FARTHEST_ZOOM_OUT, Math.min(closest, camera.scale() * factor));
        camera = camera.zoomed(scale, pixelX, pixelY);
        moved = true;
    }
}
