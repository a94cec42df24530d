package dev.carom.internal.world;

import dev.carom.Shape;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodyFactory;
import dev.carom.internal.shapes.PointQueries;
import dev.carom.internal.shapes.ShapeDef;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.sleep.Waker;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SavedFields;
import dev.carom.internal.util.Stored;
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
    private final Box box = new Box();
    private int nextId;

    /** The handles in id order, which the world makes when it is asked, or null once shapes have come or gone. */
    public @Nullable List<Shape> published;

    record SavedBody(SavedFields<Body> fields, SavedFields<Stored> details, IntArrayList inside, boolean asleep) {}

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
        add(body);
        wake(body);
        return body;
    }

    /** Its id must be at least {@link #nextId}. */
    public Body add(Body body) {
        nextId = body.id + 1;
        shapes.add(body);
        byId.put(body.id, body);
        if (body.def.name != null)
            byName.computeIfAbsent(body.def.name, unused -> new ArrayList<>()).add(body);
        published = null;
        noteTouching(body);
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
    }

    /** Removes the free shapes that a sensor has taken, and those that are wholly past a removing edge. */
    void removeEscaped(List<Body> taken) {
        for (int i = 0; i < shapes.free.size() && step.space.hasExits(); i++) {
            Body body = shapes.free.get(i);
            if (!step.space.passesExit(body.x, body.y, body.x, body.y)) continue;
            box.setEmpty();
            for (int point = 0; point < body.pointsX.length; point++)
                box.include(body.pointX(point), body.pointY(point));
            box.grow(body.radius);
            if (step.space.isPastExit(box)) taken.add(body);
        }
        for (int i = 0; i < taken.size(); i++) {
            if (taken.get(i).isAlive()) remove(taken.get(i));
        }
        taken.clear();
    }

    /** In id order. */
    public List<Body> named(String name) {
        return byName.getOrDefault(Objects.requireNonNull(name, "name"), List.of());
    }

    /** Wakes a body that is about to change, and what lies by it. */
    public void wake(Body body) {
        waker.wakeForEdit(body);
    }

    /** Gives a body another velocity, and another speed of its surface. */
    public void setMotion(Body body, double vx, double vy, double spin, double surfaceSpeed) {
        if (vx == body.vx && vy == body.vy && spin == body.spin && surfaceSpeed == body.surface.speed) return;
        wake(body);
        body.vx = vx;
        body.vy = vy;
        body.spin = spin;
        body.surface.speed = surfaceSpeed;
        shapes.changed(body);
    }

    /** Says that a body was put somewhere else. */
    public void moved(Body body) {
        shapes.changed(body);
        wake(body);
        noteTouching(body);
    }

    /** A body that has been put on a ball makes the next step search for contacts, which a gas otherwise need not. */
    private void noteTouching(Body body) {
        if (!body.sensor && (!body.hasFewPieces() || touchesBall(body))) step.balls.versions.placed();
    }

    private boolean touchesBall(Body body) {
        Balls balls = step.balls;
        Blocks blocks = step.blocks;
        blocks.refresh();
        box.set(body.sweep.box).grow(blocks.whole().maxRadius);
        for (int block = 0; block < blocks.count(); block++) {
            if (!step.space.meet(blocks.get(block), box)) continue;
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                double x = balls.x.values[slot];
                double y = balls.y.values[slot];
                if (!step.space.x.meet(box.minX, box.maxX, x, x)) continue;
                if (PointQueries.isNear(body, step.space, x, y, balls.radius.values[slot], false)) return true;
            }
        }
        return false;
    }

    public boolean has(int id) {
        return byId.containsKey(id) && withId(id).isAlive();
    }

    public Body withId(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    void forgetRemoved() {
        while (!removed.isEmpty()) byId.remove(removed.popInt());
    }

    Saved save() {
        List<SavedBody> bodies = new ArrayList<>();
        for (Body body : shapes.bodies)
            bodies.add(new SavedBody(
                    new SavedFields<>(body), new SavedFields<>(body::visitDetails), body.inside.clone(), body.asleep));
        return new Saved(bodies, nextId);
    }

    void restore(Saved saved) {
        shapes.clear();
        byId.clear();
        byName.clear();
        removed.clear();
        published = null;
        for (int i = 0; i < saved.bodies().size(); i++) {
            SavedBody each = saved.bodies().get(i);
            each.details().restore();
            Body body = add(each.fields().restore());
            shapes.setAsleep(body, each.asleep());
            body.inside.clear();
            body.inside.addAll(each.inside());
        }
        nextId = saved.nextId();
    }
}
