package dev.carom.viewer.internal.tools;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Vec2;
import dev.carom.World;
import org.jspecify.annotations.Nullable;

/** Adds the ball that a click asks for. */
final class BallPlacer {
    /** With no ball to copy, the radius is this fraction of the view's size. */
    private static final double RELATIVE_RADIUS = 0.02;

    private final @Nullable BallSpec clickBall;
    /** Kept for when the last loose ball has gone. */
    private @Nullable BallTemplate lastTypical;

    BallPlacer(@Nullable BallSpec clickBall) {
        this.clickBall = clickBall;
    }

    /** Like the world's loose balls, or else the scene's ball for a click, or else one that suits the view's size. */
    BallTemplate template(World world, double viewSize) {
        lastTypical = BallTemplate.median(world.columns()).orElse(lastTypical);
        if (lastTypical != null) return lastTypical;
        if (clickBall != null) return BallTemplate.of(clickBall);
        double room = world.bounds()
                .map(bounds -> Math.min(bounds.width(), bounds.height()))
                .orElse(viewSize);
        return BallTemplate.of(Ball.at(0, 0).radius(RELATIVE_RADIUS * Math.min(room, viewSize)));
    }

    /**
     * Adds the ball, moved clear of any wall that it would cut.
     *
     * @throws IllegalArgumentException with a message for the user, if it cannot go there
     */
    Ball add(World world, Pointer click) {
        Bounds bounds = world.bounds().orElse(null);
        if (bounds != null && BoundsGeometry.isOutside(bounds, click.x(), click.y())) {
            throw new IllegalArgumentException("no ball added: that is outside the bounds");
        }
        BallSpec spec = clickBall != null
                ? clickBall
                : template(world, click.viewSize()).toSpec();
        double radius = BallTemplate.of(spec).radius();
        Vec2 place = BoundsGeometry.clamp(world, click.x(), click.y(), radius);
        return world.add(spec.at(place.x(), place.y()));
    }
}
