package dev.carom.internal.queries;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.NearShapePairs;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Manifold;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.ImpactRecord.Target;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.Arrays;
import it.unimi.dsi.fastutil.Swapper;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists the lasting contacts, awake and asleep. The forces are those that the solver has cached, and the geometry is
 * measured anew, so the step keeps nothing for it.
 */
public final class ContactSearch {
    public final Pool<ContactRecord> found = new Pool<>(ContactRecord::new);

    private final IntComparator order = (a, b) -> found.get(a).compare(found.get(b));
    private final Swapper swapper = found::swap;
    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private final ContactCache cache;
    private final ShapeSearch search;
    private final NearShapePairs nearShapes;
    private final PlacedSegment placed = new PlacedSegment();
    private final Box box = new Box();

    /** The frozen records of free shapes, by key. */
    private final Long2IntOpenHashMap frozenOfShapes = new Long2IntOpenHashMap();

    /** Of the contact in hand. */
    private double normalForce;

    private double tangentForce;

    public ContactSearch(StepContext step, ContactCache cache) {
        this.step = step;
        this.cache = cache;
        balls = step.balls;
        space = step.space;
        search = new ShapeSearch(step.shapes);
        nearShapes = new NearShapePairs(step, this::addPoints);
        frozenOfShapes.defaultReturnValue(ImpulseTable.NONE);
    }

    public void run() {
        found.clear();
        frozenOfShapes.clear();
        step.shapes.begin(0);
        findPairs();
        findSurfaces();
        for (int i = 0; i < step.shapes.free.size(); i++) {
            nearShapes.findUnfree(step.shapes.free.get(i));
            nearShapes.findFree(step.shapes.free.get(i));
        }
        Arrays.quickSort(0, found.size(), order, swapper);
    }

    private void findPairs() {
        for (int record = 0; record < cache.pairs.count; record++) {
            if (load(cache.pairs, record)) addPair(cache.pairs.keys[record]);
        }
        FrozenTable frozen = cache.frozenPairs.table;
        for (int record = 0; record < frozen.end(); record++) {
            if (load(frozen, record)) addPair(frozen.key(record));
        }
    }

    private void findSurfaces() {
        for (int record = 0; record < cache.surfaces.count; record++) {
            long key = cache.surfaces.keys[record];
            if (key >= 0 && load(cache.surfaces, record)) addSurface(key);
        }
        FrozenTable frozen = cache.frozenSurfaces.table;
        for (int record = 0; record < frozen.end(); record++) {
            if (!load(frozen, record)) continue;
            if (frozen.key(record) < 0) frozenOfShapes.put(frozen.key(record), record);
            else addSurface(frozen.key(record));
        }
    }

    /** Takes a record's forces in hand, and says whether it has any. */
    private boolean load(ImpulseTable table, int record) {
        normalForce = table.read(record, ImpulseTable.NORMAL);
        tangentForce = table.read(record, ImpulseTable.TANGENT);
        return table.wasSolved(record);
    }

    private boolean load(FrozenTable table, int record) {
        if (record == ImpulseTable.NONE || !table.isUsed(record)) return false;
        normalForce = table.read(record, ImpulseTable.NORMAL);
        tangentForce = table.read(record, ImpulseTable.TANGENT);
        return true;
    }

    /** The solver also holds things that are only near each other, and some have parted since it ran. */
    private boolean touches(double gap, double size) {
        return gap <= (normalForce > 0 ? ContactThresholds.TOUCHING : ContactThresholds.OVERLAPPING) * size;
    }

    private void addPair(long key) {
        int a = balls.slotOf((int) (key >> 32));
        int b = balls.slotOf((int) key);
        if (a == Balls.ABSENT || b == Balls.ABSENT) return;
        double dx = space.x.nearest(balls.x.values[a] - balls.x.values[b]);
        double dy = space.y.nearest(balls.y.values[a] - balls.y.values[b]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        double gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        if (!touches(gap, Math.min(balls.radius.values[a], balls.radius.values[b]))) return;
        addBall(a, distance == 0 ? 1 : dx / distance, distance == 0 ? 0 : dy / distance, gap, (int) key, null).target =
                Target.BALL;
    }

    private void addSurface(long key) {
        int slot = balls.slotOf((int) (key >> 32));
        if (slot == Balls.ABSENT) return;
        int surface = (int) key;
        boolean isWall = surface >= 0 && surface < Space.WALLS;
        Segment segment = isWall ? null : findSegment(slot, surface);
        if (segment != null) {
            double gap = measure(slot, segment);
            addBall(slot, placed.normalX, placed.normalY, gap, segment.body.id, segment.body);
        } else if (isWall) {
            double radius = balls.radius.values[slot];
            double gap = space.wallDistance(surface, balls.x.values[slot], balls.y.values[slot]) - radius;
            if (touches(gap, radius))
                addBall(slot, Space.wallNormalX(surface), Space.wallNormalY(surface), gap, surface, null);
        }
    }

    /** The touching segment that has this key; or else the one onto which the ball has moved on from it. */
    private @Nullable Segment findSegment(int slot, int key) {
        double radius = balls.radius.values[slot];
        box.setAround(balls.x.values[slot], balls.y.values[slot], (1 + ContactThresholds.TOUCHING) * radius);
        List<Segment> near = search.segments(box);
        Segment next = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            Segment segment = near.get(i);
            double gap = measure(slot, segment);
            if (placed.beside || segment.body.layer != balls.layer.get(slot) || !touches(gap, radius)) continue;
            if (segment.key == key) return segment;
            if (balls.sleepers.has(slot)) continue;
            if (cache.surfaces.find(ImpulseTable.key(balls.id.values[slot], segment.key)) != ImpulseTable.NONE)
                continue;
            if (next == null || gap < least || (gap == least && segment.key < next.key)) {
                next = segment;
                least = gap;
            }
        }
        return next;
    }

    private double measure(int slot, Segment segment) {
        placed.place(segment).findNearest(segment, balls.x.values[slot], balls.y.values[slot]);
        return placed.distance - segment.body.radius - balls.radius.values[slot];
    }

    private ContactRecord addBall(
            int slot, double normalX, double normalY, double gap, int other, @Nullable Body shape) {
        double arm = balls.radius.values[slot] + 0.5 * gap;
        ContactRecord record = add(balls.id.values[slot], other, shape, gap);
        place(record, balls.x.values[slot] - arm * normalX, balls.y.values[slot] - arm * normalY, normalX, normalY);
        return record;
    }

    /** A point that the solver has not seen, as when a box has just slid onto the next tile, has no force yet. */
    private void addPoints(ShapePair two) {
        two.measureForSolver();
        Manifold manifold = two.contacts();
        Body other = two.segment == null ? null : two.first.body;
        for (int i = 0; i < manifold.count(); i++) {
            Manifold.Point point = manifold.get(i);
            long key = two.key(point);
            boolean solved = load(cache.surfaces, cache.surfaces.find(key))
                    || load(cache.frozenSurfaces.table, frozenOfShapes.get(key));
            if (!touches(point.gap, two.size) || (!solved && (manifold.grazes || !two.yields(point)))) continue;
            ContactRecord record = add(~two.second.body.id, other == null ? two.wall : other.id, other, point.gap);
            record.freeShape = two.second.body;
            place(record, point.x, point.y, point.normalX, point.normalY);
        }
    }

    private ContactRecord add(int who, int other, @Nullable Body shape, double gap) {
        ContactRecord record = found.add();
        record.ball = who;
        record.freeShape = null;
        record.target = shape == null ? Target.WALL : Target.SHAPE;
        record.other = other;
        record.shape = shape;
        record.normalForce = normalForce;
        record.tangentForce = tangentForce;
        record.overlap = Math.max(0, -gap);
        return record;
    }

    private void place(ContactRecord record, double x, double y, double normalX, double normalY) {
        record.x = space.x.wrap(x);
        record.y = space.y.wrap(y);
        record.normalX = normalX;
        record.normalY = normalY;
    }
}
