package dev.carom.internal.shapes;

import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.List;

/**
 * Finds the bodies and the segments that can meet a box in a step, through periodic edges too. The order means nothing.
 * Each thread has its own, and each list is reused.
 */
public final class ShapeSearch {
    private final Shapes shapes;
    private final SweptDisc localDisc = new SweptDisc();
    private final Space space;
    private final ObjectArrayList<Body> bodies = new ObjectArrayList<>();
    private final ObjectArrayList<Segment> segments = new ObjectArrayList<>();
    private final IntArrayList pieces = new IntArrayList();
    private final Box image = new Box();
    private final Box local = new Box();

    public ShapeSearch(Shapes shapes) {
        this.shapes = shapes;
        space = shapes.space;
    }

    /** Each is listed once. Some may be further off. */
    public List<Body> bodies(Box box) {
        bodies.clear();
        for (int shift = 0; shift < space.images(); shift++) {
            int kept = bodies.size();
            add(space.image(box, shift, image));
            for (int i = kept; i < bodies.size(); i++) {
                if (!isListed(bodies.get(i), box, shift)) bodies.set(kept++, bodies.get(i));
            }
            bodies.size(kept);
        }
        return bodies;
    }

    /** Where a good share of the bodies are wanted, it is quicker to try them all than to walk the tree. */
    private void add(Box box) {
        Box all = shapes.tree.bounds();
        if (box.width() < 0.4 * all.width() || box.height() < 0.4 * all.height()) {
            shapes.tree.find(box, bodies);
            return;
        }
        for (int i = 0; i < shapes.bodies.size(); i++) {
            Body body = shapes.bodies.get(i);
            if (body.leaf.meets(box) && !body.sensor) bodies.add(body);
        }
    }

    private boolean isListed(Body body, Box box, int before) {
        for (int shift = 0; shift < before; shift++) {
            if (body.leaf.meets(space.image(box, shift, image))) return true;
        }
        return false;
    }

    /** Those of all bodies, on the paths that they start the flight with. */
    public List<Segment> segments(Box box) {
        bodies(box);
        segments.clear();
        for (int i = 0; i < bodies.size(); i++) addSegments(bodies.get(i).sweep, box, false);
        return segments;
    }

    /** Those of one body, for the rest of the step. */
    public List<Segment> segments(BodySweep sweep, Box box) {
        segments.clear();
        addSegments(sweep, box, false);
        return segments;
    }

    /** The same as a free shape meets them: each image of another free one is whole, and goes by its first segment. */
    public List<Segment> obstacles(BodySweep sweep, Box box) {
        segments.clear();
        addSegments(sweep, box, sweep.body.isFree());
        return segments;
    }

    /** Those of a few of a body's pieces that a disc may touch, which is measured from the pose's centre. */
    public List<Segment> segments(Body body, int first, int end, Rotation rotation, SweptDisc disc) {
        segments.clear();
        double halfX = rotation.localX(disc.halfX, disc.halfY);
        double halfY = rotation.localY(disc.halfX, disc.halfY);
        double radius = disc.radius + Box.ROUNDING * body.extent;
        for (int at = 0; at < body.segments.length; at += body.pieces()) {
            double dx = disc.x - body.segments[at].shiftX;
            double dy = disc.y - body.segments[at].shiftY;
            localDisc.set(rotation.localX(dx, dy), rotation.localY(dx, dy), halfX, halfY, radius);
            if (!body.outline.isWithin(localDisc.x, localDisc.y, radius + localDisc.halfLengthBound())) continue;
            int touched = 0;
            for (int i = 0; i < end - first; i++) touched |= (1 - body.segments[at + first + i].misses(localDisc)) << i;
            for (; touched != 0; touched &= touched - 1)
                segments.add(body.segments[at + first + Integer.numberOfTrailingZeros(touched)]);
        }
        return segments;
    }

    private void addSegments(BodySweep sweep, Box box, boolean whole) {
        if (!space.isPeriodic() && !box.meets(sweep.box)) return;
        Body body = sweep.body;
        for (int first = 0; first < body.segments.length; first += body.pieces()) {
            Segment segment = body.segments[first];
            image.set(box).shift(-segment.shiftX, -segment.shiftY);
            if (!image.meets(sweep.box)) continue;
            if (whole) segments.add(segment);
            else addPieces(sweep, first);
        }
    }

    /** Takes the image's box into the body's frame, and asks the body's own tree. */
    private void addPieces(BodySweep sweep, int first) {
        image.clipTo(sweep.box);
        Rotation turn = sweep.rotation;
        double dx = 0.5 * (image.minX + image.maxX) - sweep.xAt(sweep.since);
        double dy = 0.5 * (image.minY + image.maxY) - sweep.yAt(sweep.since);
        local.setTurned(turn.localX(dx, dy), turn.localY(dx, dy), image, turn.cos, turn.sin);
        double travel = sweep.topSpeed() * (sweep.end - sweep.since);
        pieces.clear();
        sweep.body.pieceTree.find(local.grow(travel + Box.ROUNDING * image.magnitude()), pieces);
        for (int i = 0; i < pieces.size(); i++) segments.add(sweep.body.segments[first + pieces.getInt(i)]);
    }
}
