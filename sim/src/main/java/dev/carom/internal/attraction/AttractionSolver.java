package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.VectorSupport;
import java.util.Arrays;

/** Works out each ball's acceleration and potential from all the others, on all threads. */
final class AttractionSolver {
    /** Up to here, a direct sum is over before another thread could start. */
    private static final int MAX_SERIAL_BODIES = 128;

    private static final int GROUPS_PER_PART = 8;

    private final Balls balls;
    private final Workers workers;
    private final boolean simd;
    private final PointMasses bodies = new PointMasses();
    private final BarnesHutTree tree;
    private final TargetBatch[] targets;
    private final InteractionList[] lists;
    private final Workers.Job sumDirectly = this::sumDirectly;
    private final Workers.Job sumByTree = this::sumByTree;
    private ForceKernel kernel = new ForceKernel();
    private long summed;
    private boolean built;
    private ForceLaw law = new ForceLaw(1, 0, 0, 0, 0);

    AttractionSolver(Balls balls, Workers workers, boolean simd) {
        this.balls = balls;
        this.workers = workers;
        this.simd = simd && VectorSupport.suitsDoubles();
        tree = new BarnesHutTree(balls, bodies, workers);
        targets = new TargetBatch[workers.count()];
        lists = new InteractionList[workers.count()];
        Arrays.setAll(targets, worker -> new TargetBatch());
        Arrays.setAll(lists, worker -> new InteractionList(bodies));
    }

    void compute(ForceLaw newLaw) {
        law = newLaw;
        balls.attractionX.allocate();
        balls.attractionY.allocate();
        balls.potential.allocate();
        bodies.load(balls);
        summed += bodies.count;
        if (simd && kernel.getClass() == ForceKernel.class && VectorSupport.paysForAttraction(summed))
            kernel = new VectorForceKernel();
        built = bodies.count > law.maxDirect();
        if (built) {
            tree.build();
            for (InteractionList list : lists) list.setLaw(law);
            workers.run((tree.groups.size() + GROUPS_PER_PART - 1) / GROUPS_PER_PART, sumByTree);
            return;
        }
        int parts = (bodies.count + TargetBatch.CAPACITY - 1) / TargetBatch.CAPACITY;
        if (bodies.count > MAX_SERIAL_BODIES) workers.run(parts, sumDirectly);
        else for (int part = 0; part < parts; part++) sumDirectly(0, part);
    }

    /** That of the bodies where they were last summed. */
    BarnesHutTree tree() {
        if (!built) tree.build();
        built = true;
        return tree;
    }

    private void sumDirectly(int worker, int part) {
        TargetBatch batch = targets[worker];
        batch.load(bodies, part * TargetBatch.CAPACITY, Math.min(bodies.count, (part + 1) * TargetBatch.CAPACITY));
        kernel.addPoints(batch, bodies, law);
        batch.store(bodies, law, balls);
    }

    private void sumByTree(int worker, int part) {
        TargetBatch batch = targets[worker];
        InteractionList list = lists[worker];
        int end = Math.min(tree.groups.size(), (part + 1) * GROUPS_PER_PART);
        for (int index = part * GROUPS_PER_PART; index < end; index++) {
            TreeNode group = tree.groups.get(index);
            list.build(tree.root, group);
            for (int from = group.from; from < group.to; from += TargetBatch.CAPACITY) {
                batch.load(bodies, from, Math.min(group.to, from + TargetBatch.CAPACITY));
                kernel.addCells(batch, list.cells, list.cellsEnd, law);
                kernel.addPoints(batch, list.points, law);
                batch.store(bodies, law, balls);
            }
        }
    }
}
