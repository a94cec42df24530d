package dev.carom.internal.fill;

import dev.carom.Shape;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import java.util.ArrayList;
import java.util.List;

/** The shapes that are near enough to a zone to matter, periodic images included. */
final class ShapeObstacles {
    /** The inside of a polygon, and the box around it. */
    private static final class Solid extends Box {
        final StaticBoxTree<Capsule> sides;

        Solid(List<Capsule> capsules) {
            sides = new StaticBoxTree<>(capsules);
            setEmpty();
            capsules.forEach(this::include);
        }
    }

    private final StaticBoxTree<Capsule> capsules;
    private final StaticBoxTree<Solid> solids;
    private final boolean empty;
    private final Box probe = new Box();
    private final List<Capsule> foundCapsules = new ArrayList<>();
    private final List<Solid> foundSolids = new ArrayList<>();
    private long work;

    ShapeObstacles(Zone zone, List<Shape> shapes, Space space) {
        Box reach = reach(zone);
        List<Capsule> nearCapsules = new ArrayList<>();
        List<Solid> nearSolids = new ArrayList<>();
        for (Shape shape : shapes) {
            for (double shiftX : shifts(space.x.period())) {
                for (double shiftY : shifts(space.y.period())) {
                    List<Capsule> image = capsules(shape, shiftX, shiftY);
                    image.stream().filter(reach::meets).forEach(nearCapsules::add);
                    if (shape.kind() == Shape.Kind.POLYGON) nearSolids.add(new Solid(image));
                }
            }
        }
        nearSolids.removeIf(solid -> !solid.meets(reach));
        capsules = new StaticBoxTree<>(nearCapsules);
        solids = new StaticBoxTree<>(nearSolids);
        empty = nearCapsules.isEmpty() && nearSolids.isEmpty();
    }

    private static List<Capsule> capsules(Shape shape, double shiftX, double shiftY) {
        List<Capsule> pieces = new ArrayList<>();
        for (int from = 0; from < shape.pointCount() - (shape.isClosed() ? 0 : 1); from++) {
            int to = (from + 1) % shape.pointCount();
            pieces.add(new Capsule(
                    shape.pointX(from) + shiftX,
                    shape.pointY(from) + shiftY,
                    shape.pointX(to) + shiftX,
                    shape.pointY(to) + shiftY,
                    shape.thickness() / 2));
        }
        return pieces;
    }

    /** Where the zone's balls can be. They stick out only where it wraps, and by less than its length. */
    private static Box reach(Zone zone) {
        double beyondX = zone.x().wraps() ? zone.x().length() : 0;
        double beyondY = zone.y().wraps() ? zone.y().length() : 0;
        Box box = new Box();
        box.setAround(zone.x().min() - beyondX, zone.y().min() - beyondY, 0)
                .include(zone.x().max() + beyondX, zone.y().max() + beyondY);
        return box;
    }

    /** Those of the periodic images, where a period of zero is none. */
    static double[] shifts(double period) {
        return period == 0 ? new double[] {0} : new double[] {-period, 0, period};
    }

    boolean isEmpty() {
        return empty;
    }

    /** How many nodes and pieces all searches have visited. */
    long work() {
        return work;
    }

    /**
     * How deep a ball would lie in the shape that it overlaps most: zero if it is clear of all, and infinite if its
     * centre is in a solid.
     *
     * @param gap counted as overlap; a fraction of the radius
     */
    double depth(double x, double y, double radius, double gap) {
        if (empty) return 0;
        if (isInSolid(x, y)) return Double.POSITIVE_INFINITY;
        double wanted = radius * (1 + gap);
        double deepest = 0;
        for (Capsule capsule : near(x, y, wanted)) deepest = Math.max(deepest, wanted - capsule.distanceTo(x, y));
        return deepest;
    }

    /** Pushes a ball off each shape in turn, towards that gap. */
    void repel(Discs discs, int ball, double gap) {
        double wanted = discs.radius[ball] * (1 + gap);
        for (Capsule capsule : near(discs.x[ball], discs.y[ball], wanted)) capsule.repel(discs, ball, wanted);
    }

    /** Whether a point is in a solid. */
    boolean isInSolid(double x, double y) {
        foundSolids.clear();
        work += solids.find(probe.setAround(x, y, 0), foundSolids::add);
        for (Solid solid : foundSolids) {
            probe.setAround(x, y, 0).include(solid.maxX, y);
            boolean inside = false;
            for (Capsule side : find(solid.sides)) inside ^= side.crossesRayFrom(x, y);
            if (inside) return true;
        }
        return false;
    }

    private List<Capsule> near(double x, double y, double reach) {
        probe.setAround(x, y, reach);
        return find(capsules);
    }

    /** Those that meet the probe. The list lasts until the next search. */
    private List<Capsule> find(StaticBoxTree<Capsule> tree) {
        foundCapsules.clear();
        work += tree.find(probe, foundCapsules::add) + foundCapsules.size();
        return foundCapsules;
    }
}
