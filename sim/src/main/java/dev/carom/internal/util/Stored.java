package dev.carom.internal.util;

/** An owner of state. It lists its fields once, and that list serves snapshots, checkpoints and the hash. */
@FunctionalInterface
public interface Stored {
    /** Sets each field to what the visitor returns for it, as in {@code time = fields.number("time", time)}. */
    void visit(FieldVisitor fields);
}
