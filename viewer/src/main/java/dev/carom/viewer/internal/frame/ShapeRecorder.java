package dev.carom.viewer.internal.frame;

import dev.carom.Shape;
import dev.carom.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Copies a world's shapes. Each one's points are read once; after that, only its place and angle. */
final class ShapeRecorder {
    private final Map<Shape, ShapeGeometry> cache = new HashMap<>();
    private final Function<Shape, ShapeGeometry> readGeometry;

    ShapeRecorder(ShapeColors colors) {
        readGeometry = shape -> new ShapeGeometry(shape, colors);
    }

    void record(World world, ShapePoses poses) {
        List<Shape> shapes = world.shapes();
        poses.resize(shapes.size());
        for (int index = 0; index < poses.count; index++) {
            Shape shape = shapes.get(index);
            poses.set(index, cache.computeIfAbsent(shape, readGeometry), shape);
        }
        if (cache.size() > poses.count) cache.keySet().removeIf(shape -> !shape.isAlive());
    }
}
