package dev.carom.internal.contacts;

import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.ExactSum;
import org.jspecify.annotations.Nullable;

/** The impulses of the last step's lasting contacts, for warm starting and for whoever asks about forces. */
public final class ContactCache {
    private final Balls balls;
    private final Column.Doubles forces;
    private final NeighborList neighborList;
    private final PairSchedule.Pass align = (part, from, to) -> align(from, to);
    private final double[] ignored = new double[2];
    private long sleepVersion;
    private long listVersion = -1;
    private boolean forcesAreStale;

    public PairImpulses pairs;
    private PairImpulses sparePairs;
    public SurfaceImpulseTable surfaces = new SurfaceImpulseTable();

    /** The solver writes these, and {@link #commit} makes them the current ones. */
    public SurfaceImpulseTable spareSurfaces = new SurfaceImpulseTable();

    /** The contacts of sleepers with what is asleep, fixed or still. The solver sees none of them. */
    public final FrozenContacts frozenPairs;

    public final FrozenContacts frozenSurfaces;

    ContactCache(Balls balls, NeighborList neighborList) {
        this.balls = balls;
        this.neighborList = neighborList;
        pairs = new PairImpulses(balls);
        sparePairs = new PairImpulses(balls);
        frozenPairs = new FrozenContacts(balls, false);
        frozenSurfaces = new FrozenContacts(balls, true);
        forces = new Column.Doubles(balls, 0);
    }

    /** Reorders the pairs' records, so that each has the place of its pair in the neighbour list. */
    void alignWithList() {
        if (listVersion == neighborList.version()) return;
        sparePairs.reset(neighborList.count);
        neighborList.schedule.run(align);
        PairImpulses old = pairs;
        pairs = sparePairs;
        sparePairs = old;
        listVersion = neighborList.version();
    }

    /** A ball's pairs keep their order from list to list, so the next of its old records is usually the one wanted. */
    private void align(int from, int to) {
        int[] ends = neighborList.ends;
        for (int pair = from; pair < to; pair++)
            sparePairs.keys[pair] = balls.pairKey(ends[2 * pair], ends[2 * pair + 1]);
        for (int pair = from; pair < to; pair++)
            sparePairs.copy(pair, pairs, pairs.take(ends[2 * pair], sparePairs.keys[pair]));
        for (int pair = to - 1; pair >= from; pair--) sparePairs.link(pair, sparePairs.keys[pair], ends[2 * pair]);
    }

    /** Ends a step in which the pairs and the spare surfaces have been written. */
    void commit() {
        SurfaceImpulseTable old = surfaces;
        surfaces = spareSurfaces;
        spareSurfaces = old;
        forcesAreStale = true;
    }

    /** Forgets all but the frozen contacts. */
    public void clear() {
        pairs.count = 0;
        listVersion = -1;
        surfaces.reset(0);
        forcesAreStale = true;
    }

    boolean isEmpty() {
        return pairs.count + surfaces.count == 0;
    }

    /** Takes back the contacts of a sleeper that is about to wake. */
    public void thaw(int slot) {
        for (int link = frozenPairs.first(slot); link != FrozenContacts.NONE; link = frozenPairs.first(slot)) {
            frozenPairs.thaw(
                    link >> 1, pairs, pairs.add(frozenPairs.table.key(link >> 1), frozenPairs.ball(link & ~1)));
            listVersion = -1;
        }
        while (frozenSurfaces.first(slot) != FrozenContacts.NONE) thawSurface(frozenSurfaces.first(slot) >> 1);
    }

    /** The same for the contacts that free shapes had with all but sleeping balls, if the shapes are awake or gone. */
    public void thawShapes(Shapes shapes) {
        for (int record = frozenSurfaces.table.end() - 1; record >= 0; record--) {
            if (!frozenSurfaces.table.isUsed(record)) continue;
            int slot = frozenSurfaces.ball(2 * record);
            if (slot != Balls.ABSENT && balls.sleepers.has(slot)) continue;
            Body body = shapeOf(record, slot == Balls.ABSENT ? FrozenTable.TAKER : FrozenTable.GIVER, shapes);
            if (body == null || !body.asleep) thawSurface(record);
        }
    }

    /** The slot of the ball in a contact with a surface, or absent if that is a free shape's. */
    public int ballAtSurface(int record) {
        return balls.slotOf((int) (surfaces.keys[record] >> 32));
    }

    /** The giver or the taker of a frozen surface contact, if that is a shape in the world. */
    public @Nullable Body shapeOf(int record, int field, Shapes shapes) {
        return shapes.find((int) frozenSurfaces.table.read(record, field) - ImpulseLog.FIRST_SHAPE);
    }

    private void thawSurface(int record) {
        frozenSurfaces.thaw(record, surfaces, surfaces.add(frozenSurfaces.table.key(record)));
    }

    /**
     * Sums the forces on a sleeper, all but those of balls that are awake.
     *
     * @param into takes the x and the y
     * @return the load on it: its weight, and the normal forces of those contacts
     */
    public double sumFrozenForces(int slot, Space space, double[] into) {
        into[0] = balls.mass.values[slot] * (space.x.gravity + balls.accelerationX(slot));
        into[1] = balls.mass.values[slot] * (space.y.gravity + balls.accelerationY(slot));
        double weight = Math.abs(into[0]) + Math.abs(into[1]);
        return weight + frozenPairs.addForces(slot, into) + frozenSurfaces.addForces(slot, into);
    }

    /** How far apart the balls of a pair that bore a load now are at most, in their smaller radius. */
    double widestLoadedGap(Space space) {
        double widest = 0;
        for (int record = 0; record < pairs.count; record++) {
            if (pairs.read(record, ImpulseTable.NORMAL) == 0) continue;
            int a = balls.slotOf((int) (pairs.keys[record] >> 32));
            int b = balls.slotOf((int) pairs.keys[record]);
            if (a == Balls.ABSENT || b == Balls.ABSENT) continue;
            double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
            double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
            double gap = Math.sqrt(dx * dx + dy * dy) - (balls.radius.values[a] + balls.radius.values[b]);
            widest = Math.max(widest, gap / Math.min(balls.radius.values[a], balls.radius.values[b]));
        }
        return widest;
    }

    /** The sum of the normal forces on a ball. */
    public double force(int slot) {
        if (forcesAreStale || sleepVersion != balls.versions.sleep()) sumForces();
        return forces.get(slot) + frozenPairs.addForces(slot, ignored) + frozenSurfaces.addForces(slot, ignored);
    }

    private void sumForces() {
        forcesAreStale = false;
        sleepVersion = balls.versions.sleep();
        forces.clear(balls.count());
        for (int record = 0; record < pairs.count; record++) {
            addForce((int) (pairs.keys[record] >> 32), pairs.read(record, ImpulseTable.NORMAL));
            addForce((int) pairs.keys[record], pairs.read(record, ImpulseTable.NORMAL));
        }
        for (int record = 0; record < surfaces.count; record++) {
            addForce((int) (surfaces.keys[record] >> 32), surfaces.read(record, ImpulseTable.NORMAL));
        }
        if (!balls.fixed.isAllocated()) return;
        frozenPairs.addLoadsOnFixed(forces);
        frozenSurfaces.addLoadsOnFixed(forces);
    }

    private void addForce(int id, double force) {
        int slot = balls.slotOf(id);
        if (slot != Balls.ABSENT) forces.set(slot, forces.get(slot) + force);
    }

    /** The sum, over pairs of balls, of force times distance between centres. */
    public double virial() {
        ExactSum sum = new ExactSum();
        for (int record = 0; record < pairs.count; record++) {
            sum.add(virial(pairs.keys[record], pairs.read(record, ImpulseTable.NORMAL)));
        }
        FrozenTable frozen = frozenPairs.table;
        for (int record = 0; record < frozen.end(); record++) {
            if (frozen.isUsed(record)) sum.add(virial(frozen.key(record), frozen.read(record, ImpulseTable.NORMAL)));
        }
        return sum.value();
    }

    private double virial(long key, double force) {
        int first = balls.slotOf((int) (key >> 32));
        int second = balls.slotOf((int) key);
        if (first == Balls.ABSENT || second == Balls.ABSENT) return 0;
        return force * (balls.radius.values[first] + balls.radius.values[second]);
    }

    /** The world must have its balls. */
    public void restore(ImpulseTable savedPairs, ImpulseTable savedSurfaces) {
        pairs.reset(savedPairs.count);
        for (int record = 0; record < savedPairs.count; record++) {
            long key = savedPairs.keys[record];
            pairs.link(record, key, balls.slotOf((int) (key >> 32)));
            pairs.copy(record, savedPairs, record);
        }
        surfaces.reset(savedSurfaces.count);
        for (int record = 0; record < savedSurfaces.count; record++) {
            surfaces.copy(surfaces.add(savedSurfaces.keys[record]), savedSurfaces, record);
        }
        listVersion = -1;
        forcesAreStale = true;
    }

    /** The world must have its balls, and their column of sleep. */
    public void restoreFrozen(FrozenTable savedPairs, FrozenTable savedSurfaces) {
        balls.sleepers.recount();
        frozenPairs.restore(savedPairs);
        frozenSurfaces.restore(savedSurfaces);
    }
}
