package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.space.Rest;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.TiledFlight;
import java.util.Arrays;

/**
 * The pairs of balls that were near each other at the last search, in the order of the {@link Rota}. The list serves
 * step after step, until balls have moved so far that a pair could be missing. When that is does not show in the
 * result. A pair's place here is also its record in the memory.
 */
final class NearPairs {
    private final Stage stage;
    private final Balls balls;
    private final TiledFlight tiles;
    private final Finds[] finds;
    private final Past past;
    private final Rota rota;
    private final Wander wander;
    private final Closeness widest = new Closeness();
    private final Rota.Pass file = this::file;
    private final Rota.Pass markRestless = this::markRestless;
    private int[] found = {};
    private boolean valid;
    private long arrangement;
    private double smallestRadius;
    private double quietSpeed;

    /** The slots of each pair; first that of the lower id. */
    int[] ends = {};

    int count;

    NearPairs(Stage stage, TiledFlight tiles, Finds[] finds, Past past, Rota rota) {
        this.stage = stage;
        this.tiles = tiles;
        this.finds = finds;
        this.past = past;
        this.rota = rota;
        balls = stage.balls;
        wander = new Wander(balls, stage.blocks, stage.space);
        widest.share = Closeness.WIDEST;
    }

    void forget() {
        valid = false;
    }

    /**
     * Up to how many radii of gap every pair is sure to be listed, or below zero if the list is of no use.
     *
     * @param travel a gap that must be covered between balls and shapes, on top of {@link Resting#CALM_MARGIN}
     */
    double cover(double travel) {
        if (!valid || arrangement != balls.arrangement() || !stage.shapes.moving.isEmpty()) return -1;
        wander.measure(0);
        double spare = (Closeness.WIDEST - Resting.CALM_MARGIN) * smallestRadius;
        if (!stage.shapes.isEmpty() && wander.furthest() + travel > spare) return -1;
        double apart = wander.apart(spare / 2);
        if (apart > spare / 2) apart = wander.apart(spare);
        return Closeness.WIDEST - apart / smallestRadius;
    }

    void search() {
        valid = false;
        for (Finds some : finds) some.reset(count, false);
        widest.dt = stage.rest.dt;
        if (balls.count() > 0) tiles.propose(widest, finds);
        gather();
        rota.arrange(found, count);
        past.sparePairs.reset(count, balls.count());
        rota.run(file);
        past.swapPairs();
        wander.mark();
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.radius.values[slot] < smallestRadius) smallestRadius = balls.radius.values[slot];
        }
        arrangement = balls.arrangement();
        valid = balls.count() > 0;
    }

    private void gather() {
        count = 0;
        for (Finds some : finds) count += some.used / Finds.FIELDS;
        if (ends.length < 2 * count) {
            ends = new int[2 * (count + count / 2)];
            found = new int[Finds.FIELDS * (count + count / 2)];
        }
        int used = 0;
        for (Finds some : finds) {
            System.arraycopy(some.pairs, 0, found, used, some.used);
            used += some.used;
        }
    }

    @SuppressWarnings("UnusedVariable") // Every pass is told its part.
    private void file(int part, int from, int to) {
        for (int pair = from; pair < to; pair++) {
            int at = rota.order[pair];
            ends[2 * pair] = found[at + Finds.FIRST];
            ends[2 * pair + 1] = found[at + Finds.SECOND];
            past.sparePairs.list(pair, rota.key(found, at), ends[2 * pair]);
            past.sparePairs.copy(pair, past.pairs, found[at + Finds.RECORD]);
        }
    }

    /**
     * Once the balls have their paths, tells the flight which of them close on a neighbour fast enough for an impact,
     * if the list holds all that can meet. Says whether it did.
     */
    boolean findRestless() {
        Rest rest = stage.rest;
        quietSpeed = 0.99 * Math.min(rest.speed(smallestRadius, true, 0), Rest.TOUCHING * smallestRadius / rest.dt);
        if (!valid || 4 * stage.blocks.whole().maxSpeed < quietSpeed || count < balls.count()) return false;
        wander.measure(rest.dt);
        if (wander.apart(Closeness.WIDEST * smallestRadius) >= Closeness.WIDEST * smallestRadius) return false;
        if (stage.restless.length < balls.count()) stage.restless = new boolean[balls.capacity()];
        Arrays.fill(stage.restless, 0, balls.count(), false);
        rota.run(markRestless);
        return true;
    }

    @SuppressWarnings("UnusedVariable") // Every pass is told its part.
    private void markRestless(int part, int from, int to) {
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            if (Math.abs(vx[b] - vx[a]) + Math.abs(vy[b] - vy[a]) < quietSpeed) continue;
            stage.restless[a] = true;
            stage.restless[b] = true;
        }
    }
}
