package dev.carom.viewer.internal.hands;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Vec2;
import dev.carom.World;
import org.jspecify.annotations.Nullable;

/** Adds the ball that a click asks for. */
final class Dropper {
    /** With no ball to copy, one has this share of the sight as its radius. */
    private static final double SHARE_OF_SIGHT = 0.02;

    private final @Nullable BallSpec named;
    /** Kept for when the last loose ball has gone. */
    private @Nullable Pattern lastTypical;

    Dropper(@Nullable BallSpec named) {
        this.named = named;
    }

    /** Like the world's loose balls, or else the scene's ball for a click, or else one that suits the sight. */
    Pattern pattern(World world, double sight) {
        lastTypical = Pattern.typical(world.columns()).orElse(lastTypical);
        if (lastTypical != null) return lastTypical;
        if (named != null) return Pattern.of(named);
        double room = world.bounds()
                .map(bounds -> Math.min(bounds.width(), bounds.height()))
                .orElse(sight);
        return Pattern.of(Ball.at(0, 0).radius(SHARE_OF_SIGHT * Math.min(room, sight)));
    }

    /**
     * Adds the ball, moved clear of any wall that it would cut.
     *
     * @throws IllegalArgumentException with a few words for the user, if it cannot go there
     */
    Ball drop(World world, Touch click) {
        Bounds bounds = world.bounds().orElse(null);
        if (bounds != null && Walls.isOutside(bounds, click.x(), click.y())) {
            throw new IllegalArgumentException("no ball added: that is outside the bounds");
        }
        BallSpec spec = named != null ? named : pattern(world, click.sight()).one();
        Vec2 place = Walls.clear(world, click.x(), click.y(), Pattern.of(spec).radius());
        return world.add(spec.at(place.x(), place.y()));
    }
}
