package dev.carom.scenes.internal.particles;

import dev.carom.BallSpec;
import java.util.List;
import java.util.Set;

/** Describes the ball of each row to the engine. */
final class BallSpecFactory {
    private interface Setter {
        BallSpec set(BallSpec ball, double value);
    }

    /** One key of a ball, as a scene spells it, and the column that it comes from. */
    private record Key(String name, Quantity field, Setter setter) {}

    private final ParticleRows rows;
    private final BallSpec usual;
    private final List<Key> keys;
    private final boolean moves;
    private final boolean pushed;

    BallSpecFactory(ParticleRows rows, BallSpec usual, Set<String> kept) {
        this.rows = rows;
        this.usual = usual.mayStartOutside(true);
        moves = !kept.contains("velocity");
        pushed = !kept.contains("force") && (rows.has(Quantity.FORCE_X) || rows.has(Quantity.FORCE_Y));
        List<Key> all = List.of(
                new Key("radius", Quantity.RADIUS, BallSpec::radius),
                new Key("mass", Quantity.MASS, BallSpec::mass),
                new Key("angle", Quantity.ANGLE, BallSpec::angle),
                new Key("spin", Quantity.SPIN, BallSpec::spin),
                new Key("restitution", Quantity.RESTITUTION, BallSpec::restitution),
                new Key("friction", Quantity.FRICTION, BallSpec::friction),
                new Key("rolling_resistance", Quantity.ROLLING_RESISTANCE, BallSpec::rollingResistance),
                new Key("layer", Quantity.LAYER, (ball, layer) -> ball.layer((int) layer)),
                new Key("fixed", Quantity.FIXED, (ball, flag) -> ball.fixed(flag != 0)),
                new Key("color", Quantity.COLOR, (ball, color) -> ball.color((int) color)),
                new Key("name", Quantity.NAME, (ball, name) -> ball.name(rows.text(name))),
                new Key("sprite", Quantity.SPRITE, (ball, sprite) -> ball.sprite(rows.text(sprite))));
        keys = all.stream()
                .filter(key -> rows.has(key.field()) && !kept.contains(key.name()))
                .toList();
    }

    BallSpec of(int row) {
        BallSpec ball = usual.at(rows.get(Quantity.X, row), rows.get(Quantity.Y, row));
        if (moves) ball = ball.velocity(rows.get(Quantity.VX, row, 0), rows.get(Quantity.VY, row, 0));
        if (pushed) ball = ball.force(rows.get(Quantity.FORCE_X, row, 0), rows.get(Quantity.FORCE_Y, row, 0));
        for (Key key : keys) {
            double value = rows.get(key.field(), row);
            if (!Double.isNaN(value)) ball = key.setter().set(ball, value);
        }
        return ball;
    }
}
