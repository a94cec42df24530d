package dev.carom.viewer.internal.tools;

import dev.carom.Ball;
import dev.carom.Shape;
import dev.carom.World;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;

/** Draws walls, and erases those and balls. A scene's own shapes stay, since its events may name them. */
public final class WallEditor {
    private static final double RELATIVE_THICKNESS = 0.008;

    private final World world;
    private final List<Shape> drawn = new ArrayList<>();

    WallEditor(World world) {
        this.world = world;
    }

    public void draw(Pointer from, Pointer to) {
        double thickness = RELATIVE_THICKNESS * to.viewSize();
        drawn.add(world.add(Shape.segment(from.x(), from.y(), to.x(), to.y()).thickness(thickness)));
    }

    /** Removes what the eraser touches on its way. */
    public void erase(Pointer from, Pointer to) {
        double radius = Brush.ERASE.radius(to.viewSize());
        Line2D path = new Line2D.Double(from.x(), from.y(), to.x(), to.y());
        List<Ball> near = world.ballsInBox(
                Math.min(from.x(), to.x()) - radius,
                Math.min(from.y(), to.y()) - radius,
                Math.max(from.x(), to.x()) + radius,
                Math.max(from.y(), to.y()) + radius);
        for (Ball ball : near) {
            if (path.ptSegDist(ball.x(), ball.y()) <= radius + ball.radius()) world.remove(ball);
        }
        for (Shape wall : drawn) {
            if (wall.isAlive() && distance(path, wall) <= radius + wall.thickness() / 2) world.remove(wall);
        }
        drawn.removeIf(wall -> !wall.isAlive());
    }

    private static double distance(Line2D path, Shape wall) {
        Line2D line = new Line2D.Double(wall.pointX(0), wall.pointY(0), wall.pointX(1), wall.pointY(1));
        // A path of no length counts as crossing every line that points at it.
        if (!path.getP1().equals(path.getP2()) && path.intersectsLine(line)) return 0;
        return Math.min(
                Math.min(path.ptSegDist(line.getP1()), path.ptSegDist(line.getP2())),
                Math.min(line.ptSegDist(path.getP1()), line.ptSegDist(path.getP2())));
    }
}
