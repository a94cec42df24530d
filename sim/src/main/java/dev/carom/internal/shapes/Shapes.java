package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.BoxTree;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * All the shapes of a world, and where their segments are. Between {@link #begin} and {@link #commit} any thread may
 * read.
 */
public final class Shapes {
    /** A free body that can go only this share of its way is pinned, and must not go on gaining speed. */
    private static final double PINNED = 0.01;

    private static final Comparator<Body> BY_ID = Comparator.comparingInt(body -> body.id);

    /** In id order. Whoever moves a still one, or starts or stops one, calls {@link #changed}. */
    public final List<Body> bodies = new ArrayList<>();

    public final List<Body> sensors = new ArrayList<>();

    /** The free ones, and then those that are driven, sensors included. */
    public final List<Body> free = new ArrayList<>();

    public final List<Body> moving = new ArrayList<>();

    private final Space space;
    private final List<Segment> segments = new ArrayList<>();
    private List<Segment> drivenSegments = List.of();
    private final BoxTree stillTree = new BoxTree();
    private final BoxTree drivenTree = new BoxTree();
    private final PlacedSegment placed = new PlacedSegment();
    private final Box path = new Box();
    private final IntArrayList found = new IntArrayList();
    private boolean stale;
    private double dt;

    public Shapes(Space space) {
        this.space = space;
    }

    /** It must have the highest id. */
    public void add(Body body) {
        body.alive = true;
        bodies.add(body);
        if (body.sensor) sensors.add(body);
        changed();
    }

    public void remove(Body body) {
        body.alive = false;
        bodies.remove(Collections.binarySearch(bodies, body, BY_ID));
        if (body.sensor) sensors.remove(Collections.binarySearch(sensors, body, BY_ID));
        changed();
    }

    public void clear() {
        for (int i = 0; i < bodies.size(); i++) bodies.get(i).alive = false;
        bodies.clear();
        sensors.clear();
        changed();
    }

    /** Carries a hash on over the bodies. With none, it stays as it is. */
    public long hash(long start) {
        long[] hash = {start};
        for (Body body : bodies) {
            mix(hash, body.id, body.layer, body.closed ? 1 : 0, body.sensor ? 1 : 0, body.radius);
            mix(hash, body.amplitudeX, body.amplitudeY, body.frequency, body.inverseMassX, body.inverseMassY);
            mix(hash, body.pointsX);
            mix(hash, body.pointsY);
            body.visit((name, type, range, bits) -> {
                if (type == FieldVisitor.NumberType.DOUBLE) mix(hash, Double.longBitsToDouble(bits));
                return bits;
            });
        }
        return hash[0];
    }

    private static void mix(long[] hash, double... values) {
        // Adding zero turns -0 into 0.
        for (double value : values) hash[0] = SplitMix64.scramble(hash[0] + Double.doubleToLongBits(value + 0.0)) + 1;
    }

    public void changed() {
        stale = true;
    }

    /** Readies the shapes for a step of this length. */
    public void begin(double duration) {
        dt = duration;
        if (stale) cutIntoSegments();
        for (int i = 0; i < moving.size(); i++) {
            wrap(moving.get(i));
            moving.get(i).sweep.begin();
        }
        for (int i = 0; i < drivenSegments.size(); i++) drivenSegments.get(i).sweep(dt, placed);
        drivenTree.rebuild();
    }

    private void cutIntoSegments() {
        segments.clear();
        for (Body body : bodies) {
            body.sweep.begin();
            body.sweep.solverIndex = 0;
            body.sweep.firstSegment = segments.size();
            if (!body.sensor) addSegments(body);
        }
        free.clear();
        bodies.stream().filter(Body::isFree).forEach(free::add);
        moving.clear();
        moving.addAll(free);
        bodies.stream().filter(body -> !body.isFree() && !body.isStill()).forEach(moving::add);
        for (int i = 0; i < moving.size(); i++) moving.get(i).sweep.solverIndex = i + 1;
        Predicate<Segment> isStill = piece -> piece.body.isStill();
        Predicate<Segment> isDriven = piece -> !piece.body.isStill() && !piece.body.isFree();
        segments.stream().filter(isStill).forEach(piece -> piece.sweep(0, placed));
        drivenSegments = segments.stream().filter(isDriven).toList();
        stillTree.hold(segments, isStill);
        drivenTree.hold(segments, isDriven);
        stale = false;
    }

    private void addSegments(Body body) {
        int imagesX = space.x.isPeriodic() ? 1 : 0;
        int imagesY = space.y.isPeriodic() ? 1 : 0;
        // A body that moves is wrapped as it goes. A still one stays where it was put, however many periods away.
        double homeX = body.isStill() ? space.x.shiftInside(body.x) : 0;
        double homeY = body.isStill() ? space.y.shiftInside(body.y) : 0;
        for (int i = -imagesX; i <= imagesX; i++) {
            for (int j = -imagesY; j <= imagesY; j++) {
                double shiftX = homeX + i * space.x.period();
                double shiftY = homeY + j * space.y.period();
                for (int piece = 0; piece < body.pieces(); piece++) {
                    segments.add(new Segment(body, segments.size(), piece, shiftX, shiftY));
                }
            }
        }
    }

    /** Whether there is nothing for a ball to hit. */
    public boolean isEmpty() {
        return segments.isEmpty();
    }

    public Segment segment(int number) {
        return segments.get(number);
    }

    /** Lists the numbers of the segments that can meet a box during the step. */
    public void find(Box box, IntArrayList out) {
        findUnfree(box, out);
        for (int i = 0; i < free.size(); i++) {
            Body body = free.get(i);
            BodySweep sweep = body.sweep;
            double reach = body.extent + (Math.abs(sweep.pathVx) + Math.abs(sweep.pathVy)) * dt;
            if (sweep.x + reach < box.minX || sweep.x - reach > box.maxX) continue;
            if (sweep.y + reach < box.minY || sweep.y - reach > box.maxY) continue;
            for (int piece = 0; piece < body.pieces(); piece++) out.add(sweep.firstSegment + piece);
        }
    }

    /** The same, leaving out free bodies. */
    public void findUnfree(Box box, IntArrayList out) {
        out.clear();
        stillTree.find(box, out);
        drivenTree.find(box, out);
    }

    /** Moves the bodies to where the step leaves them. */
    public void commit() {
        for (int i = 0; i < moving.size(); i++) {
            Body body = moving.get(i);
            body.sweep.moveTo(dt);
            if (body.isFree()) keepFromTunnelling(body);
            body.sweep.commit(dt);
            wrap(body);
        }
    }

    private void wrap(Body body) {
        body.x = space.x.wrap(body.x);
        body.y = space.y.wrap(body.y);
    }

    /**
     * The solver saw a free body's path, but not what impacts then made of it. If that leads its centre through a wall
     * or a still shape, it stops short, and the next solve finds the contact.
     */
    private void keepFromTunnelling(Body body) {
        BodySweep sweep = body.sweep;
        double dx = sweep.x - body.x;
        double dy = sweep.y - body.y;
        double fraction = Math.min(
                Math.min(crossing(body.x - space.x.lowWall, dx), crossing(space.x.highWall - body.x, -dx)),
                Math.min(crossing(body.y - space.y.lowWall, dy), crossing(space.y.highWall - body.y, -dy)));
        path.setAround(body.x, body.y, 0).include(sweep.x, sweep.y);
        found.clear();
        stillTree.find(path, found);
        for (int i = 0; i < found.size(); i++) {
            Segment segment = segments.get(found.getInt(i));
            if (segment.body.layer == body.layer)
                fraction = Math.min(fraction, placed.place(segment, 0).crossing(body.x, body.y, dx, dy));
        }
        if (fraction > 1) return;
        sweep.x = body.x + 0.9 * fraction * dx;
        sweep.y = body.y + 0.9 * fraction * dy;
        if (fraction > PINNED) return;
        sweep.vx = 0;
        sweep.vy = 0;
        sweep.spin = 0;
    }

    private static double crossing(double room, double movedAway) {
        return movedAway < 0 && room >= 0 ? room / -movedAway : Double.POSITIVE_INFINITY;
    }
}
