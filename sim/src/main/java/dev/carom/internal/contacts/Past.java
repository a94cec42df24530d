package dev.carom.internal.contacts;

import dev.carom.internal.util.ExactSum;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;

/** All that the lasting contacts bore in the last step, for the next solve and for whoever asks. */
public final class Past {
    private final Balls balls;
    private final Column.Doubles forces;
    private boolean forcesAreStale;

    PairMemory pairs;
    PairMemory sparePairs;
    SurfaceMemory surfaces = new SurfaceMemory();
    SurfaceMemory spareSurfaces = new SurfaceMemory();

    Past(Balls balls) {
        this.balls = balls;
        Column.Ints heads = balls.ints(false, 0);
        pairs = new PairMemory(heads);
        sparePairs = new PairMemory(heads);
        forces = balls.doubles(false, 0);
    }

    void swapPairs() {
        PairMemory old = pairs;
        pairs = sparePairs;
        sparePairs = old;
    }

    /** Ends a step in which the pairs and the spare surfaces have been written. */
    void commit() {
        SurfaceMemory old = surfaces;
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
            addForce((int) (pairs.keys[record] >> 32), pairs.read(record, Memory.NORMAL));
            addForce((int) pairs.keys[record], pairs.read(record, Memory.NORMAL));
        }
        for (int record = 0; record < surfaces.count; record++) {
            addForce((int) (surfaces.keys[record] >> 32), surfaces.read(record, Memory.NORMAL));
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
            sum.add(pairs.read(record, Memory.NORMAL) * (balls.radius.values[first] + balls.radius.values[second]));
        }
        return sum.value();
    }

    Loads loads(boolean watching, int firstPlacedId) {
        int[] solved = pairs.solved();
        Loads loads = new Loads(solved.length, surfaces.count, watching, firstPlacedId);
        for (int i = 0; i < solved.length; i++) export(pairs, solved[i], loads, i);
        for (int record = 0; record < surfaces.count; record++) export(surfaces, record, loads, solved.length + record);
        return loads;
    }

    private static void export(Memory memory, int record, Loads loads, int i) {
        loads.keys[i] = memory.keys[record];
        loads.normal[i] = memory.read(record, Memory.NORMAL);
        loads.tangent[i] = memory.read(record, Memory.TANGENT);
        loads.rolling[i] = memory.read(record, Memory.ROLLING);
        loads.bornDepth[i] = memory.read(record, Memory.BORN_DEPTH);
    }

    /** The world must have its balls. */
    void become(Loads loads) {
        pairs.reset(loads.pairs, balls.count());
        surfaces.reset(loads.keys.length - loads.pairs);
        for (int i = 0; i < loads.keys.length; i++) {
            boolean isPair = i < loads.pairs;
            int slot = balls.slotOf((int) (loads.keys[i] >> 32));
            if (isPair) pairs.keys[i] = loads.keys[i];
            if (isPair && slot != Balls.ABSENT) pairs.list(i, loads.keys[i], slot);
            Memory memory = isPair ? pairs : surfaces;
            int record = isPair ? i : surfaces.add(loads.keys[i]);
            memory.write(record, loads.normal[i], loads.tangent[i], loads.rolling[i], loads.bornDepth[i]);
        }
        forcesAreStale = true;
    }
}
