package dev.carom.viewer;

import dev.carom.Columns;
import dev.carom.scenes.ViewSettings;

/** Follows an orbit step by step, and keeps the wedges of its last turn. */
final class FanRecorder {
    /** In radians. Points closer than this would add nothing to the picture, so a slow orbit needs no more of them. */
    private static final double LEAST_TURN = 0.004;

    private static final int MOST_POINTS = 8192;
    /** More wedges than this in one step could not be told apart. */
    private static final int MOST_WEDGES_A_STEP = 16;

    private final Target ball;
    private final Target around;
    private final double every;
    private final Fan fan = new Fan();
    /** The angle from the fan's first point to its last. */
    private double turned;

    private double lastTime;
    private double lastX;
    private double lastY;

    FanRecorder(ViewSettings.Sweep sweep) {
        ball = new Target(sweep.ball());
        around = new Target(sweep.around());
        every = sweep.every();
    }

    void restart() {
        fan.dropFirst(fan.size());
        turned = 0;
    }

    /** Notes where the ball is at that time. The fan gets it a step later, since a frame may show it short of there. */
    void note(Columns balls, double time) {
        ball.locate(balls, fan.ball);
        around.locate(balls, fan.around);
        if (!fan.isPresent()) {
            restart();
            return;
        }
        double x = fan.ball.x - fan.around.x;
        double y = fan.ball.y - fan.around.y;
        long wedge = (long) Math.floor(time / every);
        if (fan.size() == 0) {
            fan.add(x, y, wedge);
        } else {
            long open = fan.wedge.getLong(fan.size() - 1);
            if (turnFrom(fan.size() - 1, lastX, lastY) >= LEAST_TURN) extend(lastX, lastY, open);
            for (long left = Math.min(wedge - open, MOST_WEDGES_A_STEP); left > 0; left--) {
                long next = wedge - left + 1;
                double share = (next * every - lastTime) / (time - lastTime);
                extend(lastX + share * (x - lastX), lastY + share * (y - lastY), next);
            }
            while (turned > 2 * Math.PI || fan.size() > MOST_POINTS) dropOldest();
        }
        lastTime = time;
        lastX = x;
        lastY = y;
    }

    private void extend(double x, double y, long wedge) {
        turned += turnFrom(fan.size() - 1, x, y);
        fan.add(x, y, wedge);
    }

    /** Drops a whole wedge, so that all that show are equal; or one point, if a wedge is more than a turn. */
    private void dropOldest() {
        int points = 1;
        while (points < fan.size() && fan.wedge.getLong(points) == fan.wedge.getLong(0)) points++;
        if (points == fan.size()) points = 1;
        for (int at = 0; at < points; at++) turned -= turnFrom(at, fan.x.getDouble(at + 1), fan.y.getDouble(at + 1));
        fan.dropFirst(points);
    }

    private double turnFrom(int point, double x, double y) {
        double fromX = fan.x.getDouble(point);
        double fromY = fan.y.getDouble(point);
        return Math.abs(Math.atan2(fromX * y - fromY * x, fromX * x + fromY * y));
    }

    void record(Columns balls, Fan out) {
        ball.locate(balls, out.ball);
        around.locate(balls, out.around);
        out.dropFirst(out.size());
        for (int at = 0; at < fan.size(); at++)
            out.add(fan.x.getDouble(at), fan.y.getDouble(at), fan.wedge.getLong(at));
    }
}
