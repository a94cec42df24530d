package dev.carom;

import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.util.Rgb;

/** The emitters in a checkpoint, spent ones too: each one's ball, and how far it has come. */
final class EmitterSection {
    private static final String EMITTERS = "emitters";

    private EmitterSection() {}

    static Table of(World world) {
        return new TableWriter<>(EMITTERS, world.emitters())
                .number("x", it -> it.ball.x)
                .number("y", it -> it.ball.y)
                .number("vx", it -> it.ball.vx)
                .number("vy", it -> it.ball.vy)
                .number("radius", it -> it.ball.radius)
                .number("mass", it -> it.ball.resolvedMass())
                .number("angle", it -> it.ball.angle)
                .number("spin", it -> it.ball.spin)
                .number("restitution", it -> it.ball.restitution)
                .number("friction", it -> it.ball.friction)
                .number("rolling_resistance", it -> it.ball.rollingResistance)
                .number("force_x", it -> it.ball.forceX)
                .number("force_y", it -> it.ball.forceY)
                .integer("layer", it -> it.ball.layer)
                .flag("fixed", it -> it.ball.fixed)
                .flag("outside", it -> it.ball.mayStartOutside)
                .integer("color", it -> it.ball.color)
                .text("name", it -> it.ball.name)
                .text("sprite", it -> it.ball.sprite)
                .integer("limit", it -> it.limit)
                .number("interval", it -> it.period)
                .integer("emitted", Emitter::emitted)
                .number("next_time", it -> it.due)
                .number("last_time", it -> it.lastEmission)
                .flag("stopped", it -> it.stopped)
                .flag("waiting", it -> it.waiting)
                .flag("retimed", it -> it.retimed)
                .table();
    }

    static void resume(World world, TableSet tables) {
        for (TableRow row : tables.rows(EMITTERS)) {
            Emitter emitter = world.emit(ball(row), 1, row.integer("limit"));
            emitter.period = row.finite("interval");
            row.check(emitter.period > 0, "interval", "above 0");
            emitter.emitted = row.integer("emitted");
            row.check(emitter.emitted >= 0, "emitted", "at least 0");
            emitter.due = row.finite("next_time");
            emitter.lastEmission = emitter.emitted > 0 ? row.finite("last_time") : row.number("last_time");
            emitter.stopped = row.flag("stopped");
            emitter.waiting = row.flag("waiting");
            emitter.retimed = row.flag("retimed");
        }
    }

    private static BallSpec ball(TableRow row) {
        BallSpec ball = Ball.at(row.number("x"), row.number("y"))
                .velocity(row.number("vx"), row.number("vy"))
                .radius(row.number("radius"))
                .mass(row.number("mass"))
                .angle(row.number("angle"))
                .spin(row.number("spin"))
                .restitution(row.number("restitution"))
                .friction(row.number("friction"))
                .rollingResistance(row.number("rolling_resistance"))
                .force(row.number("force_x"), row.number("force_y"))
                .layer(row.integer("layer"))
                .fixed(row.flag("fixed"))
                .mayStartOutside(row.flag("outside"));
        if (row.integer("color") != Rgb.NONE) ball = ball.color(row.integer("color"));
        if (row.textOrNull("name") != null) ball = ball.name(row.text("name"));
        return row.textOrNull("sprite") == null ? ball : ball.sprite(row.text("sprite"));
    }
}
