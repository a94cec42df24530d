package dev.carom.internal.world;

import dev.carom.internal.space.Axis;
import dev.carom.internal.storage.BallProperty;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.Scratch;
import java.util.function.IntUnaryOperator;

/** Copies whole columns between slot order and a program's arrays in id order, on all threads. */
public final class ColumnCopier {
    /** The balls that a thread takes at a time. */
    private static final int SHARE = 1 << 15;

    private static final double[] NO_DOUBLES = {};
    private static final float[] NO_FLOATS = {};
    private static final int[] NO_INTS = {};

    private final WorldState state;
    private final Balls balls;
    private final Workers.Job toDoubles = (worker, share) -> toDoubles(share);
    private final Workers.Job toFloats = (worker, share) -> toFloats(share);
    private final Workers.Job toInts = (worker, share) -> toInts(share);
    private final Workers.Job stage = (worker, share) -> stage(share);

    /** What the copy under way works on. Of the three arrays, two are empty. */
    private Column.Numeric column;

    private double[] doubles = NO_DOUBLES;
    private float[] floats = NO_FLOATS;
    private int[] ints = NO_INTS;
    private int offset;
    private int stride;
    private IntUnaryOperator translation = IntUnaryOperator.identity();

    /** What is to be written, in slot order, while it is checked. */
    private double[] staged = {};

    public ColumnCopier(WorldState state) {
        this.state = state;
        balls = state.engine.balls;
        column = balls.x;
    }

    public void read(Column.Numeric source, double[] into) {
        begin(source, into.length, balls.count());
        doubles = into;
        finish(toDoubles);
    }

    public void read(Column.Numeric source, float[] into, int first, int spacing) {
        begin(source, into.length, balls.count() == 0 ? 0 : first + (balls.count() - 1L) * spacing + 1);
        floats = into;
        offset = first;
        stride = spacing;
        finish(toFloats);
    }

    public void read(Column.Ints source, int[] into, IntUnaryOperator ofValue) {
        begin(source, into.length, balls.count());
        ints = into;
        translation = ofValue;
        finish(toInts);
    }

    /** For a column that is no part of the physics. */
    public void write(Column.Doubles target, double[] from) {
        stage(from, NO_FLOATS);
        commit(target);
    }

    public void write(BallProperty property, double[] from) {
        stage(from, NO_FLOATS);
        apply(property);
    }

    public void write(BallProperty property, float[] from) {
        stage(NO_DOUBLES, from);
        apply(property);
    }

    private void begin(Column.Numeric source, int length, long needed) {
        if (length < needed) {
            throw new IllegalArgumentException("the array has " + length + " numbers, but "
                    + NumberText.count(balls.count(), "ball") + " would need " + needed);
        }
        state.guard.enter();
        column = source;
    }

    private void finish(Workers.Job job) {
        try {
            balls.compactDirectory();
            state.engine.step.workers.run((balls.count() + SHARE - 1) / SHARE, job);
        } finally {
            doubles = NO_DOUBLES;
            floats = NO_FLOATS;
            ints = NO_INTS;
            state.guard.exit();
        }
    }

    private int end(int share) {
        return Math.min(balls.count(), (share + 1) * SHARE);
    }

    private void toDoubles(int share) {
        for (int i = share * SHARE, end = end(share); i < end; i++)
            doubles[i] = column.number(balls.slotInDirectory(i));
    }

    private void toFloats(int share) {
        for (int i = share * SHARE, end = end(share); i < end; i++)
            floats[offset + i * stride] = (float) column.number(balls.slotInDirectory(i));
    }

    private void toInts(int share) {
        for (int i = share * SHARE, end = end(share); i < end; i++)
            ints[i] = translation.applyAsInt((int) column.number(balls.slotInDirectory(i)));
    }

    private void stage(double[] fromDoubles, float[] fromFloats) {
        staged = Scratch.fit(staged, balls.count());
        begin(column, Math.max(fromDoubles.length, fromFloats.length), balls.count());
        doubles = fromDoubles;
        floats = fromFloats;
        finish(stage);
    }

    private void stage(int share) {
        int[] places = balls.directoryIndex.values;
        for (int slot = share * SHARE, end = end(share); slot < end; slot++)
            staged[slot] = floats.length > 0 ? floats[places[slot]] : doubles[places[slot]];
    }

    /** Does for each number that changes what its setter does. */
    private void apply(BallProperty property) {
        Column.Doubles target = (Column.Doubles) balls.column(property);
        boolean any = false;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (staged[slot] == target.get(slot)) continue;
            check(property, slot, staged[slot]);
            any = true;
        }
        if (!any) return;
        if (property == BallProperty.RADIUS) state.population.admission.checkAllFit(state.engine.space, staged);
        if (property != BallProperty.ANGLE) wakeChanged(target);
        switch (property) {
            case X, Y -> {
                Axis axis = property == BallProperty.X ? state.engine.space.x : state.engine.space.y;
                for (int slot = 0; axis.isPeriodic() && slot < balls.count(); slot++)
                    staged[slot] = axis.wrap(staged[slot]);
                balls.versions.placed();
            }
            case RADIUS -> balls.versions.placed();
            case MASS -> balls.versions.massEdited();
            case RESTITUTION, FRICTION -> balls.versions.materialEdited();
            case VX, VY, SPIN -> {
                state.stepper.hookUndo.beforeVelocityChange();
                balls.versions.velocitiesChanged();
            }
            default -> {}
        }
        commit(target);
    }

    private void check(BallProperty property, int slot, double value) {
        Admission admission = state.population.admission;
        try {
            Checks.finite(property.key, value);
            switch (property) {
                case X -> admission.checkMove(value, balls.y.values[slot], balls.radius.values[slot]);
                case Y -> admission.checkMove(balls.x.values[slot], value, balls.radius.values[slot]);
                case VX, VY -> admission.checkMovable(slot);
                case SPIN -> admission.checkTurns(slot);
                case RADIUS, MASS -> Checks.positive(property.key, value);
                default -> {}
            }
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException(
                    "at index " + balls.directoryIndex.values[slot] + ": " + refusal.getMessage(), refusal);
        }
    }

    private void wakeChanged(Column.Doubles target) {
        for (int slot = 0; slot < balls.count() && state.engine.sleep.waker.anySleep(); slot++) {
            if (staged[slot] != target.get(slot)) state.engine.sleep.waker.wakeForEdit(slot);
        }
    }

    private void commit(Column.Doubles target) {
        target.allocate();
        System.arraycopy(staged, 0, target.values, 0, balls.count());
    }
}
