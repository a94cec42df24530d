package dev.carom.viewer.internal.frame;

import dev.carom.Shape;
import dev.carom.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Copies a world's shapes. Each one's points are read once; after that, only its pose. */
final class ShapeRecorder {
    private final Map<Shape, ShapeGeometry> cache = new HashMap<>();
    private final Function<Shape, ShapeGeometry> readGeometry;

    ShapeRecorder(int background) {
        readGeometry = shape -> new ShapeGeometry(shape, background);
    }

    void record(World world, List<ShapePose> poses) {
        List<Shape> shapes = world.shapes();
        while (poses.size() > shapes.size()) poses.remove(poses.size() - 1);
        for (int index = 0; index < shapes.size(); index++) {
            Shape shape = shapes.get(index);
            ShapeGeometry geometry = cache.computeIfAbsent(shape, readGeometry);
            if (index == poses.size()) poses.add(new ShapePose(geometry));
            ShapePose pose = poses.get(index);
            pose.geometry = geometry;
            pose.x = shape.x();
            pose.y = shape.y();
            pose.angle = shape.angle();
            pose.spin = shape.spin();
        }
        if (cache.size() > shapes.size()) cache.keySet().removeIf(shape -> !shape.isAlive());
    }
}
