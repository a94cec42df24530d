package dev.carom.viewer.internal.hands;

import dev.carom.Columns;
import dev.carom.Vec2;
import dev.carom.World;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Reads and sets what the sliders stand for. Their ranges come from the world as it starts, so any scale works. */
final class Knobs {
    private static final double MOST_GRAVITY_OVER_START = 4;
    /** With none to start from, the most gravity lets a ball fall through the arena in this long on the clock, */
    private static final double FALL_SECONDS = 2;
    /** or presses a gas into this share of the arena's height, whichever is less. */
    private static final double ATMOSPHERE = 0.01;

    private static final double MOST_TEMPERATURE_OVER_START = 10;
    /** With none to start from, the most temperature sends a ball across the arena in this long on the clock. */
    private static final double CROSSING_SECONDS = 2;

    private final World world;
    private final Dropper dropper;
    private final Crowd crowd;
    private final double side;
    private final List<Dial> starts = new ArrayList<>();
    private Vec2 down = new Vec2(0, -1);
    private double speed;
    /** What the sliders gave to every ball, and so to those that come later; NaN until they have. */
    private double restitution = Double.NaN;

    private double friction = Double.NaN;
    private int firstUncoatedId;

    Knobs(World world, Dropper dropper, double sceneSpeed) {
        this.world = world;
        this.dropper = dropper;
        Rectangle2D arena = Arena.of(world);
        crowd = new Crowd(world, arena);
        side = Math.min(arena.getWidth(), arena.getHeight());
        speed = sceneSpeed;
        Pattern pattern = dropper.pattern(world, side);
        for (Knob knob : Knob.values()) {
            double start = read(knob, pattern);
            double most = most(knob, start, pattern);
            starts.add(new Dial(knob, start, start, Math.max(Double.MIN_NORMAL, Math.min(Double.MAX_VALUE, most))));
        }
    }

    private double most(Knob knob, double start, Pattern pattern) {
        return switch (knob) {
            case BALLS -> crowd.most(pattern);
            case GRAVITY -> start > 0 ? MOST_GRAVITY_OVER_START * start : fittingGravity(pattern);
            case RESTITUTION -> 1;
            case FRICTION -> Math.max(1, start);
            case TEMPERATURE -> {
                double crossing = start > 0 ? 0 : pattern.mass() * Math.pow(side / (CROSSING_SECONDS * speed), 2) / 2;
                double lifting = pattern.mass() * gravity() * side / 2;
                yield Math.max(MOST_TEMPERATURE_OVER_START * start, lifting > 0 ? lifting : crossing);
            }
            case SPEED -> Dial.SPEED_RANGE * start;
        };
    }

    private double fittingGravity(Pattern pattern) {
        double falling = 2 * side / Math.pow(FALL_SECONDS * speed, 2);
        double pressing = world.temperature() / (pattern.mass() * ATMOSPHERE * side);
        return pressing > 0 ? Math.min(falling, pressing) : falling;
    }

    private double gravity() {
        return Math.hypot(world.gravity().x(), world.gravity().y());
    }

    double speed() {
        return speed;
    }

    List<Dial> dials() {
        Pattern pattern = dropper.pattern(world, side);
        // Emitters and clicks can outgrow the range.
        starts.replaceAll(dial -> dial.knob() == Knob.BALLS && crowd.loose() > dial.most()
                ? new Dial(Knob.BALLS, dial.start(), dial.start(), crowd.most(pattern))
                : dial);
        return starts.stream()
                .map(dial -> new Dial(dial.knob(), read(dial.knob(), pattern), dial.start(), dial.most()))
                .toList();
    }

    private double read(Knob knob, Pattern pattern) {
        return switch (knob) {
            case BALLS -> crowd.loose();
            case GRAVITY -> gravity();
            case RESTITUTION -> Double.isNaN(restitution) ? pattern.restitution() : restitution;
            case FRICTION -> Double.isNaN(friction) ? pattern.friction() : friction;
            case TEMPERATURE -> world.temperature();
            case SPEED -> speed;
        };
    }

    void turn(Knob knob, double value) {
        switch (knob) {
            case BALLS -> crowd.resize((int) value, dropper.pattern(world, side));
            case GRAVITY -> setGravity(value);
            case RESTITUTION -> restitution = value;
            case FRICTION -> friction = value;
            case TEMPERATURE -> Thermostat.set(world, crowd.loose(), value);
            case SPEED -> speed = value;
        }
        if (knob == Knob.RESTITUTION || knob == Knob.FRICTION) firstUncoatedId = 0;
    }

    /** Keeps its direction, also through zero. */
    private void setGravity(double strength) {
        double now = gravity();
        if (now > 0) down = new Vec2(world.gravity().x() / now, world.gravity().y() / now);
        world.setGravity(strength * down.x(), strength * down.y());
    }

    /** Gives the sliders' material to the balls that lack it. */
    void coat() {
        if (Double.isNaN(restitution) && Double.isNaN(friction)) return;
        Columns balls = world.columns();
        int first = firstUncoatedId;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.id(slot) < first) continue;
            if (!Double.isNaN(restitution)) balls.setRestitution(slot, restitution);
            if (!Double.isNaN(friction)) balls.setFriction(slot, friction);
            firstUncoatedId = Math.max(firstUncoatedId, balls.id(slot) + 1);
        }
    }
}
