package dev.carom.scenes.internal.particles;

import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.SceneException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One frame of a particle file, read and complete. It does not change. */
public final class Particles {
    public static final int LAST_FRAME = -1;

    /** A ball that is deeper in a wall than this fraction of its radius does more than rest on it. */
    private static final double WALL_TOLERANCE = 0.02;

    final ParticleRows rows;
    private final String name;
    private final int frameIndex;
    private final ParticleFormat format;
    private final ParticleFrame frame;

    Particles(String name, int frameIndex, ParticleFormat format, ParticleFrame frame) {
        this.name = name;
        this.frameIndex = frameIndex;
        this.format = format;
        this.frame = frame;
        rows = frame.rows;
    }

    /** The file's path as it was given. */
    public String name() {
        return name;
    }

    /** The frame that was asked for: counted from 0, or {@link #LAST_FRAME}. */
    public int frame() {
        return frameIndex;
    }

    public ParticleFormat format() {
        return format;
    }

    public int count() {
        return rows.count();
    }

    public Optional<Bounds> bounds() {
        return Optional.ofNullable(frame.bounds);
    }

    public boolean hasColors() {
        return rows.has(Quantity.COLOR);
    }

    /** What was assumed or left out. */
    public List<FileNote> notes() {
        List<FileNote> notes = new ArrayList<>();
        notes.add(FileNote.of("read " + NumberText.count(count(), "ball") + " as " + format.description));
        notes.addAll(frame.notes);
        return notes;
    }

    /** The total area of the balls. */
    public double area() {
        return rows.indices()
                .mapToDouble(row -> Math.PI * radius(row) * radius(row))
                .sum();
    }

    /** The pictures that the balls name: absolute if they were found from the file's folder, or else as written. */
    public List<String> sprites() {
        return rows.texts(Quantity.SPRITE);
    }

    double radius(int row) {
        return rows.get(Quantity.RADIUS, row, FrameDefaults.DEFAULT_RADIUS);
    }

    /** About how many pairs overlap, if the balls are evenly spread. A radius that is not NaN is for all. */
    public double likelyOverlaps(double commonRadius) {
        if (count() == 0) return 0;
        double diameter = 2 * (Double.isNaN(commonRadius) ? medianRadius() : commonRadius);
        double probability =
                diameter * diameter / ((rows.span(Quantity.X) + diameter) * (rows.span(Quantity.Y) + diameter));
        return probability * count() * count();
    }

    double medianRadius() {
        return DefaultTiming.median(rows.indices().mapToDouble(this::radius).toArray());
    }

    /** Warns of the balls that are not inside the walls. A radius that is not NaN stands for the file's own. */
    public Optional<FileNote> outside(Bounds box, double commonRadius) {
        int[] outside = rows.indices()
                .filter(row -> {
                    double reach = (1 - WALL_TOLERANCE) * (Double.isNaN(commonRadius) ? radius(row) : commonRadius);
                    double x = rows.get(Quantity.X, row);
                    double y = rows.get(Quantity.Y, row);
                    return (box.edge(Side.LEFT) == Edge.WALL && x - box.minX() < reach)
                            || (box.edge(Side.RIGHT) == Edge.WALL && box.maxX() - x < reach)
                            || (box.edge(Side.BOTTOM) == Edge.WALL && y - box.minY() < reach)
                            || (box.edge(Side.TOP) == Edge.WALL && box.maxY() - y < reach);
                })
                .toArray();
        if (outside.length == 0) return Optional.empty();
        return Optional.of(
                FileNote.warning(NumberText.count(outside.length, "ball") + (outside.length == 1 ? " starts" : " start")
                        + " partly or wholly outside the walls, the first on line " + rows.line(outside[0])));
    }

    /**
     * Adds the balls, in order, and returns their ids. If one is refused, none is added.
     *
     * @param defaults has what a row does not state
     * @param overriding the keys of a ball, as a scene spells them, in which {@code defaults} wins over the rows too
     */
    public int[] addTo(World world, BallSpec defaults, Set<String> overriding) {
        List<Quantity> stated = Arrays.stream(Quantity.values())
                .filter(quantity -> rows.has(quantity) && !overriding.contains(sceneKey(quantity)))
                .toList();
        BallSpec base = defaults.mayStartOutside(true);
        int[] ids = new int[count()];
        for (int row = 0; row < ids.length; row++) {
            try {
                ids[row] = world.add(spec(base, stated, row)).id();
            } catch (IllegalArgumentException refusal) {
                for (int added = row - 1; added >= 0; added--) world.remove(world.ball(ids[added]));
                throw new SceneException(name + ":" + rows.line(row) + ": " + refusal.getMessage(), refusal);
            }
        }
        return ids;
    }

    private static String sceneKey(Quantity quantity) {
        return switch (quantity) {
            case VX, VY -> "velocity";
            case FORCE_X, FORCE_Y -> "force";
            default -> quantity.name().toLowerCase(Locale.ROOT);
        };
    }

    private BallSpec spec(BallSpec base, List<Quantity> stated, int row) {
        BallSpec ball = base.at(rows.get(Quantity.X, row), rows.get(Quantity.Y, row));
        for (Quantity quantity : stated) {
            double value = rows.get(quantity, row);
            if (Double.isNaN(value)) continue;
            ball = switch (quantity) {
                case VX, VY -> ball.velocity(rows.get(Quantity.VX, row, 0), rows.get(Quantity.VY, row, 0));
                case FORCE_X, FORCE_Y ->
                    ball.force(rows.get(Quantity.FORCE_X, row, 0), rows.get(Quantity.FORCE_Y, row, 0));
                case RADIUS -> ball.radius(value);
                case MASS -> ball.mass(value);
                case ANGLE -> ball.angle(value);
                case SPIN -> ball.spin(value);
                case RESTITUTION -> ball.restitution(value);
                case FRICTION -> ball.friction(value);
                case ROLLING_RESISTANCE -> ball.rollingResistance(value);
                case LAYER -> ball.layer((int) value);
                case FIXED -> ball.fixed(value != 0);
                case COLOR -> ball.color((int) value);
                case NAME -> ball.name(rows.text(value));
                case SPRITE -> ball.sprite(rows.text(value));
                default -> ball;
            };
        }
        return ball;
    }
}
