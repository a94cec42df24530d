package dev.carom;

import dev.carom.internal.engine.Engine;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.Rgb;
import dev.carom.internal.world.Moves;
import dev.carom.internal.world.WorldState;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * All of a world's balls, by slot, with no object made for any. It is a live view.
 *
 * <p>Slots run from 0 to {@code count() - 1} in no fixed order, and a ball's slot changes when the world steps, or a
 * ball is removed; its {@link #id} does not. A setter that is given a number that no ball can have, or a place outside
 * the walls, throws {@link IllegalArgumentException} and changes nothing.
 *
 * <pre>{@code
 * Columns balls = world.columns();
 * for (int slot = 0; slot < balls.count(); slot++) {
 *     balls.setVelocity(slot, 0.99 * balls.vx(slot), 0.99 * balls.vy(slot));
 * }
 * }</pre>
 */
public final class Columns extends BulkColumns {
    /** The {@link #color} of a ball that was given none: white, but neither opaque nor a plain 0xRRGGBB. */
    public static final int NO_COLOR = 0xFEFFFFFF;

    private final Map<String, Custom> custom = new HashMap<>();
    private final Function<String, Custom> newCustom = this::newCustom;
    private final Engine engine;
    private final IntArrayList doomed = new IntArrayList();

    Columns(WorldState state) {
        super(state);
        engine = state.engine;
    }

    /** How many balls, and so slots, there are. */
    public int count() {
        return balls.count();
    }

    private int checked(int slot) {
        return Objects.checkIndex(slot, balls.count());
    }

    /** For a setter, which another thread's step must not be under. */
    private int edited(int slot) {
        state.guard.check();
        return checked(slot);
    }

    int epoch(int slot) {
        return balls.epoch.get(slot);
    }

    boolean contains(int id, int epoch) {
        return contains(id) && epoch(balls.slotOf(id)) == epoch;
    }

    /** Whether the ball with this id is in the world. */
    public boolean contains(int id) {
        return balls.slotOf(id) != Balls.ABSENT;
    }

    /**
     * Where the ball with this id is now.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int slotOf(int id) {
        int slot = balls.slotOf(id);
        if (slot == Balls.ABSENT) throw new IllegalArgumentException("there is no ball with id " + id);
        return slot;
    }

    /**
     * Removes the balls whose slots pass a test, and returns how many. All are tested before any goes, whereas removing
     * in a loop over the slots would skip some.
     */
    public int removeIf(IntPredicate ofSlot) {
        state.guard.check();
        doomed.clear();
        for (int slot = 0; slot < count(); slot++) {
            if (ofSlot.test(slot)) doomed.add(id(slot));
        }
        for (int i = 0; i < doomed.size(); i++) state.population.remove(slotOf(doomed.getInt(i)));
        return doomed.size();
    }

    /** See {@link Ball#id}. */
    public int id(int slot) {
        return balls.id.values[checked(slot)];
    }

    /** Of the centre. */
    public double x(int slot) {
        return balls.x.values[checked(slot)];
    }

    /** Of the centre. */
    public double y(int slot) {
        return balls.y.values[checked(slot)];
    }

    /** Velocity to the right. */
    public double vx(int slot) {
        return balls.vx.values[checked(slot)];
    }

    /** Velocity upwards. */
    public double vy(int slot) {
        return balls.vy.values[checked(slot)];
    }

    /** The radius. */
    public double radius(int slot) {
        return balls.radius.values[checked(slot)];
    }

    /** The mass. */
    public double mass(int slot) {
        return balls.mass.values[checked(slot)];
    }

    /** As opaque 0xFFRRGGBB, which Processing and AWT take, or {@link #NO_COLOR}. */
    public int color(int slot) {
        return shown(balls.color.get(checked(slot)));
    }

    /** In radians per unit time, counterclockwise. */
    public double spin(int slot) {
        return balls.spin.get(checked(slot));
    }

    /** In radians, counterclockwise. */
    public double angle(int slot) {
        return balls.angle.get(checked(slot));
    }

    /** See {@link BallSpec#restitution}. */
    public double restitution(int slot) {
        return balls.restitution.get(checked(slot));
    }

    /** See {@link BallSpec#friction}. */
    public double friction(int slot) {
        return balls.friction.get(checked(slot));
    }

    /** See {@link BallSpec#rollingResistance}. */
    public double rollingResistance(int slot) {
        return balls.rollingResistance.get(checked(slot));
    }

    /** See {@link BallSpec#growth}. */
    public double growth(int slot) {
        return balls.growth.get(checked(slot));
    }

    /** See {@link BallSpec#layer}. */
    public int layer(int slot) {
        return balls.layer.get(checked(slot));
    }

    /** Whether nothing moves it. */
    public boolean isFixed(int slot) {
        return balls.fixed.get(checked(slot)) != 0;
    }

    /** See {@link BallSpec#turns}. */
    public boolean turns(int slot) {
        return balls.turns.get(checked(slot)) != 0;
    }

    /** Of the constant force. */
    public double forceX(int slot) {
        return balls.forceX.get(checked(slot));
    }

    /** Of the constant force. */
    public double forceY(int slot) {
        return balls.forceY.get(checked(slot));
    }

    /** See {@link BallSpec#name}. Null if it has none. */
    public @Nullable String name(int slot) {
        return balls.name.get(checked(slot));
    }

    /** See {@link BallSpec#sprite}. Null if it has none. */
    public @Nullable String sprite(int slot) {
        return balls.sprite.get(checked(slot));
    }

    /** The sum of the normal forces that its lasting contacts bore in the last step; 0 if it had none. */
    public double contactForce(int slot) {
        return engine.contacts.cache.force(edited(slot));
    }

    /** Its acceleration along x from the attraction of the other balls, as they are now. */
    public double attractionX(int slot) {
        state.guard.check();
        engine.forces.attraction.refresh();
        return balls.attractionX.get(checked(slot));
    }

    /** Its acceleration along y from the attraction of the other balls, as they are now. */
    public double attractionY(int slot) {
        state.guard.check();
        engine.forces.attraction.refresh();
        return balls.attractionY.get(checked(slot));
    }

    /** Moves the centre. Past a periodic edge, it comes in at the other side. */
    public void setPosition(int slot, double x, double y) {
        state.population.admission.checkMove(Checks.finite("x", x), Checks.finite("y", y), radius(edited(slot)));
        engine.sleep.waker.wakeForEdit(slot);
        balls.x.values[slot] = engine.space.x.wrap(x);
        balls.y.values[slot] = engine.space.y.wrap(y);
        balls.versions.placed();
    }

    /** Sets the velocity. A fixed ball refuses any but zero. */
    public void setVelocity(int slot, double vx, double vy) {
        Checks.finite("velocity", vx);
        Checks.finite("velocity", vy);
        if (vx != 0 || vy != 0) state.population.admission.checkMovable(checked(slot));
        edited(slot);
        if (vx != 0 || vy != 0) wake(slot);
        state.stepper.hookUndo.beforeVelocityChange();
        balls.vx.values[slot] = vx;
        balls.vy.values[slot] = vy;
        balls.versions.velocitiesChanged();
    }

    void moveTo(int slot, double x, double y) {
        state.moves.add(new Moves.Move(id(edited(slot)), Checks.finite("x", x), Checks.finite("y", y), false, 0));
    }

    /** Sets the radius, and leaves the mass. */
    public void setRadius(int slot, double radius) {
        edited(slot);
        state.population.admission.checkRadius(slot, Checks.positive("radius", radius));
        engine.sleep.waker.wakeForEdit(slot);
        balls.radius.values[slot] = radius;
        balls.firstRadius.set(slot, 0);
        balls.versions.placed();
    }

    /** Sets the mass. */
    public void setMass(int slot, double mass) {
        balls.mass.values[edited(slot)] = Checks.positive("mass", mass);
        balls.versions.massEdited();
        wake(slot);
    }

    /** As 0xRRGGBB; higher bits are ignored. {@link #NO_COLOR} takes its colour away. */
    public void setColor(int slot, int rgb) {
        balls.color.set(edited(slot), rgb == NO_COLOR ? Rgb.NONE : rgb & 0xFFFFFF);
    }

    /** In radians per unit time, counterclockwise. A ball that is fixed or does not turn refuses any but 0. */
    public void setSpin(int slot, double spin) {
        if (Checks.finite("spin", spin) != 0) state.population.admission.checkTurns(checked(slot));
        edited(slot);
        state.stepper.hookUndo.beforeVelocityChange();
        if (spin != 0) wake(slot);
        balls.spin.set(slot, spin);
    }

    /** In radians, counterclockwise. */
    public void setAngle(int slot, double angle) {
        balls.angle.set(edited(slot), Checks.finite("angle", angle));
    }

    /** See {@link BallSpec#restitution}. */
    public void setRestitution(int slot, double restitution) {
        balls.restitution.set(edited(slot), Checks.ballRestitution(restitution));
        balls.versions.materialEdited();
    }

    /** See {@link BallSpec#friction}. */
    public void setFriction(int slot, double friction) {
        balls.friction.set(edited(slot), Checks.notNegative("friction", friction));
        balls.versions.materialEdited();
        engine.sleep.waker.wakeForEdit(slot);
    }

    /** See {@link BallSpec#rollingResistance}. */
    public void setRollingResistance(int slot, double rollingResistance) {
        balls.rollingResistance.set(edited(slot), Checks.notNegative("rolling resistance", rollingResistance));
        engine.sleep.waker.wakeForEdit(slot);
    }

    /** See {@link BallSpec#growth}. The first radius stays the one with which it began to grow, until one is set. */
    public void setGrowth(int slot, double share) {
        balls.growth.set(edited(slot), Checks.notNegative("growth", share));
        engine.sleep.waker.wakeForEdit(slot);
        // The neighbour list knows nothing of growth.
        balls.versions.placed();
    }

    /** See {@link BallSpec#layer}. */
    public void setLayer(int slot, int layer) {
        if (layer == layer(edited(slot))) return;
        engine.sleep.waker.wakeForEdit(slot);
        balls.layer.set(slot, layer);
        balls.versions.placed();
    }

    /** Fixes it where it is, which stops it, or lets it go. */
    public void setFixed(int slot, boolean fixed) {
        if (fixed == isFixed(slot)) return;
        setVelocity(slot, 0, 0);
        setSpin(slot, 0);
        engine.sleep.waker.wakeAll();
        balls.fixed.set(slot, fixed ? 1 : 0);
        balls.versions.placed();
    }

    /** See {@link BallSpec#turns}. False stops its spin. */
    public void setTurns(int slot, boolean turns) {
        if (turns == turns(edited(slot))) return;
        setSpin(slot, 0);
        engine.sleep.waker.wakeForEdit(slot);
        balls.turns.set(slot, turns ? 1 : 0);
    }

    /** Sets the constant force, which acts on top of gravity. */
    public void setForce(int slot, double x, double y) {
        Checks.finite("force", x);
        if (Checks.finite("force", y) != forceY(edited(slot)) || x != forceX(slot)) wake(slot);
        balls.forceY.set(slot, y);
        balls.forceX.set(slot, x);
    }

    /** See {@link BallSpec#name}. Null takes it away. */
    public void setName(int slot, @Nullable String name) {
        state.population.setName(edited(slot), name == null ? null : Checks.label("name", name));
    }

    /** See {@link BallSpec#sprite}. Null takes it away. */
    public void setSprite(int slot, @Nullable String sprite) {
        balls.sprite.set(edited(slot), sprite == null ? null : Checks.label("sprite", sprite));
    }

    /** Changes its momentum at once. A fixed ball does not feel it. */
    public void applyImpulse(int slot, double x, double y) {
        Checks.finite("impulse", x);
        Checks.finite("impulse", y);
        if (!isFixed(slot)) setVelocity(slot, vx(slot) + x / mass(slot), vy(slot) + y / mass(slot));
    }

    /** Adds a force for the next step only. A fixed ball does not feel it. */
    public void applyForce(int slot, double x, double y) {
        Checks.finite("force", x);
        Checks.finite("force", y);
        if (isFixed(edited(slot))) return;
        if (x != 0 || y != 0) wake(slot);
        state.stepper.hookUndo.beforePush();
        balls.pushX.set(slot, balls.pushX.get(slot) + x);
        balls.pushY.set(slot, balls.pushY.get(slot) + y);
    }

    /** See {@link Ball#isAsleep}. */
    public boolean isAsleep(int slot) {
        return balls.sleepers.has(checked(slot));
    }

    /** See {@link Ball#wake}. */
    public void wake(int slot) {
        engine.sleep.waker.wake(edited(slot));
    }

    /**
     * Your own column of that name, which is added if it is new: a number for each ball, 0 at first, that follows it
     * from slot to slot. A {@link Checkpoint} holds it under its name.
     */
    public Custom column(String name) {
        return custom.computeIfAbsent(Checks.label("name", name), newCustom);
    }

    private Custom newCustom(String name) {
        state.guard.check();
        return new Custom(balls.customColumn(name));
    }

    /** A column of your own, such as a tag or an age. It is no part of the physics, or of the hash. */
    public final class Custom {
        private final Column.Doubles column;

        private Custom(Column.Doubles column) {
            this.column = column;
        }

        /** The number of the ball in this slot. */
        public double get(int slot) {
            return column.get(checked(slot));
        }

        /** Sets the number of the ball in this slot. */
        public void set(int slot, double value) {
            column.set(edited(slot), value);
        }

        /** That of a ball, even one that has been removed. */
        public double get(Ball ball) {
            return own(ball).read(column);
        }

        /** Sets that of a ball, unless it has been removed. */
        public void set(Ball ball, double value) {
            if (own(ball).takesChanges()) set(ball.slot(), value);
        }

        private Ball own(Ball ball) {
            if (ball.columns == Columns.this) return ball;
            throw new IllegalArgumentException(ball + " belongs to another world");
        }

        /** Copies all into an array, in id order. */
        public void read(double[] into) {
            bulk.read(column, into);
        }

        /** Sets all from an array, in id order. */
        public void write(double[] from) {
            bulk.write(column, from);
        }
    }
}
