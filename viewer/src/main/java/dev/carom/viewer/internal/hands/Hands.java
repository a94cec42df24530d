package dev.carom.viewer.internal.hands;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that the user can do to one world, through its public API and with no hook in it. What cannot be done throws
 * {@link IllegalArgumentException}, with a few words for the user.
 */
public final class Hands {
    private final World world;
    private final @Nullable BallSpec clickBall;
    private final Consumer<Ball> onAdded;
    private final Dropper dropper;
    private final Pencil pencil;
    private final Knobs knobs;
    private @Nullable Grip grip;
    private @Nullable Field field;
    private boolean running;

    /**
     * @param clickBall the ball that a click adds, if the scene names one
     * @param speed simulated time for each second on the clock, to start with
     * @param onAdded is told of each ball that a click adds
     */
    public Hands(World world, @Nullable BallSpec clickBall, double speed, Consumer<Ball> onAdded) {
        this.world = world;
        this.clickBall = clickBall;
        this.onAdded = onAdded;
        dropper = new Dropper(clickBall);
        pencil = new Pencil(world);
        knobs = new Knobs(world, dropper, speed);
    }

    /** The ball with that id, unless it has gone. */
    public static Optional<Ball> find(World world, int id) {
        try {
            return Optional.of(world.ball(id));
        } catch (IllegalArgumentException gone) {
            return Optional.empty();
        }
    }

    public Optional<String> clickSprite() {
        return Optional.ofNullable(clickBall).map(spec -> Pattern.of(spec).sprite());
    }

    public void setRunning(boolean running) {
        this.running = running;
    }

    public void add(Touch click) {
        onAdded.accept(dropper.drop(world, click));
    }

    public void delete(int id) {
        find(world, id).ifPresent(world::remove);
    }

    /** Takes hold of a ball, whose centre is wanted there. */
    public void grab(int id, Touch touch) {
        grip = find(world, id).map(ball -> new Grip(world, ball, touch)).orElse(null);
    }

    public void carry(Touch touch) {
        if (grip != null) grip.moveTo(touch, running);
    }

    /** Lets go, with the pointer's velocity by the clock. While paused, a ball keeps the velocity that it had. */
    public void fling(double xPerSecond, double yPerSecond) {
        Grip held = grip;
        grip = null;
        if (held != null && running) held.fling(xPerSecond / speed(), yPerSecond / speed());
    }

    /** Stirs, attracts or repels there in every step, until {@link #lift}. */
    public void press(Brush brush, Touch touch) {
        if (field == null) field = new Field(brush, touch);
        else field.moveTo(brush, touch);
    }

    public void lift() {
        field = null;
    }

    public void drawWall(Touch from, Touch to) {
        pencil.draw(from, to);
    }

    public void erase(Touch from, Touch to) {
        pencil.erase(from, to);
    }

    public void turn(Knob knob, double value) {
        knobs.turn(knob, value);
    }

    /** In the order of {@link Knob}. It takes a few passes over the balls. */
    public List<Dial> dials() {
        return knobs.dials();
    }

    /** Simulated time for each second on the clock. */
    public double speed() {
        return knobs.speed();
    }

    /** Gives new balls the material that the sliders have set. */
    public void tidy() {
        knobs.coat();
    }

    /** Steps the world under the hand. With nothing held and no slider moved, that is just a step. */
    public void step(double dt) {
        Grip held = grip;
        if (field != null) field.beforeStep(world, dt, speed());
        if (held != null) held.beforeStep(dt, speed());
        try {
            world.step(dt);
        } finally {
            if (held != null) held.afterStep();
        }
        tidy();
    }
}
