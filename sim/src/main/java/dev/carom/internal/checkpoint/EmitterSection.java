package dev.carom.internal.checkpoint;

import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.storage.BallDef;
import dev.carom.internal.storage.BallProperty;
import dev.carom.internal.storage.Column;
import dev.carom.internal.world.EmitterState;
import dev.carom.internal.world.WorldState;
import java.util.List;

/** The emitters in a checkpoint, spent ones too: each one's ball, and how far it has come. */
final class EmitterSection {
    static final String EMITTERS = "emitters";

    /** A description has no forces for one step. */
    private static final List<BallProperty> DESCRIBED = BallProperty.ALL.stream()
            .filter(property -> property != BallProperty.PUSH_X && property != BallProperty.PUSH_Y)
            .toList();

    private EmitterSection() {}

    static Table of(WorldState state) {
        TableWriter<EmitterState> writer = new TableWriter<>(EMITTERS, state.emitters.all);
        for (BallProperty property : DESCRIBED) {
            if (isWhole(state, property)) writer.integer(property.key, it -> (int) it.ball.get(property));
            else writer.number(property.key, it -> it.ball.get(property));
        }
        return writer.text("name", it -> it.ball.name)
                .text("sprite", it -> it.ball.sprite)
                .fields(it -> it)
                .table();
    }

    private static boolean isWhole(WorldState state, BallProperty property) {
        return state.engine.balls.column(property) instanceof Column.Ints;
    }

    static void resume(WorldState state, TableSet tables) {
        for (TableRow row : tables.rows(EMITTERS)) {
            BallDef ball = new BallDef();
            for (BallProperty property : DESCRIBED) {
                if (!row.table().has(property.key) && !property.isRequired()) continue;
                String key = property.key;
                ball.set(
                        property,
                        isWhole(state, property)
                                ? row.integer(key, 0, property.range)
                                : row.number(key, 0, property.range));
            }
            ball.name = row.label("name");
            ball.sprite = row.label("sprite");
            state.emitters.add(ball, 1, 0, 0).visit(row);
        }
    }
}
