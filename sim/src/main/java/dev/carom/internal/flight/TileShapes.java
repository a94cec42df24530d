package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The shapes as one tile sees them. A free one that is struck gets a sweep of the tile's own, so tiles fly free shapes
 * side by side, and check them at their seams, as they do balls.
 */
final class TileShapes {
    /** The free ones that can come into the tile's box with no impact. */
    final ObjectArrayList<Body> gathered = new ObjectArrayList<>();

    /** The struck ones that have left their leaves, so that the tree may not find them. */
    final ObjectArrayList<Body> unindexed = new ObjectArrayList<>();

    private final Shapes shapes;
    private final Space space;
    private final ShapeSearch search;
    private final Pool<BodySweep> struck = new Pool<>(BodySweep::new);
    private final List<Body> neighbors = new ObjectArrayList<>(64);
    private final Box box = new Box();

    /** By the solver's numbers: one more than a sweep's place in the pool, or zero; and whether it is in each list. */
    private int[] places = {};

    private boolean[] isGathered = {};
    private boolean[] isUnindexed = {};

    TileShapes(StepContext step) {
        shapes = step.shapes;
        space = step.space;
        search = new ShapeSearch(shapes);
    }

    /** The box is in the falling frame, where things fall so far. */
    void gather(Box within, double fall) {
        int count = shapes.moving.size() + 1;
        places = Scratch.fit(places, count);
        isGathered = Scratch.fit(isGathered, count);
        isUnindexed = Scratch.fit(isUnindexed, count);
        Arrays.fill(places, 0, count, 0);
        Arrays.fill(isGathered, 0, count, false);
        Arrays.fill(isUnindexed, 0, count, false);
        struck.clear();
        unindexed.clear();
        gathered.clear();
        box.set(within).grow(fall);
        if (shapes.free.isEmpty()) return;
        List<Body> near = search.bodies(box);
        for (int i = 0; i < near.size(); i++) {
            Body body = near.get(i);
            if (!body.isFree() || !space.meet(body.sweep.box, box)) continue;
            isGathered[body.solverIndex] = true;
            gathered.add(body);
        }
    }

    boolean isGathered(Body body) {
        return body.isFree() && isGathered[body.solverIndex];
    }

    BodySweep of(Body body) {
        int place = places[body.solverIndex];
        return place == 0 ? body.sweep : struck.get(place - 1);
    }

    /** The gathered one that has had the most impacts. There must be one. */
    BodySweep busiest() {
        return gathered.stream()
                .sorted(Shapes.BY_ID)
                .map(this::of)
                .max(Comparator.comparingInt(sweep -> sweep.impacts))
                .orElseThrow();
    }

    /** The sweep to give an impact at this time to. It is the tile's own, and is moved there, if the body is free. */
    BodySweep strike(Body body, double time) {
        if (!body.isFree()) return body.sweep;
        if (places[body.solverIndex] == 0) {
            struck.add().set(body.sweep);
            places[body.solverIndex] = struck.size();
        }
        if (!isGathered(body)) gathered.add(body);
        isGathered[body.solverIndex] = true;
        of(body).moveTo(time);
        return of(body);
    }

    /** Call it when a free body's path has changed. */
    void reindex(BodySweep sweep) {
        if (isUnindexed[sweep.body.solverIndex] || sweep.body.leaf.holds(sweep.box)) return;
        isUnindexed[sweep.body.solverIndex] = true;
        unindexed.add(sweep.body);
    }

    /** The bodies that may meet a box in the rest of the step. The list is reused. */
    List<Body> near(Box area) {
        return addUnindexed(search.bodies(area), area);
    }

    /** The same for a free body. It may be among them. */
    List<Body> near(BodySweep sweep) {
        if (isUnindexed[sweep.body.solverIndex]) return near(sweep.box);
        if (unindexed.isEmpty()) return sweep.body.neighbors;
        neighbors.clear();
        for (int i = 0; i < sweep.body.neighbors.size(); i++) neighbors.add(sweep.body.neighbors.get(i));
        return addUnindexed(neighbors, sweep.box);
    }

    private List<Body> addUnindexed(List<Body> near, Box area) {
        for (int i = 0; i < unindexed.size(); i++) {
            Body body = unindexed.get(i);
            if (space.meet(of(body).box, area) && !near.contains(body)) near.add(body);
        }
        return near;
    }
}
