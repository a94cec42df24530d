package dev.carom;

import dev.carom.internal.fill.BallObstacles;
import dev.carom.internal.fill.Outline;
import dev.carom.internal.fill.ShapeObstacles;
import dev.carom.internal.fill.Zone;
import java.util.List;

/** What a world already holds on one layer, for new balls to keep clear of. */
final class FillSurroundings {
    private final World world;
    private final int layer;
    private final double periodX;
    private final double periodY;

    FillSurroundings(World world, int layer) {
        this.world = world;
        this.layer = layer;
        periodX = world.bounds()
                .filter(bounds -> bounds.edge(Side.LEFT) == Edge.PERIODIC)
                .map(Bounds::width)
                .orElse(0.0);
        periodY = world.bounds()
                .filter(bounds -> bounds.edge(Side.BOTTOM) == Edge.PERIODIC)
                .map(Bounds::height)
                .orElse(0.0);
    }

    /** The balls that one of up to that radius could meet in the zone. */
    BallObstacles balls(Zone zone, double largest) {
        BallObstacles obstacles = new BallObstacles(zone, largest, periodX, periodY);
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.layer(slot) == layer) obstacles.addIfNear(balls.x(slot), balls.y(slot), balls.radius(slot));
        }
        return obstacles;
    }

    ShapeObstacles shapes(Zone zone) {
        List<Outline> outlines = world.shapes().stream()
                .filter(shape -> shape.layer() == layer && !shape.isSensor())
                .map(FillSurroundings::outline)
                .toList();
        return new ShapeObstacles(zone, outlines, periodX, periodY);
    }

    private static Outline outline(Shape shape) {
        double[] x = new double[shape.pointCount()];
        double[] y = new double[x.length];
        for (int point = 0; point < x.length; point++) {
            x[point] = shape.pointX(point);
            y[point] = shape.pointY(point);
        }
        return new Outline(x, y, shape.thickness() / 2, shape.isClosed(), shape.kind() == Shape.Kind.POLYGON);
    }
}
