package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import java.util.Arrays;

/** Works out each ball's acceleration and potential from all the others, on all threads. */
final class Field {
    /** Up to here, a direct sum is over before another thread could start. */
    private static final int NOT_WORTH_SHARING = 128;

    private static final int GROUPS_PER_PART = 8;

    private final Balls balls;
    private final Workers workers;
    private final Kernel kernel;
    private final Bodies bodies = new Bodies();
    private final Tree tree;
    private final Targets[] targets;
    private final Walk[] walks;
    private final Workers.Job sumDirectly = this::sumDirectly;
    private final Workers.Job sumByTree = this::sumByTree;
    private Law law = new Law(1, 0, 0, 0, 0);

    Field(Balls balls, Workers workers, boolean simd) {
        this.balls = balls;
        this.workers = workers;
        kernel = simd ? new VectorKernel() : new Kernel();
        tree = new Tree(balls, bodies, workers);
        targets = new Targets[workers.count()];
        walks = new Walk[workers.count()];
        Arrays.setAll(targets, worker -> new Targets());
        Arrays.setAll(walks, worker -> new Walk(bodies));
    }

    void compute(Law newLaw) {
        law = newLaw;
        balls.attractionX.wake();
        balls.attractionY.wake();
        balls.potential.wake();
        bodies.load(balls);
        if (bodies.count > law.mostDirect()) {
            tree.build();
            for (Walk walk : walks) walk.obey(law);
            workers.run((tree.groups.size() + GROUPS_PER_PART - 1) / GROUPS_PER_PART, sumByTree);
            return;
        }
        int parts = (bodies.count + Targets.MOST - 1) / Targets.MOST;
        if (bodies.count > NOT_WORTH_SHARING) workers.run(parts, sumDirectly);
        else for (int part = 0; part < parts; part++) sumDirectly(0, part);
    }

    private void sumDirectly(int worker, int part) {
        Targets some = targets[worker];
        some.load(bodies, part * Targets.MOST, Math.min(bodies.count, (part + 1) * Targets.MOST));
        kernel.addPoints(some, bodies, law);
        some.store(bodies, law, balls);
    }

    private void sumByTree(int worker, int part) {
        Targets some = targets[worker];
        Walk walk = walks[worker];
        int end = Math.min(tree.groups.size(), (part + 1) * GROUPS_PER_PART);
        for (int index = part * GROUPS_PER_PART; index < end; index++) {
            Cell group = tree.groups.get(index);
            walk.list(tree.root, group);
            for (int from = group.from; from < group.to; from += Targets.MOST) {
                some.load(bodies, from, Math.min(group.to, from + Targets.MOST));
                kernel.addCells(some, walk.cells, walk.cellsEnd, law);
                kernel.addPoints(some, walk.points, law);
                some.store(bodies, law, balls);
            }
        }
    }
}
