package dev.carom.scenes;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Vec2;
import java.util.List;
import java.util.stream.Stream;

/** Reads one item of {@code balls}. */
final class BallReader {
    /** The keys that a fill has too. */
    static final List<String> SHARED_KEYS = Stream.concat(
                    Stream.of("name", "velocity", "radius", "mass", "density", "color"), MaterialReader.KEYS.stream())
            .toList();

    static final List<String> KEYS =
            Stream.concat(Stream.of("at"), SHARED_KEYS.stream()).toList();

    private static final double DEFAULT_RADIUS = 0.5;

    private BallReader() {}

    /** Known before the bounds are, which may be sized by it. */
    static double area(Section ball) {
        double radius = ball.get("radius").map(Value::positive).orElse(DEFAULT_RADIUS);
        return Math.PI * radius * radius;
    }

    static BallSpec read(Section ball, Layout layout) {
        ball.refuseBoth("mass", "density");
        MaterialReader.check(ball);
        Vec2 at = ball.get("at").map(layout::point).orElse(new Vec2(0, 0));
        Vec2 velocity = ball.get("velocity").map(Value::vector).orElse(new Vec2(0, 0));
        BallSpec spec = ball.whole().checked(() -> Ball.at(at.x(), at.y()).velocity(velocity.x(), velocity.y()));
        spec = ball.apply("radius", spec, (it, value) -> it.radius(value.positive()));
        spec = ball.apply("mass", spec, (it, value) -> it.mass(value.positive()));
        spec = ball.apply("density", spec, (it, value) -> it.density(value.positive()));
        return ball.apply("color", spec, (it, value) -> it.color(Colors.read(value)));
    }
}
