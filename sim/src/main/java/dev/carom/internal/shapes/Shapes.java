package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.DynamicTree;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the shapes of a world, and the tree that a {@link ShapeSearch} finds them in. Between {@link #begin} and {@link
 * #commit} any thread may read.
 */
public final class Shapes {
    public static final Comparator<Body> BY_ID = Comparator.comparingInt(body -> body.id);

    /** In extents: how far from a free body's path its leaf reaches at least, for its contacts. */
    public static final double MARGIN = 0.05;

    /** The leaf of a body that moves has this share of its extent to spare, so that it serves for some steps. */
    private static final double SPARE = 0.8;

    /** In id order. Whoever moves one, or starts or stops one, calls {@link #changed}. */
    public final List<Body> bodies = new ArrayList<>();

    public final List<Body> sensors = new ArrayList<>();

    /** The free ones, and then those that are driven, sensors included. */
    public final List<Body> free = new ArrayList<>();

    public final List<Body> moving = new ArrayList<>();

    /** The {@linkplain ShapePair#key pairs} that the solver has kept apart in this step, until one is struck. */
    public final LongOpenHashSet solvedPairs = new LongOpenHashSet();

    final Space space;
    final DynamicTree<Body> tree = new DynamicTree<>();

    private final ShapeSearch search;
    private final Box needed = new Box();
    private boolean listsAreStale;
    private boolean anyConveyor;
    private long version;
    private int sleeping;

    public Shapes(Space space) {
        this.space = space;
        search = new ShapeSearch(this);
    }

    /** It must have the highest id. */
    public void add(Body body) {
        if (!body.isCutFor(space)) body.cutIntoSegments(space);
        body.alive = true;
        bodies.add(body);
        if (body.asleep) sleeping++;
        body.sweep.begin(space, 0);
        body.neighbors.clear();
        if (body.sensor) sensors.add(body);
        else insert(body, 0);
        changed(body);
    }

    public void remove(Body body) {
        setAsleep(body, false);
        changed(body);
        body.alive = false;
        bodies.remove(Collections.binarySearch(bodies, body, BY_ID));
        if (body.sensor) sensors.remove(Collections.binarySearch(sensors, body, BY_ID));
        else takeOut(body);
        listsAreStale |= body.solverIndex > 0;
    }

    public void clear() {
        for (int i = 0; i < bodies.size(); i++) bodies.get(i).alive = false;
        bodies.clear();
        sensors.clear();
        tree.clear();
        sleeping = 0;
        listsAreStale = true;
        version++;
    }

    /** Gives each body its new images, once a period has changed. */
    public void rewrap() {
        List<Body> all = List.copyOf(bodies);
        clear();
        for (Body body : all) add(body);
    }

    public void changed(Body body) {
        listsAreStale |= body.isStill() == (body.solverIndex > 0) || body.surface.speed != 0 || anyConveyor;
        version++;
        begin(body, 0);
    }

    public void setAsleep(Body body, boolean asleep) {
        if (body.asleep == asleep) return;
        body.asleep = asleep;
        sleeping += asleep ? 1 : -1;
        version++;
    }

    public boolean anySleep() {
        return sleeping > 0;
    }

    /** Within a step, whether any is driven, or free and awake. */
    public boolean anyMove() {
        return moving.size() > sleeping;
    }

    /** The body with this id, if it is in the world. */
    public @Nullable Body find(int id) {
        for (int low = 0, high = bodies.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (bodies.get(middle).id == id) return bodies.get(middle);
            if (bodies.get(middle).id < id) low = middle + 1;
            else high = middle;
        }
        return null;
    }

    /** Counts the changes that were made between steps, and those of sleep. */
    public long version() {
        return version;
    }

    /** Carries a hash on over the bodies. With none, it stays as it is. */
    public long hash(long start) {
        long[] hash = {start};
        for (Body body : bodies) {
            mix(hash, body.id, body.layer, body.closed ? 1 : 0, body.sensor ? 1 : 0, body.radius);
            mix(hash, body.amplitudeX, body.amplitudeY, body.frequency, body.inverseMassX, body.inverseMassY);
            mix(hash, body.pointsX);
            mix(hash, body.pointsY);
            if (body.surface.speed != 0) mix(hash, body.surface.speed);
            if (body.asleep) mix(hash, 1);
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

    /** Readies the shapes for a step of this length. */
    public void begin(double dt) {
        if (listsAreStale) list();
        for (int i = 0; i < moving.size(); i++) begin(moving.get(i), dt);
    }

    /** The same for one, which has woken since. */
    public void begin(Body body, double dt) {
        body.sweep.begin(space, dt);
        index(body);
    }

    private void list() {
        free.clear();
        moving.clear();
        anyConveyor = false;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            body.solverIndex = 0;
            anyConveyor |= body.surface.speed != 0;
            if (body.isFree()) free.add(body);
        }
        for (int i = 0; i < free.size(); i++) moving.add(free.get(i));
        for (int i = 0; i < bodies.size(); i++) {
            if (!bodies.get(i).isFree() && !bodies.get(i).isStill()) moving.add(bodies.get(i));
        }
        for (int i = 0; i < moving.size(); i++) moving.get(i).solverIndex = i + 1;
        listsAreStale = false;
    }

    /** Makes a body's leaf hold its path. */
    public void index(Body body) {
        if (body.sensor || body.leaf.holds(needed.set(body.sweep.box).grow(MARGIN * body.extent))) return;
        takeOut(body);
        insert(body, SPARE);
    }

    private void insert(Body body, double spare) {
        body.leaf.set(body.sweep.box).grow((MARGIN + spare) * body.extent);
        List<Body> near = search.bodies(body.leaf);
        for (int i = 0; i < near.size(); i++) {
            if (!body.isFree() && !near.get(i).isFree()) continue;
            body.neighbors.add(near.get(i));
            near.get(i).neighbors.add(body);
        }
        tree.add(body.leaf);
    }

    private void takeOut(Body body) {
        tree.remove(body.leaf);
        for (int i = 0; i < body.neighbors.size(); i++)
            body.neighbors.get(i).neighbors.remove(body);
        body.neighbors.clear();
    }

    /** Whether there is nothing for a ball to hit. */
    public boolean isEmpty() {
        return tree.isEmpty();
    }

    /** Whether a driven shape or a surface that slides may give energy to what it touches. */
    public boolean anyDrives() {
        return moving.size() > free.size() || anyConveyor || space.hasConveyor();
    }

    /** Moves the bodies to where the step leaves them. */
    public void commit() {
        for (int i = 0; i < moving.size(); i++) {
            if (!moving.get(i).sweep.sleeps()) moving.get(i).sweep.commit(space);
        }
    }
}
