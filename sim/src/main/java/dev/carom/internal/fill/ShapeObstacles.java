package dev.carom.internal.fill;

import dev.carom.Shape;
import dev.carom.internal.shapes.Capsule;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.BoxTree;
import dev.carom.internal.space.Space;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** The shapes that are near enough to a zone to matter, periodic images included. */
final class ShapeObstacles {
    /** The inside of a polygon, and the box around it. */
    private static final class Solid extends Box {
        final List<Capsule> sides;
        final BoxTree tree;

        Solid(List<Capsule> sides) {
            this.sides = sides;
            tree = new BoxTree().hold(sides, box -> true);
            sides.forEach(this::include);
        }
    }

    private final List<Capsule> capsules = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();
    private final BoxTree capsuleTree;
    private final BoxTree solidTree;
    private final Box probe = new Box();
    private final IntArrayList foundCapsules = new IntArrayList();
    private final IntArrayList foundSolids = new IntArrayList();

    /** How many nodes and pieces all searches have visited. */
    long work;

    ShapeObstacles(Zone zone, List<Shape> shapes, Space space) {
        Box reach = reach(zone);
        for (Shape shape : shapes) {
            for (double shiftX : shifts(space.x.period())) {
                for (double shiftY : shifts(space.y.period())) {
                    List<Capsule> image = Capsule.piecesOf(shape, shiftX, shiftY);
                    image.stream().filter(reach::meets).forEach(capsules::add);
                    if (shape.kind() == Shape.Kind.POLYGON) solids.add(new Solid(image));
                }
            }
        }
        solids.removeIf(solid -> !solid.meets(reach));
        capsuleTree = new BoxTree().hold(capsules, box -> true);
        solidTree = new BoxTree().hold(solids, box -> true);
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
        return capsules.isEmpty() && solids.isEmpty();
    }

    /**
     * How deep a ball would lie in the shape that it overlaps most: zero if it is clear of all, and infinite if its
     * centre is in a solid.
     *
     * @param gap counted as overlap; a fraction of the radius
     */
    double depth(double x, double y, double radius, double gap) {
        if (isEmpty()) return 0;
        if (isInSolid(x, y)) return Double.POSITIVE_INFINITY;
        double wanted = radius * (1 + gap);
        double deepest = 0;
        for (int i = 0, count = find(capsuleTree, probe.setAround(x, y, wanted)); i < count; i++) {
            deepest = Math.max(
                    deepest, wanted - capsules.get(foundCapsules.getInt(i)).distanceTo(x, y));
        }
        return deepest;
    }

    /** Pushes a ball off each shape in turn, towards that gap. */
    void repel(Discs discs, int ball, double gap) {
        double wanted = discs.radius[ball] * (1 + gap);
        int count = find(capsuleTree, probe.setAround(discs.x[ball], discs.y[ball], wanted));
        for (int i = 0; i < count; i++) capsules.get(foundCapsules.getInt(i)).repel(discs.x, discs.y, ball, wanted);
    }

    /** Whether a point is in a solid. */
    boolean isInSolid(double x, double y) {
        foundSolids.clear();
        work += solidTree.find(probe.setAround(x, y, 0), foundSolids);
        for (int index = 0; index < foundSolids.size(); index++) {
            Solid solid = solids.get(foundSolids.getInt(index));
            probe.setAround(x, y, 0).include(solid.maxX, y);
            boolean inside = false;
            for (int i = 0, count = find(solid.tree, probe); i < count; i++) {
                inside ^= solid.sides.get(foundCapsules.getInt(i)).crossesRayFrom(x, y);
            }
            if (inside) return true;
        }
        return false;
    }

    /** Lists those that meet a box in {@link #foundCapsules}, and returns how many they are. */
    private int find(BoxTree tree, Box box) {
        foundCapsules.clear();
        work += tree.find(box, foundCapsules) + foundCapsules.size();
        return foundCapsules.size();
    }
}
