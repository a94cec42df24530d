package dev.carom.internal.contacts;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import java.util.List;
import java.util.function.Consumer;

/** Finds the walls and shapes that a free shape may be in contact with. Of two free shapes, the later one does. */
public final class NearShapePairs {
    /** Holds the path of the body in hand, with the margin. */
    public final Box box = new Box();

    private final StepContext step;
    private final ShapeSearch search;
    private final ShapePair pair;
    private final Consumer<ShapePair> listener;

    /** The listener is given one object each time. */
    public NearShapePairs(StepContext step, Consumer<ShapePair> listener) {
        this.step = step;
        this.listener = listener;
        search = new ShapeSearch(step.shapes);
        pair = new ShapePair(step.space, /* inFlight= */ false);
    }

    /** Finds the walls, and the shapes that are fixed or driven. */
    public void findUnfree(Body body) {
        find(body, false);
    }

    public void findFree(Body body) {
        find(body, true);
    }

    private void find(Body body, boolean free) {
        box.set(body.sweep.box).grow(Shapes.MARGIN * body.extent);
        for (int side = 0; side < Space.WALLS && !free; side++) {
            if (step.space.wallDistance(side, box) <= 0) listener.accept(pair.set(side, body.sweep));
        }
        for (int i = 0; i < body.neighbors.size(); i++) {
            Body other = body.neighbors.get(i);
            if (other.isFree() != free || other.layer != body.layer || (free && other.id >= body.id)) continue;
            if (step.joinedPairs.has(~body.id, ~other.id)) continue;
            List<Segment> segments = search.obstacles(other.sweep, box);
            for (int k = 0; k < segments.size(); k++)
                listener.accept(pair.set(segments.get(k), other.sweep, body.sweep));
        }
    }
}
