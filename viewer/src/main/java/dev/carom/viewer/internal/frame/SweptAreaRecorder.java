package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.scenes.ViewSettings;

/** Follows an orbit step by step, and keeps the wedges of its last turn. */
final class SweptAreaRecorder {
    /** In radians. Points closer than this would add nothing to the picture, so a slow orbit needs no more of them. */
    private static final double MIN_ANGLE = 0.004;

    private static final int MAX_POINTS = 8192;
    /** More wedges than this in one step could not be told apart. */
    private static final int MAX_WEDGES_PER_STEP = 16;

    private final Centroid.Subject ball;
    private final Centroid.Subject around;
    private final double every;
    private final SweptArea area = new SweptArea();
    /** The angle from the first point to the last. */
    private double sweptAngle;

    private double lastTime;
    private double lastX;
    private double lastY;

    SweptAreaRecorder(ViewSettings.Sweep sweep) {
        ball = Centroid.Subject.named(sweep.ball());
        around = Centroid.Subject.named(sweep.around());
        every = sweep.every();
    }

    void restart() {
        area.dropFirst(area.size());
        sweptAngle = 0;
    }

    /** Samples the ball's position. It is added a step later, since an interpolated frame shows the ball before it. */
    void sample(Columns balls, double time) {
        area.ball.locate(balls, ball);
        area.around.locate(balls, around);
        if (!area.isPresent()) {
            restart();
            return;
        }
        double x = area.ball.x - area.around.x;
        double y = area.ball.y - area.around.y;
        long wedge = (long) Math.floor(time / every);
        if (area.size() == 0) {
            area.add(x, y, wedge);
        } else {
            long open = area.wedge.getLong(area.size() - 1);
            if (angleFrom(area.size() - 1, lastX, lastY) >= MIN_ANGLE) extend(lastX, lastY, open);
            for (long left = Math.min(wedge - open, MAX_WEDGES_PER_STEP); left > 0; left--) {
                long next = wedge - left + 1;
                double fraction = (next * every - lastTime) / (time - lastTime);
                extend(lastX + fraction * (x - lastX), lastY + fraction * (y - lastY), next);
            }
            while (sweptAngle > 2 * Math.PI || area.size() > MAX_POINTS) dropOldest();
        }
        lastTime = time;
        lastX = x;
        lastY = y;
    }

    private void extend(double x, double y, long wedge) {
        sweptAngle += angleFrom(area.size() - 1, x, y);
        area.add(x, y, wedge);
    }

    /** Drops a whole wedge, so that all that show are equal; or one point, if a wedge is more than a turn. */
    private void dropOldest() {
        int points = 1;
        while (points < area.size() && area.wedge.getLong(points) == area.wedge.getLong(0)) points++;
        if (points == area.size()) points = 1;
        for (int at = 0; at < points; at++)
            sweptAngle -= angleFrom(at, area.x.getDouble(at + 1), area.y.getDouble(at + 1));
        area.dropFirst(points);
    }

    private double angleFrom(int point, double x, double y) {
        double fromX = area.x.getDouble(point);
        double fromY = area.y.getDouble(point);
        return Math.abs(Math.atan2(fromX * y - fromY * x, fromX * x + fromY * y));
    }

    void record(Columns balls, SweptArea out) {
        out.ball.locate(balls, ball);
        out.around.locate(balls, around);
        out.dropFirst(out.size());
        for (int at = 0; at < area.size(); at++)
            out.add(area.x.getDouble(at), area.y.getDouble(at), area.wedge.getLong(at));
    }
}
