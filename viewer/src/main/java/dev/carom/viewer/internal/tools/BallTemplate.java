package dev.carom.viewer.internal.tools;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Vec2;
import dev.carom.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The properties of new balls: all of a ball's but its name, position and motion. */
record BallTemplate(
        double radius,
        double mass,
        double restitution,
        double friction,
        double rollingResistance,
        int layer,
        Vec2 force,
        int color,
        @Nullable String sprite) {
    private static final int SAMPLES = 1001;

    /** The slots of the balls that are not fixed. */
    static int[] looseSlots(Columns balls) {
        return IntStream.range(0, balls.count())
                .filter(slot -> !balls.isFixed(slot))
                .toArray();
    }

    /** Like the loose ball of median radius, if any is loose. */
    static Optional<BallTemplate> median(Columns balls) {
        int[] loose = looseSlots(balls);
        int samples = Math.min(loose.length, SAMPLES);
        List<Integer> slots = IntStream.range(0, samples)
                .mapToObj(sample -> loose[(int) ((long) sample * loose.length / samples)])
                .sorted(Comparator.comparingDouble(balls::radius))
                .toList();
        return slots.isEmpty() ? Optional.empty() : Optional.of(of(balls, slots.get((samples - 1) / 2)));
    }

    /** A spec has no getters, so the ball is added to a scratch world and read from there. */
    static BallTemplate of(BallSpec spec) {
        try (World trial = World.builder().threads(1).build()) {
            trial.add(spec);
            return of(trial.columns(), 0);
        }
    }

    private static BallTemplate of(Columns balls, int slot) {
        return new BallTemplate(
                balls.radius(slot),
                balls.mass(slot),
                balls.restitution(slot),
                balls.friction(slot),
                balls.rollingResistance(slot),
                balls.layer(slot),
                new Vec2(balls.forceX(slot), balls.forceY(slot)),
                balls.color(slot),
                balls.sprite(slot));
    }

    BallSpec toSpec() {
        BallSpec spec = Ball.at(0, 0)
                .radius(radius)
                .mass(mass)
                .restitution(restitution)
                .friction(friction)
                .rollingResistance(rollingResistance)
                .layer(layer)
                .force(force.x(), force.y());
        if (color != Columns.NO_COLOR) spec = spec.color(color);
        return sprite == null ? spec : spec.sprite(sprite);
    }

    Fill toFill(int count) {
        Fill fill = Fill.of(count)
                .radius(radius)
                .mass(mass)
                .restitution(restitution)
                .friction(friction)
                .rollingResistance(rollingResistance)
                .layer(layer)
                .force(force.x(), force.y());
        if (color != Columns.NO_COLOR) fill = fill.color(color);
        return sprite == null ? fill : fill.sprite(sprite);
    }
}
