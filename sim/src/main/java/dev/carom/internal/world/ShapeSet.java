package dev.carom.internal.world;

import dev.carom.Shape;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodyFactory;
import dev.carom.internal.shapes.ShapeDef;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.sleep.Waker;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SavedFields;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds, finds and removes a world's shapes. */
public final class ShapeSet {
    private final StepContext step;
    private final Shapes shapes;
    private final Waker waker;
    private final Map<String, List<Body>> byName = new HashMap<>();

    /** Removed shapes stay here for as long as the record of a step can name them. */
    private final Int2ObjectOpenHashMap<Body> byId = new Int2ObjectOpenHashMap<>();

    private final IntArrayList removed = new IntArrayList();
    private int nextId;

    /** The handles in id order, which the world makes when it is asked, or null once shapes have come or gone. */
    public @Nullable List<Shape> published;

    record SavedBody(SavedFields<Body> fields, IntArrayList inside) {}

    record Saved(List<SavedBody> bodies, int nextId) {}

    ShapeSet(StepContext step, Waker waker) {
        this.waker = waker;
        this.step = step;
        shapes = step.shapes;
    }

    public Body add(ShapeDef def) {
        Body body = BodyFactory.make(nextId, def, step.space);
        if (body.isFree()) checkInsideWalls(body.x, body.y);
        // After a restore, the id may have been another shape's.
        step.impulses.forget(ImpulseLog.FIRST_SHAPE + body.id);
        wake(body);
        return add(body);
    }

    /** Its id must be at least {@link #nextId}. */
    public Body add(Body body) {
        nextId = body.id + 1;
        shapes.add(body);
        byId.put(body.id, body);
        if (body.def.name != null)
            byName.computeIfAbsent(body.def.name, unused -> new ArrayList<>()).add(body);
        published = null;
        changed();
        return body;
    }

    public int nextId() {
        return nextId;
    }

    /** Leaves the ids before this one unused. */
    public void skipTo(int id) {
        nextId = id;
    }

    public void checkInsideWalls(double x, double y) {
        if (step.space.depthInWalls(x, y, 0) <= 0) return;
        throw new IllegalArgumentException(
                "a free shape must be inside the walls, but its centre would be at " + NumberText.point(x, y));
    }

    public void remove(Body body) {
        wake(body);
        shapes.remove(body);
        removed.add(body.id);
        List<Body> namesakes = byName.get(body.def.name);
        if (namesakes != null && namesakes.remove(body) && namesakes.isEmpty()) byName.remove(body.def.name);
        published = null;
        changed();
    }

    /** In id order. */
    public List<Body> named(String name) {
        return byName.getOrDefault(Objects.requireNonNull(name, "name"), List.of());
    }

    /** Wakes the free shapes, and the balls by a body that is about to change. */
    public void wake(Body body) {
        waker.wakeNear(body, 0);
    }

    /** Says that shapes came or went, or that one started or stopped moving. */
    public void changed() {
        shapes.changed();
        step.balls.versions.placed();
    }

    /** Says that a body was put somewhere else. One that moves is indexed afresh in each step anyway. */
    public void moved(Body body) {
        if (body.sensor) return;
        wake(body);
        if (body.isStill()) shapes.changed();
        step.balls.versions.placed();
    }

    public Body withId(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    void forgetRemoved() {
        while (!removed.isEmpty()) byId.remove(removed.popInt());
    }

    Saved save() {
        List<SavedBody> bodies = new ArrayList<>();
        for (Body body : shapes.bodies) bodies.add(new SavedBody(new SavedFields<>(body), body.inside.clone()));
        return new Saved(bodies, nextId);
    }

    void restore(Saved saved) {
        shapes.clear();
        byId.clear();
        byName.clear();
        removed.clear();
        published = null;
        for (int i = 0; i < saved.bodies().size(); i++) {
            Body body = add(saved.bodies().get(i).fields().restore());
            body.inside.clear();
            body.inside.addAll(saved.bodies().get(i).inside());
        }
        nextId = saved.nextId();
    }
}
