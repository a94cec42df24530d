package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.ExactSum;

/** All that the lasting contacts bore in the last step, for the next solve and for whoever asks. */
public final class ContactCache {
    private final Balls balls;
    private final Column.Doubles forces;
    private boolean forcesAreStale;

    public PairImpulses pairs;
    public PairImpulses sparePairs;
    public SurfaceImpulseTable surfaces = new SurfaceImpulseTable();
    SurfaceImpulseTable spareSurfaces = new SurfaceImpulseTable();

    ContactCache(Balls balls) {
        this.balls = balls;
        Column.Ints heads = balls.ints(false, 0);
        pairs = new PairImpulses(heads);
        sparePairs = new PairImpulses(heads);
        forces = balls.doubles(false, 0);
    }

    public void swapPairs() {
        PairImpulses old = pairs;
        pairs = sparePairs;
        sparePairs = old;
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
        for (int slot = 0; slot < balls.count(); slot++) forces.set(slot, 0);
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

    SavedContacts save(boolean watching, int firstPlacedId) {
        int[] solved = pairs.solved();
        SavedContacts loads = new SavedContacts(solved.length, surfaces.count, watching, firstPlacedId);
        for (int i = 0; i < solved.length; i++) export(pairs, solved[i], loads, i);
        for (int record = 0; record < surfaces.count; record++) export(surfaces, record, loads, solved.length + record);
        return loads;
    }

    private static void export(ImpulseTable table, int record, SavedContacts loads, int i) {
        loads.keys[i] = table.keys[record];
        loads.normal[i] = table.read(record, ImpulseTable.NORMAL);
        loads.tangent[i] = table.read(record, ImpulseTable.TANGENT);
        loads.rolling[i] = table.read(record, ImpulseTable.ROLLING);
        loads.initialDepth[i] = table.read(record, ImpulseTable.INITIAL_DEPTH);
    }

    /** The world must have its balls. */
    void restore(SavedContacts loads) {
        pairs.reset(loads.pairs, balls.count());
        surfaces.reset(loads.keys.length - loads.pairs);
        for (int i = 0; i < loads.keys.length; i++) {
            boolean isPair = i < loads.pairs;
            int slot = balls.slotOf((int) (loads.keys[i] >> 32));
            if (isPair) pairs.keys[i] = loads.keys[i];
            if (isPair && slot != Balls.ABSENT) pairs.list(i, loads.keys[i], slot);
            ImpulseTable table = isPair ? pairs : surfaces;
            int record = isPair ? i : surfaces.add(loads.keys[i]);
            table.write(record, loads.normal[i], loads.tangent[i], loads.rolling[i], loads.initialDepth[i]);
        }
        forcesAreStale = true;
    }
}
