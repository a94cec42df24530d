package dev.carom.bench.peers;

import dev.carom.Columns;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A ball as some engine has left it, with its acceleration from the attraction of the others. */
record BallState(double x, double y, double vx, double vy, double radius, double mass, double ax, double ay) {
    BallState(double x, double y, double vx, double vy, double radius, double mass) {
        this(x, y, vx, vy, radius, mass, 0, 0);
    }

    /** From its fields in order, between spaces. The acceleration may be left out. */
    static BallState parse(String line) {
        double[] v = Arrays.copyOf(
                Arrays.stream(line.strip().split("\\s+", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray(),
                8);
        return new BallState(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]);
    }

    static List<BallState> allOf(Columns balls) {
        return IntStream.range(0, balls.count())
                .mapToObj(slot -> new BallState(
                        balls.x(slot),
                        balls.y(slot),
                        balls.vx(slot),
                        balls.vy(slot),
                        balls.radius(slot),
                        balls.mass(slot),
                        balls.attractionX(slot),
                        balls.attractionY(slot)))
                .toList();
    }

    double squaredSpeed() {
        return vx * vx + vy * vy;
    }
}
