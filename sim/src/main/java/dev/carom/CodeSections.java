package dev.carom;

import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.util.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a checkpoint can hold of a world's code: how many hooks it had, and when its actions were due. */
record CodeSections(int hooks, List<Checkpoint.Pending> pending) {
    static final String HOOKS = "hooks";
    static final String ACTIONS = "actions";

    static CodeSections of(Stepper stepper) {
        stepper.checkExpected("be saved again");
        return new CodeSections(
                stepper.hooks.size(),
                stepper.schedule.inOrder().stream().map(CodeSections::describe).toList());
    }

    private static Checkpoint.Pending describe(Schedule.Entry entry) {
        return new Checkpoint.Pending(
                entry.time(),
                entry.action() instanceof Checkpoint.Action action ? Optional.of(action.text()) : Optional.empty());
    }

    List<Table> tables() {
        return List.of(
                new TableWriter<>(HOOKS, hooks == 0 ? List.<Integer>of() : List.of(hooks))
                        .integer("count", count -> count)
                        .table(),
                new TableWriter<>(ACTIONS, pending)
                        .number("time", Checkpoint.Pending::time)
                        .text("text", action -> action.text().orElse(null))
                        .table());
    }

    static CodeSections read(TableSet tables) {
        int hooks = 0;
        for (TableRow row : tables.rows(HOOKS)) {
            hooks = row.integer("count");
            row.check(hooks >= 0, "count", "at least 0");
        }
        List<Checkpoint.Pending> pending = new ArrayList<>();
        for (TableRow row : tables.rows(ACTIONS)) {
            row.check(Math.abs(row.number("time")) <= Checks.LARGEST, "time", "within 1e60");
            pending.add(new Checkpoint.Pending(row.number("time"), Optional.ofNullable(row.textOrNull("text"))));
        }
        return new CodeSections(hooks, List.copyOf(pending));
    }
}
