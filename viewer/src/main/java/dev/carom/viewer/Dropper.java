package dev.carom.viewer;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds the ball that a click asks for. */
final class Dropper {
    /**
     * A click, in the world's coordinates.
     *
     * @param sight the shorter side of what the picture showed
     */
    record Click(double x, double y, double sight) {}

    /** With no ball to copy, one has this share of the sight as its radius. */
    private static final double SHARE_OF_SIGHT = 0.02;

    private static final int SAMPLES = 1001;

    private final @Nullable BallSpec named;

    Dropper(@Nullable BallSpec named) {
        this.named = named;
    }

    /** The sprite of the scene's ball. A spec does not tell, so the ball is tried in a world of its own. */
    Optional<String> sprite() {
        if (named == null) return Optional.empty();
        try (World trial = World.builder().threads(1).build()) {
            return trial.add(named).sprite();
        }
    }

    /**
     * Adds the ball, moved clear of any wall that it would cut.
     *
     * @throws IllegalArgumentException with a few words for the status line, if it cannot go there
     */
    Ball drop(World world, Click click) {
        Bounds bounds = world.bounds().orElse(null);
        BallSpec spec = named != null ? named : typical(world.columns(), bounds, click);
        if (bounds == null) return world.add(spec.at(click.x(), click.y()));
        if (isOutside(bounds, click)) throw new IllegalArgumentException("that is outside the bounds");
        // Only a ball that is in a world tells its radius, and the middle has the most room.
        Ball ball = world.add(spec.at(bounds.minX() + bounds.width() / 2, bounds.minY() + bounds.height() / 2));
        double x = Math.max(click.x(), wall(bounds, Side.LEFT, bounds.minX() + ball.radius(), click.x()));
        double y = Math.max(click.y(), wall(bounds, Side.BOTTOM, bounds.minY() + ball.radius(), click.y()));
        try {
            ball.setPosition(
                    Math.min(x, wall(bounds, Side.RIGHT, bounds.maxX() - ball.radius(), x)),
                    Math.min(y, wall(bounds, Side.TOP, bounds.maxY() - ball.radius(), y)));
        } catch (IllegalArgumentException e) {
            world.remove(ball);
            throw e;
        }
        return ball;
    }

    private static double wall(Bounds bounds, Side side, double limit, double otherwise) {
        return bounds.edge(side) == Edge.WALL ? limit : otherwise;
    }

    private static boolean isOutside(Bounds bounds, Click click) {
        return (click.x() < bounds.minX() && bounds.edge(Side.LEFT) != Edge.OPEN)
                || (click.x() > bounds.maxX() && bounds.edge(Side.RIGHT) != Edge.OPEN)
                || (click.y() < bounds.minY() && bounds.edge(Side.BOTTOM) != Edge.OPEN)
                || (click.y() > bounds.maxY() && bounds.edge(Side.TOP) != Edge.OPEN);
    }

    /** Like the loose ball of middling size. */
    private static BallSpec typical(Columns balls, @Nullable Bounds bounds, Click click) {
        int samples = Math.min(balls.count(), SAMPLES);
        List<Integer> slots = IntStream.range(0, samples)
                .mapToObj(sample -> (int) ((long) sample * balls.count() / samples))
                .filter(slot -> !balls.isFixed(slot))
                .sorted(Comparator.comparingDouble(balls::radius))
                .toList();
        if (!slots.isEmpty()) return like(balls, slots.get((slots.size() - 1) / 2));
        double room = bounds == null ? click.sight() : Math.min(bounds.width(), bounds.height());
        return Ball.at(0, 0).radius(SHARE_OF_SIGHT * Math.min(room, click.sight()));
    }

    private static BallSpec like(Columns balls, int slot) {
        BallSpec spec = Ball.at(0, 0)
                .radius(balls.radius(slot))
                .mass(balls.mass(slot))
                .restitution(balls.restitution(slot))
                .friction(balls.friction(slot))
                .rollingResistance(balls.rollingResistance(slot))
                .layer(balls.layer(slot));
        if (balls.color(slot) != Columns.NO_COLOR) spec = spec.color(balls.color(slot));
        String sprite = balls.sprite(slot);
        return sprite == null ? spec : spec.sprite(sprite);
    }
}
