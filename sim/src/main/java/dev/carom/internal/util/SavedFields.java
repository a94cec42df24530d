package dev.carom.internal.util;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/** A copy of the fields of a {@link Stored} object, which can be put back with no allocation. */
public final class SavedFields<T extends Stored> {
    private final T owner;
    private final LongArrayList values = new LongArrayList();
    private int next;
    private final FieldVisitor restorer = (name, type, range, bits) -> values.getLong(next++);

    public SavedFields(T owner) {
        this.owner = owner;
        owner.visit((name, type, range, bits) -> {
            values.add(bits);
            return bits;
        });
    }

    /** Returns the owner. */
    public T restore() {
        next = 0;
        owner.visit(restorer);
        return owner;
    }
}
