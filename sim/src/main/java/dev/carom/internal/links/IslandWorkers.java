package dev.carom.internal.links;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.threads.Workers;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Shares islands among the threads. They have nothing in common that a link can move. */
public final class IslandWorkers {
    /** Fewer nodes than this cost more to hand over than to do. */
    private static final int SMALLEST_SHARE = 400;

    private final Workers workers;
    private final Workers.Job doShare = (worker, share) -> doShare(share);
    private List<LinkIsland> islands = List.of();
    private Consumer<LinkIsland> islandWork = island -> {};
    private final IntConsumer doIsland = this::doIsland;
    private int count;
    private IntConsumer work = island -> {};
    private int shares;

    IslandWorkers(Workers workers) {
        this.workers = workers;
    }

    void forEach(List<LinkIsland> some, Consumer<LinkIsland> each) {
        // A shape works its rotation out when it is first asked, and islands may share one that they cannot move.
        for (int i = 0; i < some.size(); i++) {
            for (Body body : some.get(i).nodes.shapes) body.rotation();
        }
        islands = some;
        islandWork = each;
        run(some, doIsland);
    }

    /** The work is given places in the list, which must have been through {@link #forEach} in this step. */
    public void run(List<LinkIsland> some, IntConsumer forEach) {
        if (some.isEmpty()) return;
        int nodes = 0;
        for (int i = 0; i < some.size(); i++) nodes += some.get(i).nodes.count;
        count = some.size();
        work = forEach;
        shares = Math.max(1, Math.min(some.size(), nodes / SMALLEST_SHARE));
        workers.run(shares, doShare);
    }

    private void doIsland(int place) {
        islandWork.accept(islands.get(place));
    }

    private void doShare(int share) {
        for (int i = share; i < count; i += shares) work.accept(i);
    }
}
