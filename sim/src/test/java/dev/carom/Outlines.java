package dev.carom;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/** Short ways to write shapes and refusals in tests. */
final class Outlines {
    private Outlines() {}

    static List<Vec2> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vec2(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }

    static ShapeSpec box(double minX, double minY, double maxX, double maxY) {
        return Shape.polygon(points(minX, minY, maxX, minY, maxX, maxY, minX, maxY));
    }

    static void refused(String cause, Executable action) {
        String message = String.valueOf(
                assertThrows(IllegalArgumentException.class, action).getMessage());
        assertTrue(message.contains(cause), message);
    }
}
