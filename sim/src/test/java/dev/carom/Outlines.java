package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Short ways to write shapes and refusals in tests. */
final class Outlines {
    private Outlines() {}

    static List<Vec2> points(double... xy) {
        return IntStream.range(0, xy.length / 2).mapToObj(i -> new Vec2(xy[2 * i], xy[2 * i + 1])).toList();
    }

    static ShapeSpec box(double minX, double minY, double maxX, double maxY) {
        return Shape.polygon(points(minX, minY, maxX, minY, maxX, maxY, minX, maxY));
    }

    static void refused(String cause, Executable action) {
        String message = String.valueOf(assertThrows(IllegalArgumentException.class, action).getMessage());
        assertTrue(message.contains(cause), message);
    }
}
