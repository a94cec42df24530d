package dev.carom.viewer.internal.tools;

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
public final class WorldEditor {
    private final World world;
    private final @Nullable BallSpec clickBall;
    private final Consumer<Ball> onAdded;
    private final BallPlacer placer;
    private final WallEditor walls;
    private final SliderModel sliders;
    private @Nullable MouseJoint joint;
    private @Nullable ForceBrush forceBrush;
    private boolean running;

    /**
     * @param clickBall the ball that a click adds, if the scene names one
     * @param speed simulated time for each second on the clock, to start with
     * @param onAdded is told of each ball that a click adds
     */
    public WorldEditor(World world, @Nullable BallSpec clickBall, double speed, Consumer<Ball> onAdded) {
        this.world = world;
        this.clickBall = clickBall;
        this.onAdded = onAdded;
        placer = new BallPlacer(clickBall);
        walls = new WallEditor(world);
        sliders = new SliderModel(world, placer, speed);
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
        return Optional.ofNullable(clickBall).map(spec -> BallTemplate.of(spec).sprite());
    }

    public void setRunning(boolean running) {
        this.running = running;
    }

    public void add(Pointer click) {
        onAdded.accept(placer.add(world, click));
    }

    public void delete(int id) {
        find(world, id).ifPresent(world::remove);
    }

    /** Takes hold of a ball, whose centre is wanted there. */
    public void grab(int id, Pointer pointer) {
        joint = find(world, id)
                .map(ball -> new MouseJoint(world, ball, pointer))
                .orElse(null);
    }

    public void drag(Pointer pointer) {
        if (joint != null) joint.moveTo(pointer, running);
    }

    /** Lets go, with the pointer's velocity by the clock. While paused, a ball keeps the velocity that it had. */
    public void release(double xPerSecond, double yPerSecond) {
        MouseJoint held = joint;
        joint = null;
        if (held != null && running) held.release(xPerSecond / speed(), yPerSecond / speed());
    }

    /** Stirs, attracts or repels there in every step, until {@link #liftBrush}. */
    public void applyBrush(Brush brush, Pointer pointer) {
        if (forceBrush == null) forceBrush = new ForceBrush(brush, pointer);
        else forceBrush.moveTo(brush, pointer);
    }

    public void liftBrush() {
        forceBrush = null;
    }

    public void drawWall(Pointer from, Pointer to) {
        walls.draw(from, to);
    }

    public void erase(Pointer from, Pointer to) {
        walls.erase(from, to);
    }

    public void setSlider(Slider slider, double value) {
        sliders.set(slider, value);
    }

    /** In the order of {@link Slider}. It takes a few passes over the balls. */
    public List<SliderState> sliderStates() {
        return sliders.states();
    }

    /** Simulated time for each second on the clock. */
    public double speed() {
        return sliders.speed();
    }

    /** Gives new balls the material that the sliders have set. */
    public void applyMaterial() {
        sliders.applyMaterial();
    }

    /** Steps the world under the hand. With nothing held and no slider moved, that is just a step. */
    public void step(double dt) {
        MouseJoint held = joint;
        if (forceBrush != null) forceBrush.beforeStep(world, dt, speed());
        if (held != null) held.beforeStep(dt, speed());
        try {
            world.step(dt);
        } finally {
            if (held != null) held.afterStep();
        }
        applyMaterial();
    }
}
