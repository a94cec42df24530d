package dev.carom.bench.peers;

import dev.carom.Columns;
import java.util.List;
import java.util.stream.IntStream;

/** A ball as some engine has left it. */
record BallState(double x, double y, double vx, double vy, double radius, double mass) {
    static List<BallState> allOf(Columns balls) {
        return IntStream.range(0, balls.count())
                .mapToObj(slot -> new BallState(
                        balls.x(slot),
                        balls.y(slot),
                        balls.vx(slot),
                        balls.vy(slot),
                        balls.radius(slot),
                        balls.mass(slot)))
                .toList();
    }

    double squaredSpeed() {
        return vx * vx + vy * vy;
    }
}
