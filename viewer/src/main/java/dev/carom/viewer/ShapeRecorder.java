package dev.carom.viewer;

import dev.carom.Shape;
import dev.carom.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Copies a world's shapes. Each one's points are read once; after that, only its place and angle. */
final class ShapeRecorder {
    private final Map<Shape, Figure> known = new HashMap<>();
    private final Function<Shape, Figure> trace;

    ShapeRecorder(ShapeColors colors) {
        trace = shape -> new Figure(shape, colors);
    }

    void record(World world, Figures figures) {
        List<Shape> shapes = world.shapes();
        figures.resize(shapes.size());
        for (int index = 0; index < figures.count; index++) {
            Shape shape = shapes.get(index);
            figures.set(index, known.computeIfAbsent(shape, trace), shape);
        }
        if (known.size() > figures.count) known.keySet().removeIf(shape -> !shape.isAlive());
    }
}
