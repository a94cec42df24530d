package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.util.NumberText;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The handles on a world's shapes, kept in step with the engine's bodies. */
final class ShapeSet {
    /** In id order. */
    final List<Shape> all = new ArrayList<>();

    final List<Shape> sensors = new ArrayList<>();

    private final Engine engine;

    /** Removed shapes stay here for as long as the record of a step can name them. */
    private final Int2ObjectOpenHashMap<Shape> byId = new Int2ObjectOpenHashMap<>();

    private @Nullable List<Shape> published;
    private int nextId;

    record Saved(List<ShapeState> states, int nextId) {}

    ShapeSet(Engine engine) {
        this.engine = engine;
    }

    Shape add(ShapeSpec spec) {
        Body body = ShapeMaker.make(nextId, spec, engine.space);
        if (body.isFree()) checkInsideWalls(body.x, body.y);
        // After a restore, the id may have been another shape's.
        engine.impulses.forget(ImpulseLog.FIRST_SHAPE + body.id);
        return admit(spec, body);
    }

    /** Brings back a saved shape, under an id that has not been used. The caller puts it where it was. */
    Shape resume(int id, ShapeSpec spec) {
        return admit(spec, ShapeMaker.make(id, spec, engine.space));
    }

    private Shape admit(ShapeSpec spec, Body body) {
        nextId = body.id + 1;
        Shape shape = new Shape(this, spec, body);
        enter(shape);
        changed();
        return shape;
    }

    int nextId() {
        return nextId;
    }

    /** Leaves the ids before this one unused. */
    void skipTo(int id) {
        nextId = id;
    }

    private void enter(Shape shape) {
        shape.alive = true;
        all.add(shape);
        if (shape.isSensor()) sensors.add(shape);
        byId.put(shape.id(), shape);
        engine.shapes.bodies.add(shape.body);
        published = null;
    }

    void checkInsideWalls(double x, double y) {
        Space space = engine.space;
        if (space.depthInWalls(x, y, 0) <= 0) return;
        throw new IllegalArgumentException(
                "a free shape must be inside the walls, but its centre would be at " + NumberText.point(x, y));
    }

    void remove(Shape shape) {
        if (shape.owner != this) throw new IllegalArgumentException(shape + " belongs to another world");
        shape.checkAlive();
        shape.alive = false;
        all.remove(shape);
        sensors.remove(shape);
        engine.shapes.bodies.remove(shape.body);
        published = null;
        changed();
    }

    void removeNamed(String name) {
        for (Shape shape : list()) {
            if (name.equals(shape.spec.name)) remove(shape);
        }
    }

    /** Says that shapes came or went, or that one started or stopped moving. */
    void changed() {
        engine.shapes.changed();
        engine.ballsMoved();
    }

    /** Says that a body was put somewhere else. One that moves is indexed afresh in each step anyway. */
    void moved(Body body) {
        if (body.sensor) return;
        if (body.isStill()) engine.shapes.changed();
        engine.ballsMoved();
    }

    List<Shape> list() {
        if (published == null) published = List.copyOf(all);
        return published;
    }

    Shape withId(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    void forgetRemoved() {
        if (byId.size() > all.size()) byId.values().removeIf(shape -> !shape.alive);
    }

    /** Carries a hash on over the shapes. With none, it stays as it is. */
    long hash(long start) {
        long hash = start;
        for (Shape shape : all) hash = ShapeState.hash(hash, shape);
        return hash;
    }

    Saved save() {
        return new Saved(all.stream().map(ShapeState::new).toList(), nextId);
    }

    /** The engine is restored after this, and then takes note of the bodies. */
    void restore(Saved saved) {
        for (int i = 0; i < all.size(); i++) all.get(i).alive = false;
        all.clear();
        sensors.clear();
        byId.clear();
        engine.shapes.bodies.clear();
        published = null;
        for (int i = 0; i < saved.states().size(); i++)
            enter(saved.states().get(i).restore());
        nextId = saved.nextId();
    }
}
