package dev.carom.internal.merging;

import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.impacts.Encounter;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.log.Hit;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.tiles.TiledFlight;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Makes one ball of those that have met. In the flight, the heavier took the other's mass and momentum at the true
 * moment. Here, after the step, it grows, moves to their centre of mass, and takes in whatever it then touches.
 */
public final class Mergers {
    private final Stage stage;
    private final Balls balls;
    private final TiledFlight tiles;
    private final Closeness closeness = new Closeness();
    private final Touches[] touches;
    private final LongArrayList pairs = new LongArrayList();
    private final IntArrayList absorbed = new IntArrayList();

    /** How far a ball has been moved off the path that the flight knew. */
    private final Column.Doubles shiftX;

    private final Column.Doubles shiftY;

    /** One more than the slot of the ball that took it in, or zero. */
    private final Column.Ints heir;

    public Mergers(Stage stage, TiledFlight tiles, int threads) {
        this.stage = stage;
        this.tiles = tiles;
        balls = stage.balls;
        shiftX = balls.doubles(false, 0);
        shiftY = balls.doubles(false, 0);
        heir = balls.ints(false, 0);
        closeness.share = 2 * Touches.ROUNDING;
        touches = new Touches[threads];
        Arrays.setAll(touches, worker -> new Touches(balls, stage.space));
    }

    /** Completes the mergers of the flight, and says whether there were any. */
    public boolean joinStruck() {
        for (int i = 0; i < stage.hits.count() && stage.encounter == Encounter.MERGE; i++) {
            Hit hit = stage.hits.get(i);
            if (hit.target != Hit.Target.BALL) continue;
            int a = balls.slotOf(hit.ball);
            int b = balls.slotOf(hit.other);
            join(
                    a,
                    b,
                    hit.apartX + (shiftX.get(b) - shiftX.get(a)),
                    hit.apartY + (shiftY.get(b) - shiftY.get(a)),
                    hit.relativeVx,
                    hit.relativeVy);
        }
        return removeAbsorbed();
    }

    /** Joins the balls that touch, in order of their ids, until none does. Says whether any did. */
    public boolean joinTouching() {
        boolean any = false;
        while (stage.encounter == Encounter.MERGE && balls.count() > 1) {
            findTouching();
            for (int i = 0; i < pairs.size(); i++) {
                int a = survivor((int) (pairs.getLong(i) >> 32));
                int b = survivor((int) pairs.getLong(i));
                if (a != b && balls.fixed.get(a) + balls.fixed.get(b) < 2) joinWhereTheyAre(a, b);
            }
            if (!removeAbsorbed()) break;
            any = true;
        }
        return any;
    }

    private void findTouching() {
        stage.blocks.refresh();
        for (Touches some : touches) some.pairs.clear();
        tiles.propose(closeness, touches);
        pairs.clear();
        for (Touches some : touches) pairs.addElements(pairs.size(), some.pairs.elements(), 0, some.pairs.size());
        LongArrays.quickSort(pairs.elements(), 0, pairs.size());
    }

    private int survivor(int id) {
        int first = balls.slotOf(id);
        int slot = first;
        while (heir.get(slot) > 0) slot = heir.values[slot] - 1;
        if (slot != first) heir.values[first] = slot + 1;
        return slot;
    }

    private void joinWhereTheyAre(int a, int b) {
        double dvx = balls.vx.values[b] - balls.vx.values[a];
        double dvy = balls.vy.values[b] - balls.vy.values[a];
        double share = balls.mass.values[b] / (balls.mass.values[a] + balls.mass.values[b]);
        double vx = balls.vx.values[a] + share * dvx;
        double vy = balls.vy.values[a] + share * dvy;
        double dx = stage.space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = stage.space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        int kept = join(a, b, dx, dy, dvx, dvy);
        if (balls.fixed.get(kept) != 0) return;
        balls.vx.values[kept] = vx;
        balls.vy.values[kept] = vy;
    }

    /** All but the velocity, given where the second was and how it moved as seen from the first. Returns who stays. */
    private int join(int a, int b, double dx, double dy, double dvx, double dvy) {
        boolean firstStays = Encounter.absorbs(weight(a), balls.id.values[a], weight(b), balls.id.values[b]);
        int kept = firstStays ? a : b;
        int gone = firstStays ? b : a;
        double mass = balls.mass.values[a] + balls.mass.values[b];
        double share = balls.mass.values[gone] / mass;
        double squared = squaredRadius(a) + squaredRadius(b);
        if (balls.fixed.get(kept) == 0) {
            double swirl = turning(a) + turning(b) + balls.mass.values[kept] * share * (dx * dvy - dy * dvx);
            balls.spin.set(kept, swirl / (0.5 * mass * squared));
            shift(kept, (firstStays ? share : -share) * dx, (firstStays ? share : -share) * dy);
        }
        balls.mass.values[kept] = mass;
        balls.radius.values[kept] = Math.sqrt(squared);
        heir.set(gone, kept + 1);
        absorbed.add(balls.id.values[gone]);
        return kept;
    }

    private double weight(int slot) {
        return balls.fixed.get(slot) != 0 ? Double.POSITIVE_INFINITY : balls.mass.values[slot];
    }

    private double squaredRadius(int slot) {
        return balls.radius.values[slot] * balls.radius.values[slot];
    }

    /** Its angular momentum about its own centre. */
    private double turning(int slot) {
        return 0.5 * balls.mass.values[slot] * squaredRadius(slot) * balls.spin.get(slot);
    }

    private void shift(int slot, double x, double y) {
        balls.x.values[slot] = stage.space.x.wrap(balls.x.values[slot] + x);
        balls.y.values[slot] = stage.space.y.wrap(balls.y.values[slot] + y);
        shiftX.set(slot, shiftX.get(slot) + x);
        shiftY.set(slot, shiftY.get(slot) + y);
    }

    private boolean removeAbsorbed() {
        if (absorbed.isEmpty()) return false;
        for (int i = 0; i < absorbed.size(); i++) {
            int kept = survivor(absorbed.getInt(i));
            shiftX.set(kept, 0);
            shiftY.set(kept, 0);
        }
        for (int i = 0; i < absorbed.size(); i++) balls.remove(balls.slotOf(absorbed.getInt(i)));
        absorbed.clear();
        stage.blocks.invalidate();
        return true;
    }
}
