package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.queries.AreaSearch;
import dev.carom.internal.queries.RaySearch;
import dev.carom.internal.space.Box;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Checks a world's queries, and turns their answers into handles. */
final class Queries {
    private final Engine engine;
    private final Columns columns;

    Queries(Engine engine, Columns columns) {
        this.engine = engine;
        this.columns = columns;
    }

    List<Ball> inCircle(double x, double y, double radius) {
        Checks.notNegative("radius", radius);
        return touching(new Box().set(Checks.finite("x", x), Checks.finite("y", y), x, y), radius);
    }

    List<Ball> inBox(double minX, double minY, double maxX, double maxY) {
        Box box = new Box()
                .set(
                        Checks.finite("min x", minX),
                        Checks.finite("min y", minY),
                        Checks.finite("max x", maxX),
                        Checks.finite("max y", maxY));
        if (box.isEmpty()) {
            throw new IllegalArgumentException("a box's min " + NumberText.point(minX, minY)
                    + " must not be past its max " + NumberText.point(maxX, maxY));
        }
        return touching(box, 0);
    }

    private List<Ball> touching(Box box, double distance) {
        int[] ids = AreaSearch.touching(engine.balls, engine.blocks(), engine.space, box, distance);
        return Arrays.stream(ids).mapToObj(id -> new Ball(columns, id)).toList();
    }

    Optional<RayHit> alongRay(double x, double y, double dx, double dy) {
        Checks.finite("x", x);
        Checks.finite("y", y);
        double length = StrictMath.hypot(Checks.finite("direction", dx), Checks.finite("direction", dy));
        if (length == 0) throw new IllegalArgumentException("a ray needs a direction, but it is (0, 0)");
        RaySearch ray = new RaySearch(engine.balls, engine.blocks(), engine.space, x, y, dx / length, dy / length);
        if (ray.id < 0) return Optional.empty();
        return Optional.of(new RayHit(new Ball(columns, ray.id), ray.distance, new Vec2(ray.hitX(), ray.hitY())));
    }
}
