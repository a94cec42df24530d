package dev.carom.viewer.internal.gauges;

import dev.carom.Ball;
import dev.carom.internal.util.NumberText;
import java.util.LinkedHashMap;
import java.util.Map;

/** One ball's numbers at one moment, as the inspector shows them: each row is a label and a value. */
public record BallReading(String title, Map<String, String> rows) {
    static BallReading of(Ball ball) {
        double speed = Math.hypot(ball.vx(), ball.vy());
        double rimSpeed = ball.radius() * ball.spin();
        Map<String, String> rows = new LinkedHashMap<>();
        rows.put("position", text(ball.x()) + ",  " + text(ball.y()));
        rows.put("velocity", text(ball.vx()) + ",  " + text(ball.vy()));
        rows.put("speed", text(speed));
        rows.put("kinetic energy", text(ball.mass() * (speed * speed / 2 + rimSpeed * rimSpeed / 4)));
        rows.put("radius", text(ball.radius()));
        rows.put("mass", text(ball.mass()));
        rows.put("spin", text(ball.spin()));
        rows.put("restitution", text(ball.restitution()));
        rows.put("friction", text(ball.friction()));
        rows.put("layer", String.valueOf(ball.layer()));
        String suffix = ball.name().map(name -> ": " + name).orElse("");
        return new BallReading((ball.isFixed() ? "Fixed ball " : "Ball ") + ball.id() + suffix, rows);
    }

    private static String text(double value) {
        return NumberText.grouped(value, 4, 6);
    }
}
