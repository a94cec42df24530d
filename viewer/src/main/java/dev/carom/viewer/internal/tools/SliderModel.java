package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.util.Maxwell;
import dev.carom.internal.util.SplitMix64;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads and sets what the sliders stand for. Their ranges come from the world as it starts, so any scale works. */
public final class SliderModel {
    private static final double MAX_GRAVITY_FACTOR = 4;
    /** With no initial gravity, the maximum lets a ball fall through the world in this many real seconds, */
    private static final double FALL_SECONDS = 2;
    /** or gives a gas this scale height, as a fraction of the world's, whichever is less. */
    private static final double SCALE_HEIGHT = 0.01;

    private static final double MAX_TEMPERATURE_FACTOR = 10;
    /** With no initial temperature, the maximum sends a ball across the world in this many real seconds. */
    private static final double CROSSING_SECONDS = 2;

    /** Heating by more than this factor draws new velocities: a resting pile's would only be magnified noise. */
    private static final double MAX_RESCALING = 1000;

    private final World world;
    private final BallPlacer placer;
    private final BallCountEditor ballCount;
    private final double side;
    private final List<SliderState> ranges = new ArrayList<>();
    private Vec2 down = new Vec2(0, -1);
    private double speed;
    /** What the sliders have set for all present and future balls; NaN until they have. */
    private double restitution = Double.NaN;

    private double friction = Double.NaN;
    private int firstPendingId;

    SliderModel(World world, BallPlacer placer, double sceneSpeed) {
        this.world = world;
        this.placer = placer;
        Rectangle2D extent = WorldExtent.of(world);
        ballCount = new BallCountEditor(world, extent);
        side = Math.min(extent.getWidth(), extent.getHeight());
        speed = sceneSpeed;
        BallTemplate template = placer.template(world, side);
        for (Slider slider : Slider.values()) {
            double initial = read(slider, template);
            double max = Math.max(Double.MIN_NORMAL, Math.min(Double.MAX_VALUE, max(slider, initial, template)));
            ranges.add(new SliderState(slider, initial, initial, max));
        }
    }

    private double max(Slider slider, double initial, BallTemplate template) {
        return switch (slider) {
            case BALLS -> ballCount.maxCount(template);
            case GRAVITY -> initial > 0 ? MAX_GRAVITY_FACTOR * initial : defaultMaxGravity(template);
            case RESTITUTION -> 1;
            case FRICTION -> Math.max(1, initial);
            case TEMPERATURE -> {
                double crossing =
                        initial > 0 ? 0 : template.mass() * Math.pow(side / (CROSSING_SECONDS * speed), 2) / 2;
                double lifting = template.mass() * gravity() * side / 2;
                yield Math.max(MAX_TEMPERATURE_FACTOR * initial, lifting > 0 ? lifting : crossing);
            }
            case SPEED -> SliderState.SPEED_RANGE * initial;
        };
    }

    private double defaultMaxGravity(BallTemplate template) {
        double falling = 2 * side / Math.pow(FALL_SECONDS * speed, 2);
        double pressing = world.temperature() / (template.mass() * SCALE_HEIGHT * side);
        return pressing > 0 ? Math.min(falling, pressing) : falling;
    }

    private double gravity() {
        return Math.hypot(world.gravity().x(), world.gravity().y());
    }

    /** Simulated time for each real second. */
    public double speed() {
        return speed;
    }

    /** In the order of {@link Slider}. It takes a few passes over the balls. */
    public List<SliderState> states() {
        BallTemplate template = placer.template(world, side);
        // Emitters and clicks can outgrow the range.
        ranges.replaceAll(state -> state.slider() == Slider.BALLS && ballCount.looseCount() > state.max()
                ? new SliderState(Slider.BALLS, state.initial(), state.initial(), ballCount.maxCount(template))
                : state);
        return ranges.stream()
                .map(old -> new SliderState(old.slider(), read(old.slider(), template), old.initial(), old.max()))
                .toList();
    }

    private double read(Slider slider, BallTemplate template) {
        return switch (slider) {
            case BALLS -> ballCount.looseCount();
            case GRAVITY -> gravity();
            case RESTITUTION -> Double.isNaN(restitution) ? template.restitution() : restitution;
            case FRICTION -> Double.isNaN(friction) ? template.friction() : friction;
            case TEMPERATURE -> world.temperature();
            case SPEED -> speed;
        };
    }

    public void set(Slider slider, double value) {
        switch (slider) {
            case BALLS -> ballCount.setCount((int) value, placer.template(world, side));
            case GRAVITY -> setGravity(value);
            case RESTITUTION -> restitution = value;
            case FRICTION -> friction = value;
            case TEMPERATURE -> setTemperature(value);
            case SPEED -> speed = value;
        }
        if (slider == Slider.RESTITUTION || slider == Slider.FRICTION) firstPendingId = 0;
    }

    /** Keeps its direction, also through zero. */
    private void setGravity(double strength) {
        double now = gravity();
        if (now > 0) down = new Vec2(world.gravity().x() / now, world.gravity().y() / now);
        world.setGravity(strength * down.x(), strength * down.y());
    }

    /** Once, by velocity rescaling. The momentum is kept. */
    private void setTemperature(double temperature) {
        Columns balls = world.columns();
        int[] slots = BallTemplate.looseSlots(balls);
        if (slots.length < 2) throw new IllegalArgumentException("a temperature takes at least two loose balls");
        double[] mass = IntStream.of(slots).mapToDouble(balls::mass).toArray();
        double[] vx = IntStream.of(slots).mapToDouble(balls::vx).toArray();
        double[] vy = IntStream.of(slots).mapToDouble(balls::vy).toArray();
        double driftX = Maxwell.removeDrift(mass, vx);
        double driftY = Maxwell.removeDrift(mass, vy);
        double now = world.temperature();
        double factor = 1;
        if (temperature > MAX_RESCALING * now) Maxwell.draw(mass, vx, vy, temperature, new SplitMix64(world.steps()));
        else if (now > 0) factor = Math.sqrt(temperature / now);
        for (int at = 0; at < slots.length; at++)
            balls.setVelocity(slots[at], driftX + factor * vx[at], driftY + factor * vy[at]);
    }

    /** Gives the sliders' material to the balls that lack it. */
    public void applyMaterial() {
        if (Double.isNaN(restitution) && Double.isNaN(friction)) return;
        Columns balls = world.columns();
        int first = firstPendingId;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.id(slot) < first) continue;
            if (!Double.isNaN(restitution)) balls.setRestitution(slot, restitution);
            if (!Double.isNaN(friction)) balls.setFriction(slot, friction);
            firstPendingId = Math.max(firstPendingId, balls.id(slot) + 1);
        }
    }
}
