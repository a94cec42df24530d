package dev.carom.internal.contacts;

import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.ExactSum;

/** The impulses of the last step's lasting contacts, for warm starting and for whoever asks about forces. */
public final class ContactCache {
    private final Balls balls;
    private final Column.Doubles forces;
    private final NeighborList neighborList;
    private final PairSchedule.Pass align = (part, from, to) -> align(from, to);
    private long listVersion = -1;
    private boolean forcesAreStale;

    public PairImpulses pairs;
    private PairImpulses sparePairs;
    public SurfaceImpulseTable surfaces = new SurfaceImpulseTable();

    /** The solver writes these, and {@link #commit} makes them the current ones. */
    public SurfaceImpulseTable spareSurfaces = new SurfaceImpulseTable();

    ContactCache(Balls balls, NeighborList neighborList) {
        this.balls = balls;
        this.neighborList = neighborList;
        pairs = new PairImpulses(balls);
        sparePairs = new PairImpulses(balls);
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

    private void align(int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int first = neighborList.ends[2 * pair];
            long key = balls.pairKey(first, neighborList.ends[2 * pair + 1]);
            sparePairs.link(pair, key, first);
            sparePairs.copy(pair, pairs, pairs.find(first, key));
        }
    }

    /** Ends a step in which the pairs and the spare surfaces have been written. */
    void commit() {
        SurfaceImpulseTable old = surfaces;
        surfaces = spareSurfaces;
        spareSurfaces = old;
        forcesAreStale = true;
    }

    void clear() {
        pairs.count = 0;
        listVersion = -1;
        surfaces.reset(0);
        forcesAreStale = true;
    }

    boolean isEmpty() {
        return pairs.count + surfaces.count == 0;
    }

    /** The sum of the normal forces on a ball. */
    public double force(int slot) {
        if (forcesAreStale) sumForces();
        return forces.get(slot);
    }

    private void sumForces() {
        forcesAreStale = false;
        forces.clear(balls.count());
        for (int record = 0; record < pairs.count; record++) {
            addForce((int) (pairs.keys[record] >> 32), pairs.read(record, ImpulseTable.NORMAL));
            addForce((int) pairs.keys[record], pairs.read(record, ImpulseTable.NORMAL));
        }
        for (int record = 0; record < surfaces.count; record++) {
            addForce((int) (surfaces.keys[record] >> 32), surfaces.read(record, ImpulseTable.NORMAL));
        }
    }

    private void addForce(int id, double force) {
        int slot = balls.slotOf(id);
        if (slot != Balls.ABSENT) forces.set(slot, forces.get(slot) + force);
    }

    /** The sum, over pairs of balls, of force times distance between centres. */
    public double virial() {
        ExactSum sum = new ExactSum();
        for (int record = 0; record < pairs.count; record++) {
            int first = balls.slotOf((int) (pairs.keys[record] >> 32));
            int second = balls.slotOf((int) pairs.keys[record]);
            if (first == Balls.ABSENT || second == Balls.ABSENT) continue;
            sum.add(pairs.read(record, ImpulseTable.NORMAL)
                    * (balls.radius.values[first] + balls.radius.values[second]));
        }
        return sum.value();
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
}
