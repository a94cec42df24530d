package dev.carom.internal.storage;

import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of all the balls, which never changes. */
public final class SavedBalls {
    final int count;
    final int nextId;
    final int[] listedIds;
    final int[] listedSlots;

    /** One for each column that there was; null for one that was not allocated. */
    private final @Nullable Object[] arrays;

    SavedBalls(Balls balls, int[] listedIds, int[] listedSlots) {
        count = balls.count();
        nextId = balls.nextId();
        this.listedIds = listedIds;
        this.listedSlots = listedSlots;
        arrays = new Object[balls.columns.size()];
        for (int index = 0; index < arrays.length; index++) {
            Column column = balls.columns.get(index);
            if (!column.isAllocated()) continue;
            Object copy = Array.newInstance(column.array().getClass().getComponentType(), count);
            System.arraycopy(column.array(), 0, copy, 0, count);
            arrays[index] = copy;
        }
    }

    /** Columns that were allocated since are released, because which are allocated decides the path of a step. */
    void copyTo(List<Column> columns) {
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Object array = index < arrays.length ? arrays[index] : null;
            if (array == null) {
                column.release();
            } else {
                column.allocate();
                System.arraycopy(array, 0, column.array(), 0, count);
            }
        }
    }
}
