package dev.carom.scenes.internal.particles;

import dev.carom.BallSpec;
import java.util.List;
import java.util.Set;

/** Describes the ball of each row to the engine. */
final class Specs {
    private interface Setter {
        BallSpec set(BallSpec ball, double value);
    }

    /** One key of a ball, as a scene spells it, and the column that it comes from. */
    private record Key(String name, Field field, Setter setter) {}

    private final Rows rows;
    private final BallSpec usual;
    private final List<Key> keys;
    private final boolean moves;
    private final boolean pushed;

    Specs(Rows rows, BallSpec usual, Set<String> kept) {
        this.rows = rows;
        this.usual = usual.mayStartOutside(true);
        moves = !kept.contains("velocity");
        pushed = !kept.contains("force") && (rows.has(Field.FORCE_X) || rows.has(Field.FORCE_Y));
        List<Key> all = List.of(
                new Key("radius", Field.RADIUS, BallSpec::radius),
                new Key("mass", Field.MASS, BallSpec::mass),
                new Key("angle", Field.ANGLE, BallSpec::angle),
                new Key("spin", Field.SPIN, BallSpec::spin),
                new Key("restitution", Field.RESTITUTION, BallSpec::restitution),
                new Key("friction", Field.FRICTION, BallSpec::friction),
                new Key("rolling_resistance", Field.ROLLING_RESISTANCE, BallSpec::rollingResistance),
                new Key("layer", Field.LAYER, (ball, layer) -> ball.layer((int) layer)),
                new Key("fixed", Field.FIXED, (ball, flag) -> ball.fixed(flag != 0)),
                new Key("color", Field.COLOR, (ball, color) -> ball.color((int) color)),
                new Key("name", Field.NAME, (ball, name) -> ball.name(rows.text(name))),
                new Key("sprite", Field.SPRITE, (ball, sprite) -> ball.sprite(rows.text(sprite))));
        keys = all.stream()
                .filter(key -> rows.has(key.field()) && !kept.contains(key.name()))
                .toList();
    }

    BallSpec of(int row) {
        BallSpec ball = usual.at(rows.get(Field.X, row), rows.get(Field.Y, row));
        if (moves) ball = ball.velocity(rows.get(Field.VX, row, 0), rows.get(Field.VY, row, 0));
        if (pushed) ball = ball.force(rows.get(Field.FORCE_X, row, 0), rows.get(Field.FORCE_Y, row, 0));
        for (Key key : keys) {
            double value = rows.get(key.field(), row);
            if (!Double.isNaN(value)) ball = key.setter().set(ball, value);
        }
        return ball;
    }
}
